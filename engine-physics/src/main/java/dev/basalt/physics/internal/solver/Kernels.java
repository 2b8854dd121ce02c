package dev.basalt.physics.internal.solver;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Finds out whether this JVM can run the vector kernel at speed. */
final class Kernels {
    private static final int FEWEST_LANES = 4;
    private static final int OPTIMISING_TIER = 4;

    private Kernels() {}

    static ContactKernel fastest() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty() || !optimises()) return new ScalarKernel();
        try {
            ContactKernel kernel = Class.forName(Kernels.class.getPackageName() + ".VectorKernel")
                    .asSubclass(ContactKernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
            return kernel.lanes() >= FEWEST_LANES ? kernel : new ScalarKernel();
        } catch (ReflectiveOperationException | LinkageError e) {
            // The API is incubating, so a later JDK may have changed it.
            return new ScalarKernel();
        }
    }

    /** Without the optimising compiler every vector is an object, which is many times slower than scalar code. */
    private static boolean optimises() {
        if (System.getProperty("java.vm.info", "").contains("interpreted")) return false;
        try {
            HotSpotDiagnosticMXBean options = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return Integer.parseInt(options.getVMOption("TieredStopAtLevel").getValue()) >= OPTIMISING_TIER;
        } catch (RuntimeException | LinkageError e) {
            // A trimmed or foreign JVM that cannot say was still given the module on purpose.
            return true;
        }
    }
}

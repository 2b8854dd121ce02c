package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_NOLOAD;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlclose;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import java.util.Map;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/**
 * Tunes the C heap for a software driver. Mesa's sorts each frame's triangles into small blocks from {@code malloc},
 * tens of megabytes of them, and frees them all when the frame is drawn. Left alone, glibc hands that memory back to
 * the kernel each time, and faulting it in again takes a third of a busy frame.
 */
final class DriverHeap {
    // Parameters of mallopt(3).
    private static final int M_TOP_PAD = -2;
    private static final int M_MMAP_THRESHOLD = -3;

    /** The size of one of glibc's heaps for a thread. With less padding it unmaps those that fall empty. */
    private static final int SPARE_BYTES = 64 << 20;
    /**
     * Blocks of this size, such as images and decoded assets, still go back when they are freed. Setting the padding
     * stops glibc adapting this threshold, which might leave it below the size of the driver's vertex batches.
     */
    private static final int LARGE_BLOCK_BYTES = 4 << 20;

    private DriverHeap() {}

    /**
     * Makes the whole process keep small freed blocks for reuse, and returns whether it did. It does nothing without
     * glibc, or where the environment has tuned the heap already.
     */
    static boolean keepFreedMemory(Map<String, String> environment) {
        if (Platform.get() != Platform.LINUX || isTuned(environment)) return false;
        long glibc = dlopen("libc.so.6", RTLD_LAZY | RTLD_NOLOAD);
        if (glibc == NULL) return false;
        try {
            long mallopt = dlsym(glibc, "mallopt");
            return mallopt != NULL
                    && JNI.invokeI(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES, mallopt) == 1
                    && JNI.invokeI(M_TOP_PAD, SPARE_BYTES, mallopt) == 1;
        } finally {
            dlclose(glibc);
        }
    }

    private static boolean isTuned(Map<String, String> environment) {
        return environment.containsKey("MALLOC_TOP_PAD_")
                || environment.containsKey("MALLOC_TRIM_THRESHOLD_")
                || environment.containsKey("MALLOC_MMAP_THRESHOLD_")
                || environment.getOrDefault("GLIBC_TUNABLES", "").contains("glibc.malloc.");
    }
}

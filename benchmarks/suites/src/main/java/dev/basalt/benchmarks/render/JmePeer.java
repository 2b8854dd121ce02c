package dev.basalt.benchmarks.render;

import dev.basalt.app.BasaltException;
import dev.basalt.benchmarks.JmeClasses;
import java.io.IOException;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** jMonkeyEngine's cubes, loaded apart from our LWJGL. On Linux they draw under an Xvfb of their own. */
final class JmePeer {
    private static final String CLASS = "dev.basalt.benchmarks.jme.JmeCubes";

    private final @Nullable Process xvfb;
    private final Object cubes;

    JmePeer(CubeField field) throws IOException, ReflectiveOperationException {
        xvfb = System.getProperty("os.name").equals("Linux") ? startXvfb() : null;
        String display = xvfb == null ? null : ":" + xvfb.inputReader().readLine();
        ClassLoader loader = JmeClasses.loader();
        // jME's thread inherits this, and finds its shaders through it.
        Thread.currentThread().setContextClassLoader(loader);
        cubes = loader.loadClass(CLASS)
                .getConstructor(String.class, int.class, int.class, float[].class, float[].class, float.class)
                .newInstance(
                        display,
                        CubeField.WIDTH,
                        CubeField.HEIGHT,
                        field.positions(),
                        field.velocities(),
                        CubeField.REACH);
        CubeField.checkDrawn(frame().getAsInt());
    }

    /** Draws a frame, and gives the number of cubes in it. */
    IntSupplier frame() {
        return (IntSupplier) cubes;
    }

    long threadId() {
        return ((LongSupplier) cubes).getAsLong();
    }

    void close() throws Exception {
        ((AutoCloseable) cubes).close();
    }

    /** The server ends itself when its one client has gone, however that happens. */
    private static Process startXvfb() {
        try {
            return new ProcessBuilder(
                            "Xvfb", "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", "640x480x24")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new BasaltException(
                    "jMonkeyEngine needs Xvfb and OpenGL: sudo apt-get install xvfb libgl1-mesa-dri", e);
        }
    }
}

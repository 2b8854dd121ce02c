package dev.basalt.benchmarks.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Moving, unlit cubes under one {@link InstancedNode}. Each {@link #getAsInt} runs a frame on jME's own thread. */
public final class JmeCubes extends SimpleApplication implements IntSupplier, LongSupplier, AutoCloseable {
    private static final float DT = 1f / 60;

    private final Logger log = Logger.getLogger("com.jme3");
    private final float[] positions;
    private final float[] velocities;
    private final float reach;
    private final Geometry[] cubes;
    private final InstancedNode node = new InstancedNode("cubes");
    private final Semaphore requested = new Semaphore(0);
    private final Semaphore finished = new Semaphore(0);
    private volatile @Nullable Throwable failure;
    private int drawn;
    private long threadId;

    /**
     * Starts jME.
     *
     * @param display the X display to use, or null for the desktop's own
     * @param reach half the side of the box, at whose walls cubes wrap round
     */
    public JmeCubes(
            @Nullable String display, int width, int height, float[] positions, float[] velocities, float reach) {
        super(new AppState[0]);
        this.positions = positions;
        this.velocities = velocities;
        this.reach = reach;
        this.cubes = new Geometry[positions.length / 3];
        log.setLevel(Level.SEVERE);
        if (display != null) {
            setEnvironment("DISPLAY", display);
            // With a display of its own to go to, GLFW must not try the desktop's Wayland.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        AppSettings options = new AppSettings(true);
        options.setResolution(width, height);
        options.setVSync(false);
        options.setFrameRate(-1);
        options.setAudioRenderer(null);
        options.setUseInput(false);
        options.setRenderer(AppSettings.LWJGL_OPENGL33);
        setSettings(options);
        setShowSettings(false);
        setPauseOnLostFocus(false);
        start(JmeContext.Type.OffscreenSurface);
    }

    /** Runs one whole frame and returns the number of cubes drawn. */
    @Override
    public int getAsInt() {
        requested.release();
        try {
            if (!finished.tryAcquire(1, TimeUnit.MINUTES) || failure != null) {
                throw new IllegalStateException("jME drew no frame. Is OpenGL installed (libgl1-mesa-dri)?", failure);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return drawn;
    }

    /** The id of jME's thread, once a frame has run. */
    @Override
    public long getAsLong() {
        return threadId;
    }

    @Override
    @SuppressWarnings("deprecation") // Thread.threadId() needs JDK 19.
    public void simpleInitApp() {
        threadId = Thread.currentThread().getId();
        cam.setFrustumPerspective(45, (float) cam.getWidth() / cam.getHeight(), 0.1f, 1000);
        cam.setLocation(Vector3f.ZERO);
        cam.lookAtDirection(new Vector3f(0, 0, -1), Vector3f.UNIT_Y);
        Material material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setColor("Color", ColorRGBA.White);
        material.setBoolean("UseInstancing", true);
        Mesh box = eightCornerCube();
        for (int i = 0; i < cubes.length; i++) {
            cubes[i] = new Geometry("cube", box);
            cubes[i].setMaterial(material);
            node.attachChild(cubes[i]);
        }
        node.instance();
        // The node culls each instance itself; this spares the scene graph a second test.
        for (Geometry cube : cubes) cube.setCullHint(Spatial.CullHint.Always);

        rootNode.attachChild(node);
    }

    /** jME's own box has 24 vertices, for the sake of normals that an unlit material does not read. */
    private static Mesh eightCornerCube() {
        float[] corners = new float[3 * 8];
        for (int i = 0; i < corners.length; i++) corners[i] = (((i / 3) >> (i % 3)) & 1) - 0.5f;
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, corners);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, new short[] {
            0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
        });
        mesh.updateBound();
        return mesh;
    }

    @Override
    public void simpleUpdate(float secondsPerFrame) {
        for (int i = 0; i < positions.length; i++) {
            float moved = positions[i] + velocities[i] * DT;
            positions[i] = moved > reach ? moved - 2 * reach : moved < -reach ? moved + 2 * reach : moved;
        }
        for (int i = 0; i < cubes.length; i++) {
            cubes[i].setLocalTranslation(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
        }
    }

    @Override
    public void update() {
        requested.acquireUninterruptibly();
        super.update();
        drawn = ((InstancedGeometry) node.getChild(node.getQuantity() - 1)).getNumVisibleInstances();
        finished.release();
    }

    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        failure = new IllegalStateException(message, cause);
        finished.release();
        stop();
    }

    @Override
    public void close() {
        if (failure != null) return;
        requested.release(Integer.MAX_VALUE / 2);
        stop(true);
    }

    /** GLFW takes the display only from the environment, which Java cannot change. */
    private static void setEnvironment(String name, String value) {
        long setenv =
                DynamicLinkLoader.dlsym(DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY), "setenv");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            JNI.invokePPI(MemoryUtil.memAddress(stack.UTF8(name)), MemoryUtil.memAddress(stack.UTF8(value)), 1, setenv);
        }
    }
}

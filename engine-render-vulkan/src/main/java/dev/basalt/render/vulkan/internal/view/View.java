package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.Origin;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.device.Frame;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One camera's state in this frame and the last, and the uniform block of view.glsl. */
public final class View {
    /** How many frames a temporal picture needs after a cut: one for each place of the jitter. */
    public static final int SETTLING_FRAMES = 8;

    private static final int FLOATS = (7 * 4 + 10) * 4;
    /** The tangent of half the angle that an orthographic camera, whose rays are all alike, sees of the sky. */
    private static final float ORTHOGRAPHIC_SKY = 0.5f;
    /** Shader time starts again after this many seconds, while a float still resolves a quarter of a millisecond. */
    public static final double TIME_PERIOD = 3600;

    /** The view-projection matrices of this frame's shadow maps. Lighting fills it before geometry prepares. */
    public final List<Matrix4fc> shadowViewpoints = new ArrayList<>();

    private final Services services;
    private final Std140 block = new Std140();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f viewProjection = new Matrix4f();
    private final Matrix4f steady = new Matrix4f();
    private final Matrix4f previous = new Matrix4f();
    private final Matrix4f scratch = new Matrix4f();
    private final Vector3d origin = new Vector3d();
    private final Vector3f originMove = new Vector3f();
    private final Vector2f jitter = new Vector2f();
    private ActiveCamera camera = new ActiveCamera();
    private ViewShape shape = new ViewShape(1, 1, 1, 1, 1, false, Quality.MINIMAL, 0, false);
    private long cameraEntity;
    private int frameIndex = -1;
    private double seconds;
    private float dt;
    private boolean cut;
    private int sinceCut;
    private long set;

    public View(Services services) {
        this.services = services;
    }

    /** Starts a frame. {@code elapsed} is 0 where the last frame's moment is drawn again. */
    public void begin(ActiveCamera from, ViewShape wanted, double now, float elapsed) {
        Origin latest = services.scene().world().resource(Origin.class);
        originMove.set(latest.x() - origin.x, latest.y() - origin.y, latest.z() - origin.z);
        origin.set(latest.x(), latest.y(), latest.z());
        steady.translate(originMove, previous);
        steady.set(from.viewProjection());
        sinceCut = Math.min(sinceCut + 1, SETTLING_FRAMES);
        cut = false;
        if (frameIndex < 0 || from.entity() != cameraEntity || !wanted.equals(shape)) cut();
        camera = from;
        cameraEntity = from.entity();
        shape = wanted;
        seconds = now;
        dt = elapsed;
        frameIndex = (frameIndex + 1) & Integer.MAX_VALUE;
        set = VK_NULL_HANDLE;

        jitter.zero();
        if (shape.temporal()) {
            // Eight places for each pixel of the picture.
            float upscale = (float) shape.width() / shape.renderWidth();
            int phase = 1 + frameIndex % Math.max(8, Math.round(8 * upscale * upscale));
            jitter.set(
                    (halton(phase, 2) - 0.5f) / shape.renderWidth(), (halton(phase, 3) - 0.5f) / shape.renderHeight());
        }
        scratch.translation(2 * jitter.x, 2 * jitter.y, 0).mul(camera.projection(), projection);
        projection.mul(camera.view(), viewProjection);
    }

    /** Declares that this frame has nothing to do with the last. Call it before the graph runs. */
    public void cut() {
        cut = true;
        sinceCut = 1;
        previous.set(steady);
    }

    /** Whether history must be ignored: the first frame, another camera, or a new graph. */
    public boolean isCut() {
        return cut;
    }

    /** Whether what is built on earlier frames has had enough of them. Reflections need one before this. */
    public boolean isSettled() {
        return sinceCut >= (shape.temporal() ? SETTLING_FRAMES : shape.has(Feature.SCREEN_SPACE_REFLECTIONS) ? 2 : 1);
    }

    /** How far the world's origin has moved since the last frame. */
    public Vector3fc originMove() {
        return originMove;
    }

    public Services services() {
        return services;
    }

    public ActiveCamera camera() {
        return camera;
    }

    public ViewShape shape() {
        return shape;
    }

    public boolean perspective() {
        return camera.camera().projection() == Projection.PERSPECTIVE;
    }

    /** Counts this view's frames. */
    public int frameIndex() {
        return frameIndex;
    }

    public float dt() {
        return dt;
    }

    /** How far the picture is shifted this frame, in texture coordinates. */
    public Vector2fc jitter() {
        return jitter;
    }

    /** The last frame's matrix, without jitter. */
    public Matrix4fc previousViewProjection() {
        return previous;
    }

    /** This frame's descriptor set. Ask only while the graph runs. */
    public long set(Frame frame) {
        if (set == VK_NULL_HANDLE) set = write(frame, viewProjection);
        return set;
    }

    /** Binds set 0 for drawing. */
    public void bind(Frame frame, long pipelineLayout) {
        DrawCommands.bindSet(frame.commands, pipelineLayout, SharedSets.VIEW, set(frame));
    }

    /** Binds a set 0 that sees from elsewhere, as for a shadow map. Only {@code viewProjection} differs. */
    public void bindFrom(Frame frame, Matrix4fc viewpoint) {
        DrawCommands.bindSet(frame.commands, services.sets().viewOnly, SharedSets.VIEW, write(frame, viewpoint));
    }

    private long write(Frame frame, Matrix4fc drawnWith) {
        Camera lens = camera.camera();
        float skyHeight = perspective() ? (float) Math.tan(lens.fieldOfView() / 2) : ORTHOGRAPHIC_SKY;
        float pointSize = Math.min(services.gpu().maxPointSize, Math.max(1, Math.round(shape.renderHeight() / 240f)));
        // Accumulated frames resolve the picture's pixels, so textures may be as sharp as those.
        float mipBias = shape.temporal()
                ? (float) (Math.log((double) shape.renderWidth() / shape.width()) / Math.log(2)) - 0.5f
                : 0;

        long written = frame.descriptors.allocate(services.sets().view);
        block.begin(frame, written, FLOATS)
                .put(drawnWith)
                .put(steady)
                .put(previous)
                .put(viewProjection.invert(scratch))
                .put(camera.view())
                .put(projection)
                .put(projection.invert(scratch))
                .put(camera.position(), 1, 1);
        if (perspective()) block.put(camera.position(), 1, 1);
        else block.put(camera.forward(), -1, 0);
        block.put(camera.forward(), 1, 0)
                .put(camera.right(), skyHeight * camera.aspect(), 0)
                .put(camera.up(), -skyHeight, 0)
                .put(shape.renderWidth(), shape.renderHeight(), shape.width(), shape.height())
                .put(jitter.x, jitter.y, (float) (seconds % TIME_PERIOD), dt)
                .put(lens.near(), Math.min(lens.far(), Float.MAX_VALUE), pointSize, mipBias)
                .put(shape.temporal() ? frameIndex % 64 : 0, cut ? 1 : 0, 0, 0);
        return written;
    }

    private static float halton(int index, int base) {
        float result = 0;
        float digit = 1;
        for (int rest = index; rest > 0; rest /= base) {
            digit /= base;
            result += digit * (rest % base);
        }
        return result;
    }
}

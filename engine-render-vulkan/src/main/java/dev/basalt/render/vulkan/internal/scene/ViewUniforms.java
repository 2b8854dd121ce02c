package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Projection;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Pipelines;

/** Descriptor set 0 of every pass that draws the world: the block in view.glsl. */
final class ViewUniforms {
    /** All of those passes declare this many bytes of push constants, so that set 0 stays bound between them. */
    static final int PUSH_BYTES = Float.BYTES;

    private static final int FLOATS = 18 * 4;
    /** The tangent of half the angle that an orthographic camera, whose rays are all alike, sees of the sky. */
    private static final float ORTHOGRAPHIC_SKY = 0.5f;

    final long setLayout;
    /** For pipelines that need no other set. */
    final long pipelineLayout;

    private final float maxPointSize;
    private final Std140 block = new Std140();

    ViewUniforms(Gpu gpu, Pipelines pipelines) {
        setLayout = pipelines.setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
        pipelineLayout = pipelines.layout(PUSH_BYTES, setLayout);
        maxPointSize = gpu.maxPointSize;
    }

    void bind(Frame frame, Scene scene) {
        ActiveCamera camera = scene.camera();
        Environment environment = scene.environment();
        boolean perspective = camera.camera().projection() == Projection.PERSPECTIVE;
        float skyHeight = perspective ? (float) Math.tan(camera.camera().fieldOfView() / 2) : ORTHOGRAPHIC_SKY;
        float pointSize = Math.min(maxPointSize, Math.max(1, Math.round(camera.height() / 240f)));
        Fog fog = environment.fog();
        long set = frame.descriptors.allocate(setLayout);
        block.begin(frame, set, FLOATS).put(camera.viewProjection()).put(camera.position(), 1, 1);
        if (perspective) block.put(camera.position(), 1, 1);
        else block.put(camera.forward(), -1, 0);
        block.put(camera.forward(), 1, 0)
                .put(camera.right(), skyHeight * camera.aspect(), 0)
                .put(camera.up(), -skyHeight, 0)
                .put(scene.drawList().toSun(), 1, 0)
                .put(scene.drawList().sunlight(), 1, 0)
                .put(environment.ambient().above())
                .put(environment.ambient().below())
                .put(environment.sky().zenith())
                .put(environment.sky().horizon())
                .put(environment.sky().ground())
                .put(fog.color())
                .put(fog.start(), fog.density(), pointSize, 0);
        DrawCommands.bindSet(frame.commands, pipelineLayout, 0, set);
    }
}

package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a graphics pipeline depends on. Viewport, scissor, cull mode and front face are dynamic.
 *
 * @param fragmentShader null where only depth is drawn
 * @param topology a {@code VkPrimitiveTopology}
 * @param layout a {@code VkPipelineLayout}
 */
public record PipelineSpec(
        String vertexShader,
        @Nullable String fragmentShader,
        List<String> defines,
        List<VertexStream> streams,
        int topology,
        Depth depth,
        Blend blend,
        Targets targets,
        long layout,
        boolean wireframe) {

    /** A pipeline that fills its triangles. */
    public PipelineSpec(
            String vertexShader,
            @Nullable String fragmentShader,
            List<String> defines,
            List<VertexStream> streams,
            int topology,
            Depth depth,
            Blend blend,
            Targets targets,
            long layout) {
        this(vertexShader, fragmentShader, defines, streams, topology, depth, blend, targets, layout, false);
    }

    /** Depth is reversed: 1 is near and 0 is infinitely far. */
    public enum Depth {
        OFF,
        TEST,
        TEST_AND_WRITE,
        /** Draws only what an earlier pass left in the depth image. */
        EQUAL
    }

    /**
     * {@code ALPHA}, {@code PREMULTIPLIED} and {@code GLOW} multiply the target's alpha by one minus the shader's. From
     * 1, it thus becomes the share of the opaque scene that still shows, whose complement is the reactive mask.
     */
    public enum Blend {
        OFF,
        /** The shader gives straight alpha. */
        ALPHA,
        /** The shader gives colour times alpha; with an alpha of 0 it adds light. */
        PREMULTIPLIED,
        /** Adds the shader's colour; its alpha only marks the reactive mask. */
        GLOW,
        ADD,
        MULTIPLY
    }

    /** One vertex buffer, whose binding number is its place in the list. */
    public record VertexStream(int stride, boolean perInstance, List<Attribute> attributes) {}

    public record Attribute(int location, int format, int offset) {
        /** A vector of two, three or four floats that begins {@code firstFloat} floats into its vertex. */
        public static Attribute floats(int location, int count, int firstFloat) {
            int format = switch (count) {
                case 2 -> VK_FORMAT_R32G32_SFLOAT;
                case 3 -> VK_FORMAT_R32G32B32_SFLOAT;
                case 4 -> VK_FORMAT_R32G32B32A32_SFLOAT;
                default -> throw new IllegalArgumentException("No vector has " + count + " floats");
            };
            return new Attribute(location, format, firstFloat * Float.BYTES);
        }
    }

    /** The formats of the pass that the pipeline draws in; {@code depthFormat} is 0 where it has no depth. */
    public record Targets(List<Integer> colorFormats, int depthFormat, int samples) {}

    public PipelineSpec withBlend(Blend other) {
        return new PipelineSpec(
                vertexShader, fragmentShader, defines, streams, topology, depth, other, targets, layout, wireframe);
    }

    /** One triangle that covers the target. */
    public static PipelineSpec fullScreen(
            String fragmentShader, List<String> defines, Depth depth, Targets targets, long layout) {
        return new PipelineSpec(
                "fullscreen.vert",
                fragmentShader,
                defines,
                List.of(),
                VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                depth,
                Blend.OFF,
                targets,
                layout);
    }
}

package dev.basalt.render.vulkan.internal.view;

import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import java.util.List;

/**
 * What meshes are drawn for in one pass.
 *
 * @param defines macros for every shader of the pass
 */
public record MeshPass(Kind kind, PipelineSpec.Targets targets, PipelineSpec.Depth depth, List<String> defines) {
    /** The first three draw opaque and masked meshes in any order, and the others see-through ones from far to near. */
    public enum Kind {
        /** Depth alone, as for a shadow map. */
        DEPTH,
        /** Depth with normals and roughness, or motion, or both. */
        PREPASS,
        OPAQUE,
        /** Surfaces that refract the opaque colour. They write depth. */
        TRANSMISSIVE,
        BLENDED;

        public boolean seeThrough() {
            return this == TRANSMISSIVE || this == BLENDED;
        }
    }

    /** Depth alone, without the materials that cast no shadow. */
    public static MeshPass shadows(int depthFormat) {
        MeshPass depth = depthOnly(depthFormat);
        return new MeshPass(depth.kind, depth.targets, depth.depth, List.of("SHADOW"));
    }

    public boolean isShadows() {
        return kind == Kind.DEPTH && defines.contains("SHADOW");
    }

    public static MeshPass depthOnly(int depthFormat) {
        return new MeshPass(
                Kind.DEPTH,
                new PipelineSpec.Targets(List.of(), depthFormat, 1),
                PipelineSpec.Depth.TEST_AND_WRITE,
                List.of());
    }
}

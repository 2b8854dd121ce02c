package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;

import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.ArrayList;
import java.util.List;

/** Deforms the meshes whose pose has changed, in the graph of the first view that draws them in a frame. */
final class Poses {
    private final Services services;
    private final long setLayout;
    private final long layout;
    private final long pipeline;
    private final List<GpuPose> waiting = new ArrayList<>();

    Poses(Services services) {
        this.services = services;
        int buffer = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        setLayout = services.pipelines().setLayout(buffer, buffer, buffer);
        layout = services.pipelines().layout(GpuPose.PUSH_BYTES, setLayout);
        pipeline = services.pipelines().compute("deform.comp", List.of(), layout);
    }

    /** Sees to it that a deformed look's vertices will be ready. */
    void draw(Drawable drawable, GpuMesh mesh, long frameNumber) {
        GpuPose pose = drawable.pose;
        if (pose == null || pose.mesh != mesh) {
            drop(drawable);
            pose = new GpuPose(services.gpu(), drawable.look, mesh);
            drawable.pose = pose;
        }
        if (pose.drawIn(frameNumber)) waiting.add(pose);
    }

    void drop(Drawable drawable) {
        if (drawable.pose == null) return;
        waiting.remove(drawable.pose);
        services.frames().retire(drawable.pose);
        drawable.pose = null;
    }

    /** Adds the pass, and returns what stands for all poses in the graph. */
    GraphBuffer declare(FrameGraph<PassContext> graph) {
        Access write = Access.COMPUTE_STORAGE_WRITE;
        GraphBuffer poses = graph.importBuffer("deformed vertices", 1, write, write);
        graph.pass("skin and morph").modify(poses, write).records(context -> {
            if (waiting.isEmpty()) return;
            vkCmdBindPipeline(context.commands(), VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            for (int i = 0; i < waiting.size(); i++) waiting.get(i).deform(context.frame(), setLayout, layout);
            waiting.clear();
        });
        return poses;
    }
}

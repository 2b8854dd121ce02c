package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_FRONT_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.basalt.graphics.spi.DrawBatch;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.residency.Residency;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Turns a draw list's batches into instanced draws. {@link #prepare} comes before the graph, since it may upload. */
final class MeshDraws {
    private final Pipelines pipelines;
    private final Residency residency;
    private final MaterialSets materials;
    private final long layout;
    private final Map<PipelineSpec.Targets, Long2ObjectOpenHashMap<MeshVariant>> variants = new HashMap<>();
    /** By batch; null where the mesh has not arrived. */
    private final List<@Nullable GpuMesh> meshes = new ArrayList<>();

    private final LongArrayList materialSets = new LongArrayList();
    private long instanceBuffer;
    private long instanceOffset;

    int drawn;
    int drawCalls;
    long triangles;

    MeshDraws(Pipelines pipelines, Residency residency, MaterialSets materials, ViewUniforms view) {
        this.pipelines = pipelines;
        this.residency = residency;
        this.materials = materials;
        this.layout = pipelines.layout(ViewUniforms.PUSH_BYTES, view.setLayout, materials.setLayout);
    }

    /** Asks for every mesh and texture in view, meshes first because nothing shows without them. */
    void prepare(Frame frame, DrawList list) {
        drawn = 0;
        drawCalls = 0;
        triangles = 0;
        meshes.clear();
        materialSets.clear();
        materials.beginFrame();
        for (int i = 0; i < list.batchCount(); i++) {
            meshes.add(residency.mesh(frame, list.batch(i).mesh()));
        }
        for (int i = 0; i < list.batchCount(); i++) {
            materialSets.add(materials.get(frame, list.batch(i).material()));
        }
        DrawCommands.stage(frame, list.instances(), list.instanceCount() * DrawList.INSTANCE_FLOATS);
        instanceBuffer = frame.uploads.buffer();
        instanceOffset = frame.uploads.offset();
    }

    /** Records either the opaque batches or the blended ones. The view's uniforms must be bound. */
    void record(VkCommandBuffer commands, Scene scene, PipelineSpec.Targets targets, boolean blended) {
        DrawList list = scene.drawList();
        if (list.instanceCount() == 0) return;
        boolean fog = scene.environment().fog().density() > 0;
        Long2ObjectOpenHashMap<MeshVariant> known =
                variants.computeIfAbsent(targets, unused -> new Long2ObjectOpenHashMap<>());
        DrawCommands.bindVertices(commands, 0, instanceBuffer, instanceOffset);
        long boundPipeline = VK_NULL_HANDLE;
        long boundSet = VK_NULL_HANDLE;
        for (int i = 0; i < list.batchCount(); i++) {
            DrawBatch batch = list.batch(i);
            GpuMesh mesh = meshes.get(i);
            if (batch.blended() != blended || mesh == null || mesh.indexCount == 0) continue;
            long key = MeshVariant.key(mesh, batch.material(), blended, fog);
            MeshVariant variant = known.get(key);
            if (variant == null) {
                variant = MeshVariant.create(key, pipelines, targets, layout);
                known.put(key, variant);
            }
            if (variant.pipeline() != boundPipeline) {
                boundPipeline = variant.pipeline();
                DrawCommands.bindPipeline(commands, boundPipeline);
            }
            if (materialSets.getLong(i) != boundSet) {
                boundSet = materialSets.getLong(i);
                DrawCommands.bindSet(commands, layout, 1, boundSet);
            }
            int[] streams = variant.streams();
            for (int s = 0; s < streams.length; s++) {
                DrawCommands.bindVertices(commands, 1 + s, mesh.buffer(), mesh.offset(streams[s]));
            }
            int indices =
                    streams.length == 1 && mesh.has(GpuMesh.WELDED_INDICES) ? GpuMesh.WELDED_INDICES : GpuMesh.INDICES;
            vkCmdBindIndexBuffer(commands, mesh.buffer(), mesh.offset(indices), VK_INDEX_TYPE_UINT32);
            draw(commands, batch, mesh);
        }
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
    }

    private void draw(VkCommandBuffer commands, DrawBatch batch, GpuMesh mesh) {
        DrawCommands.push(commands, layout, batch.mirrored() ? -1 : 1);
        vkCmdSetFrontFace(commands, batch.mirrored() ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
        boolean doubleSided = batch.material().doubleSided();
        if (doubleSided && batch.blended() && mesh.triangleCount > 0) {
            // The far side of each instance first, which is the right order for anything convex.
            for (int instance = batch.first(); instance < batch.first() + batch.count(); instance++) {
                draw(commands, mesh, VK_CULL_MODE_FRONT_BIT, instance, 1);
                draw(commands, mesh, VK_CULL_MODE_BACK_BIT, instance, 1);
            }
        } else {
            draw(commands, mesh, doubleSided ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT, batch.first(), batch.count());
        }
        drawn += batch.count();
        triangles += (long) batch.count() * mesh.triangleCount;
    }

    private void draw(VkCommandBuffer commands, GpuMesh mesh, int cullMode, int firstInstance, int instances) {
        vkCmdSetCullMode(commands, cullMode);
        vkCmdDrawIndexed(commands, mesh.indexCount, instances, 0, 0, firstInstance);
        drawCalls++;
    }
}

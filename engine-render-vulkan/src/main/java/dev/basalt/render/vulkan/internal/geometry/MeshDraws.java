package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_FRONT_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.basalt.graphics.spi.DrawBatch;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.material.MaterialShaders;
import dev.basalt.render.vulkan.internal.material.MeshTraits;
import dev.basalt.render.vulkan.internal.material.SurfaceShader;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Turns a draw list's batches into instanced draws. {@link #prepare} comes before the graph, since it may upload. */
final class MeshDraws {
    private final Services services;
    private final MaterialShaders materials;
    private final Map<MeshPass, IdentityHashMap<SurfaceShader, MeshVariant>> variants = new HashMap<>();

    /** By batch; null where the mesh has not arrived. */
    private final List<@Nullable GpuMesh> meshes = new ArrayList<>();

    private long instanceBuffer;
    private long instanceOffset;

    int drawn;
    int drawCalls;
    long triangles;

    MeshDraws(Services services, MaterialShaders materials) {
        this.services = services;
        this.materials = materials;
    }

    /** Asks for every mesh and texture in view, meshes first because nothing shows without them. */
    void prepare(Frame frame, DrawList list) {
        drawn = 0;
        drawCalls = 0;
        triangles = 0;
        meshes.clear();
        for (int i = 0; i < list.batchCount(); i++) {
            meshes.add(services.residency().mesh(frame, list.batch(i).mesh()));
        }
        for (int i = 0; i < list.batchCount(); i++) {
            materials.prepare(frame, list.batch(i).material());
        }
        DrawCommands.stage(frame, list.instances(), list.instanceCount() * DrawList.INSTANCE_FLOATS);
        instanceBuffer = frame.uploads.buffer();
        instanceOffset = frame.uploads.offset();
    }

    /** Records the batches that belong in a pass. */
    void record(Frame frame, MeshPass pass) {
        VkCommandBuffer commands = frame.commands;
        DrawList list = services.scene().drawList();
        if (list.instanceCount() == 0) return;
        IdentityHashMap<SurfaceShader, MeshVariant> known =
                variants.computeIfAbsent(pass, unused -> new IdentityHashMap<>());
        DrawCommands.bindVertices(commands, 0, instanceBuffer, instanceOffset);
        for (int i = 0; i < list.batchCount(); i++) {
            DrawBatch batch = list.batch(i);
            GpuMesh mesh = meshes.get(i);
            if (batch.blended() != pass.kind().seeThrough() || mesh == null || mesh.indexCount == 0) continue;
            SurfaceShader shader = materials.shader(batch.material(), MeshTraits.of(mesh), pass);
            if (shader == null) continue;
            MeshVariant variant =
                    known.computeIfAbsent(shader, key -> MeshVariant.create(services.pipelines(), key, pass));
            DrawCommands.bindPipeline(commands, variant.pipeline());
            materials.bind(commands, batch.material(), shader);
            int[] streams = variant.streams();
            for (int s = 0; s < streams.length; s++) {
                DrawCommands.bindVertices(commands, 1 + s, mesh.buffer(), mesh.offset(streams[s]));
            }
            int indices =
                    streams.length == 1 && mesh.has(GpuMesh.WELDED_INDICES) ? GpuMesh.WELDED_INDICES : GpuMesh.INDICES;
            vkCmdBindIndexBuffer(commands, mesh.buffer(), mesh.offset(indices), VK_INDEX_TYPE_UINT32);
            DrawCommands.push(commands, shader.layout(), batch.mirrored() ? -1 : 1);
            draw(commands, batch, mesh);
            if (pass.kind() == MeshPass.Kind.OPAQUE || pass.kind().seeThrough()) {
                drawn += batch.count();
                triangles += (long) batch.count() * mesh.triangleCount;
            }
        }
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
    }

    private void draw(VkCommandBuffer commands, DrawBatch batch, GpuMesh mesh) {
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
    }

    private void draw(VkCommandBuffer commands, GpuMesh mesh, int cullMode, int firstInstance, int instances) {
        vkCmdSetCullMode(commands, cullMode);
        vkCmdDrawIndexed(commands, mesh.indexCount, instances, 0, 0, firstInstance);
        drawCalls++;
    }
}

package dev.basalt.graphics.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Changed;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.transform.WorldTransform;

/** Brings the draw list's instances up to date. */
final class ExtractMeshes {
    @Run
    void begin(World world, Extraction extraction) {
        extraction.begin();
    }

    @Each
    @Changed(Mesh.class)
    void findChanges(@Read MeshColumns meshes, Extraction extraction) {
        extraction.mark(meshes, false);
    }

    @Each
    @Changed(WorldTransform.class)
    void findMoves(@Read MeshColumns meshes, Extraction extraction) {
        extraction.mark(meshes, true);
    }

    /** Takes the world, since it reaches any entity's joints and divides its own work. */
    @Run
    void extract(World world, FrameTime time, Jobs jobs, Extraction extraction, DrawList list) {
        extraction.end(world, time.alpha(), jobs, list);
    }
}

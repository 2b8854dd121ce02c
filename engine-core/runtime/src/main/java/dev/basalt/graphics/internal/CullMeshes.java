package dev.basalt.graphics.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.transform.WorldTransformColumns;

/** Fills the draw list with the meshes in view. */
final class CullMeshes {
    @Run
    void begin(Culling culling) {
        culling.begin();
    }

    @Each
    void cull(
            @Read MeshColumns meshes,
            @Read WorldTransformColumns places,
            @Read ActiveCamera camera,
            @Read FrameTime time,
            @Read Culling culling) {
        culling.cull(meshes, places, camera, time.alpha());
    }

    @Run
    void batch(Query<MeshView> components, @Read ActiveCamera camera, Culling culling, DrawList list) {
        culling.end(components, camera, list);
    }
}

package dev.basalt.transform.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.transform.TransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Places local entities in each frame, those that follow a simulated entity at its interpolated place. */
final class LocalPlacement {
    private final Family family;
    private final TreeWalker walker;
    private final Query<TransformView> locals;
    private final LongArrayList orphans = new LongArrayList();

    LocalPlacement(World world, Family family) {
        this.family = family;
        walker = new TreeWalker(world);
        locals = world.query(TransformView.class).with(Local.class).includeDisabled();
    }

    @Run
    void place(World world, FrameTime time) {
        orphans.clear();
        for (TransformView local : locals) {
            long parent = family.parentOf(local.entity());
            if (Entities.isLocal(parent)) continue;
            if (parent == Entities.NONE || world.isAlive(parent)) {
                walker.jump(local.entity(), parent, family.links(local.entity()), time.alpha());
            } else {
                // The tick that despawned the parent could not touch local state.
                orphans.add(local.entity());
            }
        }
        for (int i = 0; i < orphans.size(); i++) world.despawn(orphans.getLong(i));
    }
}

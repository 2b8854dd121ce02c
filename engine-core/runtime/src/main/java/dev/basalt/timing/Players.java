package dev.basalt.timing;

import dev.basalt.app.App;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.RangeCursor;
import dev.basalt.timing.internal.FloatFields;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.LongConsumer;

/** What the systems for tweens, sequences and camera tracks share. Each plays an immutable component. */
final class Players {
    private Players() {}

    /**
     * Adds the system, which runs only while there is something to play. Replacing or removing the component winds its
     * progress back.
     */
    static <C> void add(App app, Class<C> played, Record start, LongConsumer advance) {
        World world = app.world();
        refuseLocal(world, played);
        world.onRemove(played, entity -> world.insert(entity, start));
        Query<C> playing = world.query(played);
        LongArrayList entities = new LongArrayList();
        Query<? extends RangeCursor> rows =
                progressColumns(world, start).with(played).readOnly();
        app.add(Stage.UPDATE, played.getSimpleName() + "s", unused -> {
                    // A copy, since playing may spawn and despawn.
                    entities.clear();
                    for (RangeCursor range : rows) {
                        int count = range.endRow() - range.firstRow();
                        entities.addElements(entities.size(), range.entities(), range.firstRow(), count);
                    }
                    for (int i = 0; i < entities.size(); i++) {
                        if (playing.contains(entities.getLong(i))) advance.accept(entities.getLong(i));
                    }
                })
                .runIf(unused -> playing.first() != Entities.NONE);
    }

    private static Query<? extends RangeCursor> progressColumns(World world, Record start) {
        return world.query(FloatFields.columnsOf(start.getClass()));
    }

    static void refuseLocal(World world, Class<?> component) {
        world.beforeInsert(component, Local.class, (entity, value) -> {
            throw new IllegalArgumentException("A " + component.getSimpleName()
                    + " counts ticks, which cannot see a local entity. Put it on a simulated one.");
        });
    }

    static void finish(World world, long entity, Class<?> played, Class<?> progress) {
        world.remove(entity, played);
        if (!world.isAlive(entity) || world.has(entity, played)) return;
        world.remove(entity, progress);
        if (world.components(entity).isEmpty()) world.despawn(entity);
    }
}

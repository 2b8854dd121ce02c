package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.spi.Handle;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class HandleLifetimeTest {
    record Tile(String path, long id) implements Handle {}

    @Component("test.tiled")
    record Tiled(@Nullable Tile tile) {}

    @Test
    void aWorldLetsGoOfHandlesThatOnlyASnapshotStillNeeds() {
        try (World world = new World();
                Schedule schedule = new Schedule(world, 1)) {
            long kept = world.spawn(new Tiled(new Tile("kept", -1)), new Disabled());
            long streamed = world.spawn(new Tiled(new Tile("first", -2)));
            Snapshot early = world.snapshot();
            WeakReference<Tile> middle = new WeakReference<>(null);
            for (int id = 1; id <= 500; id++) {
                Tile tile = new Tile("tile " + id, id);
                if (id == 250) middle = new WeakReference<>(tile);
                world.insert(streamed, new Tiled(tile));
                schedule.tick();
            }
            System.gc();
            assertThat(middle.get()).isNull();
            assertThat(world.get(kept, Tiled.class).tile()).isEqualTo(new Tile("kept", -1));
            world.restore(early);
            assertThat(world.get(streamed, Tiled.class).tile()).isEqualTo(new Tile("first", -2));
        }
    }
}

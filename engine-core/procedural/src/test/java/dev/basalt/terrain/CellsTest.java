package dev.basalt.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.OriginAnchor;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class CellsTest {
    private static App start(long delayNanos) {
        CellSource<Integer> source = new CellSource<>() {
            @Override
            public Integer prepare(int column, int row) {
                LockSupport.parkNanos(delayNanos);
                return column * 100 + row;
            }

            @Override
            public void fill(World world, long cell, Integer prepared) {
                world.spawn(new Name("prop " + prepared), new Parent(cell));
            }
        };
        return App.start(
                app -> {
                    app.world().resource(Cells.class).stream("props", 10, 12, source);
                    long walker = app.world().spawn(Transform.at(5, 0, 5), new CellAnchor(), new OriginAnchor(16));
                    app.add(
                            Stage.UPDATE,
                            "walk",
                            world -> world.query(TransformMut.class).get(walker).translate(1, 0, 0));
                },
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    }

    private static long hashAt(App app, int tick) {
        while (app.world().tick() < tick) app.tick();
        return app.world().hash();
    }

    @Test
    void aCellComesInRangeAndGoesHalfACellLaterWithItsContent() {
        try (App app = start(0)) {
            List<Integer> present = new ArrayList<>();
            for (int tick = 0; tick < 90; tick++) {
                app.tick();
                long prop = app.world().named("prop 500");
                if (prop == Entities.NONE) continue;
                present.add(5 + tick);
                double x =
                        app.world().get(prop, WorldTransform.class).position().x();
                assertThat(x + app.world().resource(Origin.class).x()).isEqualTo(55);
            }
            assertThat(present).startsWith(50 - 12).endsWith(60 + 17).hasSize(40);
        }
    }

    @Test
    void neitherSlowWorkersNorARestoreChangeTheGame() {
        try (App quick = start(0);
                App slow = start(2_000_000)) {
            hashAt(slow, 20);
            Snapshot early = slow.world().snapshot();
            assertThat(hashAt(slow, 100)).isEqualTo(hashAt(quick, 100));
            slow.world().restore(early);
            assertThat(hashAt(slow, 100)).isEqualTo(quick.world().hash());
        }
    }
}

package dev.basalt.benchmarks.ecs;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The work of {@link Iterate} over 1,000 archetypes of 20 entities, and over the same entities in one. */
public class Fragmented {
    static final int ARCHETYPES = 1000;
    static final int ENTITIES = 20 * ARCHETYPES;

    private static final List<Object> TAGS = List.of(
            new Tag0(),
            new Tag1(),
            new Tag2(),
            new Tag3(),
            new Tag4(),
            new Tag5(),
            new Tag6(),
            new Tag7(),
            new Tag8(),
            new Tag9());

    @Component("bench.tag0")
    record Tag0() {}

    @Component("bench.tag1")
    record Tag1() {}

    @Component("bench.tag2")
    record Tag2() {}

    @Component("bench.tag3")
    record Tag3() {}

    @Component("bench.tag4")
    record Tag4() {}

    @Component("bench.tag5")
    record Tag5() {}

    @Component("bench.tag6")
    record Tag6() {}

    @Component("bench.tag7")
    record Tag7() {}

    @Component("bench.tag8")
    record Tag8() {}

    @Component("bench.tag9")
    record Tag9() {}

    private static Schedule movers(int archetypes) {
        World world = Components.newWorld();
        for (int archetype = 0; archetype < archetypes; archetype++) {
            List<Object> components =
                    new ArrayList<>(List.of(new Components.Position(0, 0, 0), new Components.Velocity(1, 2, 3)));
            for (int bit = 0; bit < TAGS.size(); bit++) {
                if ((archetype >> bit & 1) != 0) components.add(TAGS.get(bit));
            }
            world.spawnBatch(ENTITIES / archetypes, components.toArray());
        }
        Schedule schedule = new Schedule(world, 1);
        schedule.add(Stage.UPDATE, new Components.Move());
        return schedule;
    }

    @State(Scope.Thread)
    public static class Many {
        final Schedule schedule = movers(ARCHETYPES);
    }

    @State(Scope.Thread)
    public static class Single {
        final Schedule schedule = movers(1);
    }

    @Benchmark
    public void basalt(Many state) {
        state.schedule.tick();
    }

    @Benchmark
    public void oneArchetype(Single state) {
        state.schedule.tick();
    }
}

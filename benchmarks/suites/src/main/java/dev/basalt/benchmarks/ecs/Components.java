package dev.basalt.benchmarks.ecs;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.World;

/** Basalt's side of the work that the cases share. */
final class Components {
    static final float DT = 1f / Time.DEFAULT_TICKS_PER_SECOND;

    private Components() {}

    @Component("bench.position")
    record Position(float x, float y, float z) {}

    @Component("bench.velocity")
    record Velocity(float x, float y, float z) {}

    @Component("bench.health")
    record Health(int points) {}

    static final class Move {
        @Each
        void move(PositionMut position, VelocityView velocity, Time time) {
            position.x(position.x() + velocity.x() * time.dt());
            position.y(position.y() + velocity.y() * time.dt());
            position.z(position.z() + velocity.z() * time.dt());
        }
    }

    static World newWorld() {
        World world = new World();
        world.setResource(new Time(world, Time.DEFAULT_TICKS_PER_SECOND));
        return world;
    }

    static long[] spawnMovers(World world, int count) {
        return world.spawnBatch(count, new Position(0, 0, 0), new Velocity(1, 2, 3));
    }

    /** Fails a run whose work was not done. */
    static void check(boolean done, String what) {
        if (!done) throw new IllegalStateException("The benchmark did not " + what);
    }
}

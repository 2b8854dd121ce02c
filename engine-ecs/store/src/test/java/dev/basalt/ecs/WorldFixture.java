package dev.basalt.ecs;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A world and a two-thread schedule that checks for misuse, closed after each test. */
abstract class WorldFixture {
    final World world = new World();
    final Schedule schedule = new Schedule(world, 2);

    @BeforeEach
    void checkMisuse() {
        schedule.checkMisuse(true);
    }

    @AfterEach
    void close() {
        schedule.close();
        world.close();
    }

    void ticks(int count) {
        for (int i = 0; i < count; i++) schedule.tick();
    }
}

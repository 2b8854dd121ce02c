package dev.basalt.mixer.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.app.Pace;
import dev.basalt.app.Time;
import dev.basalt.ecs.World;

/** The times of this frame. */
final class Moment {
    long frame;
    float dt;
    float alpha = 1;
    int ticksPerSecond = Time.DEFAULT_TICKS_PER_SECOND;
    /** Simulated seconds in a real one. */
    float worldSpeed = 1;

    void read(World world) {
        FrameTime time = world.resource(FrameTime.class);
        Pace pace = world.resource(Pace.class);
        frame = time.frame();
        dt = time.dt();
        alpha = time.alpha();
        ticksPerSecond = world.resource(Time.class).ticksPerSecond();
        // Only a run that ignores the pace shows whole ticks.
        worldSpeed = alpha >= 1 ? 1 : pace.paused() ? 0 : pace.timeScale();
    }
}

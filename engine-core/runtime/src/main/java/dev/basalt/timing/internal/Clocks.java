package dev.basalt.timing.internal;

import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.timing.RampMut;
import dev.basalt.timing.Timer;
import dev.basalt.timing.TimerMut;
import dev.basalt.timing.TimerView;

/** The systems for timers and ramps. */
public final class Clocks {
    @Each
    void timers(TimerMut timer, Time time) {
        timer.set(timer.get().advanced(time));
    }

    @Each
    void ramps(RampMut ramp, Time time) {
        ramp.set(ramp.get().advanced(time));
    }

    /** Runs once the game has seen the timer fire, and has had the chance to restart it. */
    public static final class Lifetimes {
        @Each
        void despawn(TimerView timer, Commands commands) {
            if (timer.done() && timer.ending() == Timer.Ending.DESPAWN) commands.despawn(timer.entity());
        }
    }
}

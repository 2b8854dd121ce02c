package dev.basalt.timing;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.timing.internal.Ticks;

/**
 * Counts simulated time on its entity, ahead of the game's {@code UPDATE} systems. It stands still while the entity is
 * disabled. For several on one entity, make them fields of your own component and call {@link #advanced} yourself.
 *
 * <pre>{@code
 * @Each
 * void shoot(TurretView turret, TimerView timer, Commands commands) {
 *     if (timer.fired()) commands.spawn(bullet(turret), Timer.despawnAfter(3));
 * }
 * }</pre>
 *
 * @param seconds how long it runs; it fires in the first tick by whose end that much has passed
 * @param ending what it does then
 * @param elapsed the seconds since it started or last fired
 * @param firings how often it fired in this tick, which is more than once if its period is shorter than a tick
 * @param done whether it has fired for the last time
 */
@Component("basalt.timer")
public record Timer(float seconds, Ending ending, double elapsed, int firings, boolean done) {
    /** What follows a timer's firing. */
    public enum Ending {
        /** It stays done. */
        STOP,
        /** It starts again, keeping the part of a tick that was left over. */
        REPEAT,
        /** Its entity is despawned in {@code LATE_UPDATE}, so {@code UPDATE} systems still see it fire. */
        DESPAWN
    }

    /** Refuses a duration that is negative or NaN. */
    public Timer {
        Ticks.duration(seconds, "A timer");
    }

    /** Returns a timer that fires once. */
    public static Timer once(float seconds) {
        return new Timer(seconds, Ending.STOP, 0, 0, false);
    }

    /** Returns a timer that fires again and again. */
    public static Timer every(float seconds) {
        if (seconds == 0) throw new IllegalArgumentException("A repeating timer needs more than 0 seconds");
        return new Timer(seconds, Ending.REPEAT, 0, 0, false);
    }

    /** Returns a timer that gives its entity a lifetime. */
    public static Timer despawnAfter(float seconds) {
        return new Timer(seconds, Ending.DESPAWN, 0, 0, false);
    }

    /** Returns whether it fired in this tick. */
    public boolean fired() {
        return firings > 0;
    }

    /** Returns this timer one tick later. */
    public Timer advanced(Time time) {
        long period = Math.max(1, Ticks.of(seconds, time));
        long passed = Ticks.of(elapsed, time) + Ticks.ONE;
        boolean repeats = ending == Ending.REPEAT;
        boolean over = done || (!repeats && passed >= period);
        int fired = done ? 0 : repeats ? (int) (passed / period) : over ? 1 : 0;
        return new Timer(seconds, ending, over ? seconds : Ticks.seconds(passed % period, time), fired, over);
    }

    /** What a {@code TimerView} can work out. */
    @Mixin
    public interface Reading {
        /** Returns how long the timer runs. */
        float seconds();

        /** Returns the seconds since it started or last fired. */
        double elapsed();

        /** Returns how often it fired in this tick. */
        int firings();

        /** Returns whether it fired in this tick. */
        default boolean fired() {
            return firings() > 0;
        }

        /** Returns the seconds until it fires. */
        default float remaining() {
            return (float) (seconds() - elapsed());
        }

        /** Returns the part of its time that has passed, from 0 to 1. */
        default float progress() {
            return seconds() > 0 ? (float) (elapsed() / seconds()) : 1;
        }
    }

    /** What a {@code TimerMut} can do. */
    @Mixin
    public interface Winding {
        /** Sets the seconds since the timer started. */
        void elapsed(double seconds);

        /** Sets whether it has fired for the last time. */
        void done(boolean done);

        /** Starts it again from 0. */
        default void restart() {
            elapsed(0);
            done(false);
        }
    }
}

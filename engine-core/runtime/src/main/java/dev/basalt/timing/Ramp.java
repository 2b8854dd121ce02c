package dev.basalt.timing;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;

/**
 * A value that changes at a rate, such as stamina, heat or a charge. It advances ahead of the game's {@code UPDATE}
 * systems, which may set any field. For several on one entity, make them fields of your own component and call {@link
 * #advanced} yourself.
 *
 * @param value the present value
 * @param rate its change in a second
 * @param acceleration the rate's change in a second, which rests while a limit holds the value and it pushes that way
 * @param min the least value
 * @param max the greatest value
 */
@Component("basalt.ramp")
public record Ramp(double value, double rate, double acceleration, double min, double max) {
    /** Refuses NaN, and limits that are the wrong way round. */
    public Ramp {
        if (!Double.isFinite(value + rate + acceleration) || !(min <= max)) {
            throw new IllegalArgumentException("A ramp needs finite numbers and min <= max, but has value " + value
                    + ", rate " + rate + ", acceleration " + acceleration + ", min " + min + " and max " + max);
        }
    }

    /** Creates a ramp that stays at 0, with no limits. */
    public Ramp() {
        this(0, 0, 0, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Returns a ramp that stays at a value, with no limits. */
    public static Ramp of(double value) {
        return new Ramp(value, 0, 0, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Returns this ramp with another rate. */
    public Ramp rate(double perSecond) {
        return new Ramp(value, perSecond, acceleration, min, max);
    }

    /** Returns this ramp with another acceleration. */
    public Ramp acceleration(double perSecondSquared) {
        return new Ramp(value, rate, perSecondSquared, min, max);
    }

    /** Returns this ramp with limits. */
    public Ramp between(double least, double greatest) {
        return new Ramp(value, rate, acceleration, least, greatest);
    }

    /** Returns this ramp one tick later. Between the limits it follows its parabola at any tick rate. */
    public Ramp advanced(Time time) {
        double dt = 1.0 / time.ticksPerSecond();
        double free = value + (rate + acceleration * dt / 2) * dt;
        boolean held = (free > max && acceleration > 0) || (free < min && acceleration < 0);
        double limited = Math.max(min, Math.min(max, free));
        return new Ramp(limited, held ? rate : rate + acceleration * dt, acceleration, min, max);
    }
}

package dev.basalt.timing;

import dev.basalt.math.Maths;

/**
 * The shape of a change over time. {@code IN} curves start slowly, {@code OUT} curves end slowly, and {@code IN_OUT}
 * curves do both. All give the same bits on every machine.
 */
public enum Ease {
    /** A constant speed. */
    LINEAR,
    /** The square of the time. */
    IN_QUAD,
    /** {@link #IN_QUAD} backwards. */
    OUT_QUAD,
    /** {@link #IN_QUAD}, then {@link #OUT_QUAD}. */
    IN_OUT_QUAD,
    /** The cube of the time. */
    IN_CUBIC,
    /** {@link #IN_CUBIC} backwards. */
    OUT_CUBIC,
    /** {@link #IN_CUBIC}, then {@link #OUT_CUBIC}. */
    IN_OUT_CUBIC,
    /** A quarter of a sine wave. */
    IN_SINE,
    /** {@link #IN_SINE} backwards. */
    OUT_SINE,
    /** Half of a sine wave. */
    IN_OUT_SINE,
    /** Doubles in every tenth of the time. */
    IN_EXPO,
    /** {@link #IN_EXPO} backwards. */
    OUT_EXPO,
    /** {@link #IN_EXPO}, then {@link #OUT_EXPO}. */
    IN_OUT_EXPO,
    /** Draws back by a tenth before it goes. */
    IN_BACK,
    /** Overshoots by a tenth. */
    OUT_BACK,
    /** {@link #IN_BACK}, then {@link #OUT_BACK}. */
    IN_OUT_BACK,
    /** {@link #OUT_ELASTIC} backwards. */
    IN_ELASTIC,
    /** Swings about the end like a damped spring. */
    OUT_ELASTIC,
    /** {@link #IN_ELASTIC}, then {@link #OUT_ELASTIC}. */
    IN_OUT_ELASTIC,
    /** {@link #OUT_BOUNCE} backwards. */
    IN_BOUNCE,
    /** Falls to the end, and bounces three times, each a quarter as high. */
    OUT_BOUNCE,
    /** {@link #IN_BOUNCE}, then {@link #OUT_BOUNCE}. */
    IN_OUT_BOUNCE;

    /** The cubic's coefficient that makes it dip by a tenth. */
    private static final float BACK = 1.70158f;

    /** Returns the part of the change that is done when a part of the time has passed: exactly 0 at 0, and 1 at 1. */
    public float at(float time) {
        if (time <= 0) return 0;
        if (time >= 1) return 1;
        if (this == LINEAR) return time;
        // After LINEAR, the constants come in threes: in, out, and both.
        return switch ((ordinal() - 1) % 3) {
            case 0 -> in(time);
            case 1 -> 1 - in(1 - time);
            default -> time < 0.5f ? in(2 * time) / 2 : 1 - in(2 - 2 * time) / 2;
        };
    }

    private float in(float t) {
        return switch (this) {
            case LINEAR -> t;
            case IN_QUAD, OUT_QUAD, IN_OUT_QUAD -> t * t;
            case IN_CUBIC, OUT_CUBIC, IN_OUT_CUBIC -> t * t * t;
            case IN_SINE, OUT_SINE, IN_OUT_SINE -> 1 - Maths.cos(t * Maths.HALF_PI);
            case IN_EXPO, OUT_EXPO, IN_OUT_EXPO -> doubling(t);
            case IN_BACK, OUT_BACK, IN_OUT_BACK -> t * t * (t + BACK * (t - 1));
            case IN_ELASTIC, OUT_ELASTIC, IN_OUT_ELASTIC -> doubling(t) * Maths.cos((1 - t) * Maths.TAU / 0.3f);
            case IN_BOUNCE, OUT_BOUNCE, IN_OUT_BOUNCE -> bounceHeight(1 - t);
        };
    }

    private static float doubling(float t) {
        return (Maths.pow(2, 10 * t) - 1) / 1023;
    }

    /** A ball is dropped from 1 at the top of an arc two units long. Each later arc is half as long as the last. */
    private static float bounceHeight(float t) {
        float half = 1;
        float fromTop = 2.75f * t;
        while (fromTop > half && half > 0.125f) {
            fromTop -= 1.5f * half;
            half /= 2;
        }
        return half * half - fromTop * fromTop;
    }
}

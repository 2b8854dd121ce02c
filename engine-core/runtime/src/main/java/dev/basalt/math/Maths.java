package dev.basalt.math;

/**
 * Functions on floats that give the same bits on every JDK, JIT tier and processor, which those of {@link Math} do not.
 * Use them in simulation code.
 *
 * <p>Each elementary function sums a short series in double precision, with only the operations that IEEE 754 defines
 * exactly, and rounds once. The result is within 0.51 units in the last place, and infinities, NaNs and signed zeros
 * behave as in {@link StrictMath}. Angles are in radians.
 */
public final class Maths {
    /** Half a turn. */
    public static final float PI = (float) Math.PI;
    /** A whole turn. */
    public static final float TAU = 2 * PI;
    /** A quarter of a turn. */
    public static final float HALF_PI = PI / 2;

    // A quarter turn in two parts. The first has 33 bits, so its product with a count below 2^20 is exact.
    private static final double QUARTER_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_LOW = 0x1.0b4611a626331p-34;
    // Beyond this the two parts run out of bits. StrictMath is slower, but as repeatable.
    private static final float LARGEST_FAST_ANGLE = 1e6f;
    // Adding this rounds a small double to an integer, and leaves that integer in the low bits of the sum.
    private static final double ROUNDER = 0x1.8p52;
    private static final double LN_2 = 0x1.62e42fefa39efp-1;
    private static final double SQRT_2 = 0x1.6a09e667f3bcdp0;
    private static final int MANTISSA_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;

    private Maths() {}

    /** Returns the sine of an angle. */
    public static float sin(float angle) {
        if (angle == 0) return angle;
        if (Math.abs(angle) > LARGEST_FAST_ANGLE) return (float) StrictMath.sin(angle);
        return (float) shiftedSine(angle, 0);
    }

    /** Returns the cosine of an angle. */
    public static float cos(float angle) {
        if (Math.abs(angle) > LARGEST_FAST_ANGLE) return (float) StrictMath.cos(angle);
        return (float) shiftedSine(angle, 1);
    }

    /** Returns the tangent of an angle. */
    public static float tan(float angle) {
        if (angle == 0) return angle;
        if (Math.abs(angle) > LARGEST_FAST_ANGLE) return (float) StrictMath.tan(angle);
        return (float) (shiftedSine(angle, 0) / shiftedSine(angle, 1));
    }

    /** Returns the angle, from -pi/2 to pi/2, that has this sine; NaN outside -1 to 1. */
    public static float asin(float sine) {
        return (float) angleOf(sine, Math.sqrt((1.0 - sine) * (1.0 + sine)));
    }

    /** Returns the angle, from 0 to pi, that has this cosine; NaN outside -1 to 1. */
    public static float acos(float cosine) {
        return (float) angleOf(Math.sqrt((1.0 - cosine) * (1.0 + cosine)), cosine);
    }

    /** Returns the angle, from -pi/2 to pi/2, that has this tangent. */
    public static float atan(float tangent) {
        return (float) angleOf(tangent, 1);
    }

    /** Returns the angle, from -pi to pi, from the +X axis to the point (x, y). */
    public static float atan2(float y, float x) {
        return (float) angleOf(y, x);
    }

    /** Returns e to the power {@code x}. */
    public static float exp(float x) {
        return (float) exponential(x);
    }

    /** Returns the natural logarithm. */
    public static float log(float x) {
        return (float) logarithm(x);
    }

    /** Returns {@code base} to the power {@code exponent}; NaN for a negative base and a fractional exponent. */
    public static float pow(float base, float exponent) {
        if (exponent == 0) return 1;
        float magnitude = (float) exponential(exponent * logarithm(Math.abs(base)));
        if (Math.copySign(1f, base) > 0) return magnitude;
        if (exponent != Math.rint(exponent)) return base == 0 || Float.isInfinite(base) ? magnitude : Float.NaN;
        boolean odd = Math.abs(exponent) < 0x1p24f && ((int) exponent & 1) != 0;
        return odd ? -magnitude : magnitude;
    }

    /** Returns the square root. */
    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    /** Returns the length of a 2D vector. */
    public static float length(float x, float y) {
        return sqrt(x * x + y * y);
    }

    /** Returns the length of a 3D vector. */
    public static float length(float x, float y, float z) {
        return sqrt(x * x + y * y + z * z);
    }

    /** Converts degrees to radians. */
    public static float radians(float degrees) {
        return (float) (degrees * (Math.PI / 180));
    }

    /** Converts radians to degrees. */
    public static float degrees(float radians) {
        return (float) (radians * (180 / Math.PI));
    }

    /** Returns the value from {@code min} to {@code max} that is nearest to {@code value}. */
    public static float clamp(float value, float min, float max) {
        return value < min ? min : value > max ? max : value;
    }

    /** Returns the value from {@code min} to {@code max} that is nearest to {@code value}. */
    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Blends linearly: exactly {@code from} at 0 and exactly {@code to} at 1, and on beyond both. */
    public static float lerp(float from, float to, float t) {
        return (float) (from * (1.0 - t) + to * (double) t);
    }

    /** Returns how far {@code value} lies from {@code from} (0) to {@code to} (1); 0 if the two are equal. */
    public static float inverseLerp(float from, float to, float value) {
        return from == to ? 0 : (value - from) / (to - from);
    }

    /** Rises from 0 at {@code from} to 1 at {@code to}, starting and ending level. */
    public static float smoothstep(float from, float to, float value) {
        if (from == to) return value < from ? 0 : 1;
        float t = clamp(inverseLerp(from, to, value), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** Moves a value towards a target by at most {@code maxStep}, without overshooting. */
    public static float moveTowards(float value, float target, float maxStep) {
        return Math.abs(target - value) <= maxStep ? target : value + Math.copySign(maxStep, target - value);
    }

    /** Returns the same direction as an angle from -pi to pi. */
    public static float wrapAngle(float angle) {
        if (Math.abs(angle) <= PI) return angle;
        if (Math.abs(angle) > LARGEST_FAST_ANGLE) return atan2(sin(angle), cos(angle));
        double quarters = 4 * Math.rint(angle * (0.5 / Math.PI));
        return (float) (angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW);
    }

    /** Blends two angles the short way round, giving an angle from -pi to pi. */
    public static float lerpAngle(float from, float to, float t) {
        return wrapAngle(from + wrapAngle(to - from) * t);
    }

    /** The sine of {@code angle} plus some quarter turns, by Taylor series about the nearest quarter turn. */
    private static double shiftedSine(double angle, int extraQuarters) {
        double shifted = angle * (2 / Math.PI) + ROUNDER;
        double quarters = shifted - ROUNDER;
        double x = angle - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
        double s = x * x;
        int quadrant = (int) Double.doubleToRawLongBits(shifted) + extraQuarters;
        double value;
        if ((quadrant & 1) == 0) {
            double tail = -1.0 / 5040 + s * (1.0 / 362880 + s * (-1.0 / 39916800));
            value = x + x * s * (-1.0 / 6 + s * (1.0 / 120 + s * tail));
        } else {
            double tail = -1.0 / 720 + s * (1.0 / 40320 + s * (-1.0 / 3628800));
            value = 1 + s * (-0.5 + s * (1.0 / 24 + s * tail));
        }
        return value * (1 - (quadrant & 2)); // A product, since a branch here is often mispredicted.
    }

    private static double angleOf(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) return Double.NaN;
        double up = Math.abs(y);
        double across = Math.abs(x);
        double angle = up == 0 ? 0 : Math.PI / 4; // Stands if the two are equal, even at zero or infinity.
        if (up < across) angle = unitArctangent(up / across);
        if (up > across) angle = Math.PI / 2 - unitArctangent(across / up);
        return Math.copySign(Math.copySign(1, x) < 0 ? Math.PI - angle : angle, y);
    }

    /** For 0 to 1. The upper half is measured from 45 degrees, so that Gregory's series converges quickly. */
    private static double unitArctangent(double tangent) {
        boolean upper = tangent > SQRT_2 - 1;
        double x = upper ? (tangent - 1) / (tangent + 1) : tangent;
        double s = x * x;
        double tail = -1.0 / 11 + s * (1.0 / 13 + s * (-1.0 / 15 + s * (1.0 / 17 + s * (-1.0 / 19 + s * (1.0 / 21)))));
        double angle = x + x * s * (-1.0 / 3 + s * (1.0 / 5 + s * (-1.0 / 7 + s * (1.0 / 9 + s * tail))));
        return upper ? Math.PI / 4 + angle : angle;
    }

    /** Good only to a float's range and a little more than its precision. */
    private static double exponential(double power) {
        if (power > 90) return Double.POSITIVE_INFINITY;
        if (power < -105) return 0;
        double doublings = Math.rint(power * (1 / LN_2));
        double x = power - doublings * LN_2;
        double tail = 1.0 / 120 + x * (1.0 / 720 + x * (1.0 / 5040 + x * (1.0 / 40320 + x * (1.0 / 362880))));
        double series = 1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24 + x * tail))));
        return series * Double.longBitsToDouble(((long) doublings + EXPONENT_BIAS) << MANTISSA_BITS);
    }

    /** Splits off the power of two, then uses log m = 2 artanh((m - 1) / (m + 1)). No float is a subnormal double. */
    private static double logarithm(double value) {
        if (value == 0) return Double.NEGATIVE_INFINITY;
        if (value < 0) return Double.NaN;
        if (!Double.isFinite(value)) return value;
        int doublings = Math.getExponent(value * SQRT_2);
        double m = Double.longBitsToDouble(Double.doubleToRawLongBits(value) - ((long) doublings << MANTISSA_BITS));
        double x = (m - 1) / (m + 1);
        double s = x * x;
        double tail = 1.0 / 9 + s * (1.0 / 11 + s * (1.0 / 13 + s * (1.0 / 15)));
        return doublings * LN_2 + 2 * (x + x * s * (1.0 / 3 + s * (1.0 / 5 + s * (1.0 / 7 + s * tail))));
    }
}

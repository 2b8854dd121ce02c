package dev.basalt.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MathsTest {
    private static final double MAX_ULPS = 0.51;
    private static final int SAMPLES = 150_000;
    private static final float[] SPECIAL = {
        0,
        1,
        2,
        3,
        0.5f,
        Maths.PI,
        Maths.HALF_PI,
        1e6f,
        0x1p24f,
        0x1p24f - 1,
        88.7f,
        88.8f,
        103.9f,
        Math.nextDown(1f),
        Math.nextUp(1f),
        Float.MIN_VALUE,
        Float.MIN_NORMAL,
        Float.MAX_VALUE,
        Float.POSITIVE_INFINITY,
        Float.NaN
    };

    private interface FloatFunction {
        float apply(float x, float y);
    }

    private record Function(String name, FloatFunction ours, DoubleBinaryOperator truth, float usualRange) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Function> functions() {
        return List.of(
                new Function("sin", (x, y) -> Maths.sin(x), (x, y) -> StrictMath.sin(x), 20),
                new Function("cos", (x, y) -> Maths.cos(x), (x, y) -> StrictMath.cos(x), 20),
                new Function("tan", (x, y) -> Maths.tan(x), (x, y) -> StrictMath.tan(x), 20),
                new Function("asin", (x, y) -> Maths.asin(x), (x, y) -> StrictMath.asin(x), 1),
                new Function("acos", (x, y) -> Maths.acos(x), (x, y) -> StrictMath.acos(x), 1),
                new Function("atan", (x, y) -> Maths.atan(x), (x, y) -> StrictMath.atan(x), 4),
                new Function("atan2", Maths::atan2, StrictMath::atan2, 4),
                new Function("exp", (x, y) -> Maths.exp(x), (x, y) -> StrictMath.exp(x), 110),
                new Function("log", (x, y) -> Maths.log(x), (x, y) -> StrictMath.log(x), 3),
                new Function("pow", Maths::pow, StrictMath::pow, 30));
    }

    @ParameterizedTest
    @MethodSource("functions")
    void staysWithinTheStatedErrorOfStrictMath(Function function) {
        Random random = new Random(1);
        for (int i = 0; i < SAMPLES; i++) {
            float range = function.usualRange();
            check(function, (2 * random.nextFloat() - 1) * range, (2 * random.nextFloat() - 1) * range);
            check(function, Float.intBitsToFloat(random.nextInt()), Float.intBitsToFloat(random.nextInt()));
        }
    }

    @ParameterizedTest
    @MethodSource("functions")
    void treatsSpecialValuesAsStrictMathDoes(Function function) {
        for (float x : SPECIAL) {
            for (float y : SPECIAL) {
                for (int signs = 0; signs < 4; signs++) check(function, signs < 2 ? x : -x, signs % 2 == 0 ? y : -y);
            }
        }
    }

    @Test
    void staysAccurateNextToMultiplesOfAQuarterTurn() {
        for (Function function : functions().subList(0, 3)) {
            for (int quarters = 1; quarters < 640_000; quarters++) check(function, (float) (quarters * Math.PI / 2), 0);
        }
    }

    /** Replays depend on these bits. A change to them is a new simulation version. */
    @Test
    void resultsArePinned() {
        Random random = new Random(2);
        long hash = 0;
        for (Function function : functions()) {
            for (int i = 0; i < 50_000; i++) {
                float x = (2 * random.nextFloat() - 1) * function.usualRange();
                hash = hash * 31 + Float.floatToIntBits(function.ours().apply(x, 8 * random.nextFloat()));
            }
        }
        assertThat(hash).isEqualTo(-1493937341224812992L);
    }

    @Test
    void wrappingKeepsTheDirection() {
        Random random = new Random(3);
        for (int i = 0; i < 10_000; i++) {
            float angle = (float) (random.nextGaussian() * StrictMath.pow(10, random.nextInt(9)));
            float wrapped = Maths.wrapAngle(angle);
            assertThat(wrapped).isBetween(-Maths.PI, Maths.PI);
            assertThat(StrictMath.sin(wrapped)).isCloseTo(StrictMath.sin(angle), within(1e-6));
            assertThat(StrictMath.cos(wrapped)).isCloseTo(StrictMath.cos(angle), within(1e-6));
        }
        assertThat(Maths.degrees(Maths.lerpAngle(Maths.radians(170), Maths.radians(-170), 0.75f)))
                .isCloseTo(-175, within(1e-3f));
    }

    @Test
    void blendsMeetTheirEndsExactly() {
        assertThat(Maths.lerp(1e8f, 0.1f, 1)).isEqualTo(0.1f);
        assertThat(Maths.lerp(0.1f, 1e8f, 0)).isEqualTo(0.1f);
        assertThat(Maths.inverseLerp(2, 6, 3)).isEqualTo(0.25f);
        assertThat(Maths.smoothstep(2, 6, 3)).isEqualTo(0.15625f);
        assertThat(Maths.smoothstep(2, 6, 9)).isEqualTo(1);
        assertThat(Maths.smoothstep(2, 2, 1)).isZero();
        assertThat(Maths.moveTowards(1, -1, 0.5f)).isEqualTo(0.5f);
        assertThat(Maths.moveTowards(1, -1, 5)).isEqualTo(-1);
        assertThat(Maths.clamp(7f, 0, 2)).isEqualTo(2);
        assertThat(Maths.clamp(-7, 0, 2)).isZero();
    }

    private static void check(Function function, float x, float y) {
        float ours = function.ours().apply(x, y);
        double truth = function.truth().applyAsDouble(x, y);
        if (Float.floatToIntBits(ours) == Float.floatToIntBits((float) truth)) return;
        if (truth == 0 || !(Math.abs(ours - truth) <= MAX_ULPS * Math.ulp((float) truth)) || Double.isInfinite(truth)) {
            fail("%s(%s, %s) is %s, but should be %s", function, x, y, ours, truth);
        }
    }
}

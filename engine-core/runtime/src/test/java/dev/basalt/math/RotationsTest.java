package dev.basalt.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** JOML's double-precision quaternions are the reference. */
class RotationsTest {
    private static final int SAMPLES = 2_000;

    private final Random random = new Random(1);

    @Test
    void axisAngleAndTurnAgreeWithJoml() {
        for (int i = 0; i < SAMPLES; i++) {
            Vector3f axis = new Vector3f(signed(9), signed(9), signed(9));
            float angle = signed(7);
            Quaterniond expected = new Quaterniond().rotationAxis(angle, axis.x, axis.y, axis.z);
            assertSame(Rotations.axisAngle(axis.x, axis.y, axis.z, angle, new Quaternionf()), expected);

            Quaternionf q = anyRotation();
            expected.mul(new Quaterniond(q));
            assertSame(Rotations.turn(q, axis.x, axis.y, axis.z, angle, q), expected);
        }
    }

    @Test
    void anglesAgreeWithJomlAndReadBack() {
        for (int i = 0; i < SAMPLES; i++) {
            float yaw = signed(3);
            float pitch = signed(1.5f);
            float roll = signed(3);
            Quaternionf q = Rotations.yawPitchRoll(yaw, pitch, roll, new Quaternionf());
            assertSame(q, new Quaterniond().rotateY(yaw).rotateX(pitch).rotateZ(roll));
            assertThat(new float[] {Rotations.yaw(q), Rotations.pitch(q), Rotations.roll(q)})
                    .containsExactly(new float[] {yaw, pitch, roll}, within(2e-5f));
        }
    }

    @Test
    void straightDownKeepsItsYaw() {
        Quaternionf q = Rotations.yawPitchRoll(1, -Maths.HALF_PI, 0, new Quaternionf());
        assertThat(new float[] {Rotations.yaw(q), Rotations.pitch(q), Rotations.roll(q)})
                .containsExactly(new float[] {1, -Maths.HALF_PI, 0}, within(1e-5f));
    }

    @Test
    void lookAlongFacesEveryDirectionUpright() {
        float[] parts = {0, 1, -1, 1e-20f, -1e-6f, 0.3f, -7, 1e30f};
        for (float x : parts) {
            for (float y : parts) {
                for (float z : parts) {
                    Quaterniond q = new Quaterniond(Rotations.lookAlong(x, y, z, new Quaternionf()));
                    Vector3d expected = x == 0 && y == 0 && z == 0 ? new Vector3d(0, 0, -1) : new Vector3d(x, y, z);
                    assertThat(q.transform(new Vector3d(0, 0, -1)).distance(expected.normalize()))
                            .isLessThan(1e-6);
                    assertThat(q.transform(new Vector3d(1, 0, 0)).y).isCloseTo(0, within(1e-6));
                    assertThat(q.transform(new Vector3d(0, 1, 0)).y).isGreaterThan(-1e-6);
                }
            }
        }
    }

    @Test
    void slerpTakesTheShortWayAtASteadyRate() {
        for (int i = 0; i < SAMPLES; i++) {
            Quaternionf from = anyRotation();
            double angle = i % 2 == 0 ? signed(3) : signed(1e-4f);
            Quaternionf to = new Quaternionf(new Quaterniond(from).rotateAxis(angle, 1, 2, 3));
            if (i % 3 == 0) to.mul(-1);
            float t = random.nextFloat();
            assertThat((double) Rotations.angleBetween(from, to)).isCloseTo(Math.abs(angle), within(1e-6));
            assertSame(Rotations.slerp(from, to, t, to), new Quaterniond(from).rotateAxis(angle * t, 1, 2, 3));
        }
    }

    @Test
    void rotateTowardsStepsAndThenArrivesExactly() {
        Quaternionf target = Rotations.axisAngle(0, 1, 0, 1, new Quaternionf());
        Quaternionf q = new Quaternionf();
        assertSame(Rotations.rotateTowards(q, target, 0.6f, q), new Quaterniond().rotateY(0.6));
        assertThat(Rotations.rotateTowards(q, target, 0.6f, q)).isEqualTo(target);
    }

    @Test
    void resultsArePinned() {
        long hash = 0;
        Quaternionf q = new Quaternionf();
        for (int i = 0; i < 20_000; i++) {
            Rotations.slerp(q, anyRotation(), 0.3f, q);
            Rotations.rotateTowards(
                    q, Rotations.lookAlong(signed(1), signed(1), signed(1), new Quaternionf()), 0.2f, q);
            Rotations.turn(q, 1, 2, 3, signed(1), q);
            for (float part : new float[] {q.x, q.y, q.z, q.w}) hash = hash * 31 + Float.floatToIntBits(part);
        }
        assertThat(hash).isEqualTo(6208564133561148790L);
    }

    private Quaternionf anyRotation() {
        return Rotations.yawPitchRoll(signed(3), signed(3), signed(3), new Quaternionf());
    }

    private float signed(float range) {
        return (2 * random.nextFloat() - 1) * range;
    }

    private static void assertSame(Quaternionf q, Quaterniond expected) {
        double sign = Math.signum(expected.dot(new Quaterniond(q)));
        assertThat(new double[] {sign * q.x, sign * q.y, sign * q.z, sign * q.w})
                .containsExactly(new double[] {expected.x, expected.y, expected.z, expected.w}, within(2e-6));
    }
}

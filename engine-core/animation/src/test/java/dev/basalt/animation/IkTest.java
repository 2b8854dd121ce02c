package dev.basalt.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class IkTest extends Puppets {
    /** A chain of bones a metre long, from (1, 2, 3), under a turned and scaled root. */
    private long[] chain(int bones) {
        long[] joints = new long[bones + 1];
        long root = world.spawn(Transform.at(1, 2, 3).rotated(1, 2, 3, 1).scaled(2));
        joints[0] = world.spawn(new Parent(root));
        for (int i = 1; i <= bones; i++) joints[i] = world.spawn(Transform.at(0, 0.5f, 0), new Parent(joints[i - 1]));
        return joints;
    }

    private float bend(long a, long b, long c) {
        return new Vector3f(place(b)).sub(place(a)).angle(new Vector3f(place(c)).sub(place(b)));
    }

    @Test
    void aLimbReachesWhatItCanWithItsKneeTowardsThePoleAndItsFootLevel() {
        long[] leg = chain(2);
        Quaternionf level = world.resource(Bones.class).getRotation(leg[2], new Quaternionf());
        Rng rng = new Rng(1);
        for (int i = 0; i < 200; i++) {
            float distance = rng.range(0.05f, 3f);
            Vector3f way = rng.direction(new Vector3f()), pole = rng.direction(new Vector3f());
            Vector3f target = new Vector3f(1, 2, 3).fma(distance, way);
            world.insert(
                    leg[2],
                    TwoBoneIk.to(target.x, target.y, target.z)
                            .pole(pole.x, pole.y, pole.z)
                            .maxBend(2));
            ticks(1);
            float reach = Maths.clamp(distance, (float) (2 * Math.cos(1)), 2);
            assertThat(place(leg[2]).distance(new Vector3f(1, 2, 3).fma(reach, way)))
                    .isLessThan(1e-4f);
            Vector3f knee = new Vector3f(place(leg[1])).sub(1, 2, 3);
            assertThat(knee.dot(new Vector3f(way).cross(pole))).isCloseTo(0, within(1e-3f));
            assertThat(knee.dot(pole.fma(-pole.dot(way), way))).isGreaterThan(-1e-3f);
            assertThat(Rotations.angleBetween(
                            world.resource(Bones.class).getRotation(leg[2], new Quaternionf()), level))
                    .isLessThan(1e-3f);
        }
    }

    @Test
    void aChainReachesItsTargetsAndKeepsToItsLimit() {
        long[] tail = chain(6);
        Rng rng = new Rng(2);
        for (int i = 0; i < 100; i++) {
            Vector3f target = new Vector3f(1, 2, 3).fma(rng.range(0.5f, 5.5f), rng.direction(new Vector3f()));
            if (i == 0) new Vector3f(1, 2, 3).lerp(place(tail[6]), 0.5f, target);
            world.insert(tail[6], ChainIk.to(target.x, target.y, target.z, 6));
            ticks(1);
            assertThat(place(tail[6]).distance(target)).as("target %d", i).isLessThan(5e-3f);
            assertThat(place(tail[0]).distance(1, 2, 3)).isLessThan(1e-5f);
            world.insert(tail[6], ChainIk.to(target.x, target.y, target.z, 6).maxBend(0.5f));
            ticks(1);
            for (int joint = 1; joint < 6; joint++) {
                assertThat(bend(tail[joint - 1], tail[joint], tail[joint + 1])).isLessThan(0.502f);
            }
        }
    }

    @Test
    void aLookFacesItsTargetStopsAtItsLimitWithoutCreepingAndLetsGo() {
        long head = world.spawn(Transform.at(0, 2, 0), LookAt.point(5, 2, 0));
        ticks(1);
        assertThat(world.get(head, WorldTransform.class).zAxis().distance(1, 0, 0))
                .isLessThan(1e-6f);
        world.insert(head, LookAt.point(5, 2, 0).maxAngle(0.5f));
        ticks(10);
        assertThat(world.get(head, WorldTransform.class).zAxis().x()).isCloseTo((float) Math.sin(0.5), within(1e-6f));
        world.remove(head, LookAt.class);
        ticks(1);
        assertThat(world.get(head, Transform.class).rotation()).isEqualTo(new Quaternionf());
    }

    @Test
    void aChainLongerThanItsHierarchyIsNamed() {
        world.insert(chain(1)[1], ChainIk.to(0, 0, 0, 5));
        assertThatThrownBy(app::tick)
                .rootCause()
                .hasMessageContaining("bends 5 bones")
                .hasMessageContaining("has 2 above");
    }
}

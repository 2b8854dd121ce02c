package dev.basalt.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Name;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TweenTest extends TimingFixture {
    @Component("test.lamp")
    record Lamp(int id, float power, Color glow) {}

    @ParameterizedTest
    @EnumSource
    void everyCurveRunsFromZeroToOneWithoutAJump(Ease ease) {
        assertThat(ease.at(0)).isZero();
        assertThat(ease.at(1)).isOne();
        for (int i = 0; i < 1000; i++) {
            assertThat(ease.at((i + 1) / 1000f)).isCloseTo(ease.at(i / 1000f), within(0.02f));
        }
    }

    @Test
    void curvesHaveTheShapesThatTheirNamesPromise() {
        assertThat(Ease.IN_QUAD.at(0.5f)).isEqualTo(0.25f);
        assertThat(Ease.OUT_CUBIC.at(0.5f)).isEqualTo(0.875f);
        assertThat(Ease.IN_OUT_SINE.at(1 / 3f)).isCloseTo(0.25f, within(1e-6f));
        assertThat(Ease.IN_EXPO.at(0.9f)).isCloseTo(0.5f, within(1e-3f));
        assertThat(Ease.OUT_BACK.at(0.58f)).isCloseTo(1.1f, within(1e-3f));
        assertThat(Ease.OUT_BOUNCE.at(1 / 2.75f)).isCloseTo(1, within(1e-5f));
        assertThat(Ease.OUT_BOUNCE.at(1.5f / 2.75f)).isCloseTo(0.75f, within(1e-5f));
    }

    @Test
    void arrivesExactlyAndThenLeavesNothingBehind() {
        long door = world.spawn(
                Transform.at(1, 0, 0), Tween.moveTo(0.3f, 8, 0).over(2).ease(Ease.IN_QUAD));
        ticks(60);
        assertThat(position(door).y()).isEqualTo(2);
        assertThat(world.get(door, WorldTransform.class).position().y()).isEqualTo(2);
        ticks(60);
        assertThat(position(door)).isEqualTo(new Vector3f(0.3f, 8, 0));
        assertThat(world.components(door)).containsExactly(Transform.class, WorldTransform.class);
    }

    @Test
    void severalChangeAnyFieldsOfOneEntityAtOnce() {
        long lamp = world.spawn(new Lamp(7, 10, Color.BLACK));
        world.spawn(Tween.of(Lamp.class, "power", 20).ease(Ease.LINEAR).on(lamp));
        world.spawn(Tween.of(Lamp.class, "glow", 1, 0.5f, 0, 1)
                .ease(Ease.LINEAR)
                .over(2)
                .on(lamp));
        ticks(30);
        assertThat(world.get(lamp, Lamp.class)).isEqualTo(new Lamp(7, 15, new Color(0.25f, 0.125f, 0, 1)));
        ticks(30);
        assertThat(world.entityCount()).isEqualTo(2);
        world.despawn(lamp);
        ticks(1);
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aRotationTurnsAtASteadyRateAboutItsOwnAxis() {
        Transform tilted = new Transform().rotated(1, 0, 0, 0.5f);
        long entity = world.spawn(
                tilted, Tween.turnTo(new Quaternionf().rotateY(2)).relative().ease(Ease.LINEAR));
        ticks(15);
        Quaternionfc expected = new Quaternionf().rotateX(0.5f).rotateY(0.5f);
        assertThat(world.get(entity, Transform.class).rotation().equals(expected, 1e-5f))
                .isTrue();
    }

    @Test
    void goesBackAndForthACountedNumberOfTimes() {
        long entity = world.spawn(
                Transform.at(1, 0, 0),
                Tween.moveBy(4, 0, 0).ease(Ease.LINEAR).backAndForth().times(2));
        List<Float> everyHalfSecond = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            ticks(30);
            everyHalfSecond.add(position(entity).x());
        }
        assertThat(everyHalfSecond).containsExactly(3f, 5f, 3f, 1f, 3f, 5f, 3f, 1f, 1f);
    }

    @Test
    void aReplacementStartsFromWhereTheLastOneGotTo() {
        long entity = world.spawn(
                new Transform(), Tween.moveTo(8, 0, 0).ease(Ease.LINEAR).forever());
        ticks(90);
        world.insert(entity, Tween.moveTo(0, 0, 0).ease(Ease.LINEAR));
        ticks(15);
        assertThat(position(entity).x()).isEqualTo(3);
    }

    @Test
    void namesTheFieldsThatItCouldChange() {
        assertThatThrownBy(() -> Tween.of(Lamp.class, "id", 1)).hasMessageContaining("[power, glow.r");
        assertThatThrownBy(() -> Tween.of(Lamp.class, "glow", 1)).hasMessageContaining("got 1 for [glow.r");
        assertThatThrownBy(() -> Tween.of(Name.class, "text", 1)).hasMessageContaining("Cannot tween Name");
        assertThatThrownBy(() -> Tween.moveTo(0, Float.NaN, 0)).hasMessageContaining("position to NaN");
    }
}

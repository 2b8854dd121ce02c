package dev.basalt.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Time;
import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.AnimationClip.Property;
import dev.basalt.asset.Asset;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

class GraphTest extends Puppets {
    static final class Listener {
        final List<String> heard = new ArrayList<>();

        @Each
        void hear(AnimationEvent event, Time time) {
            heard.add(event.name() + (time.tick() + 1));
        }
    }

    /** Holds the hips and the head at an x. */
    private static AnimationClip still(String name, float seconds, float x) {
        return clip(name, slide(0, seconds, x, x), slide(3, seconds, x, x));
    }

    private float x(long puppet, String name) {
        return node(puppet, name).position().x();
    }

    @Test
    void aCrossfadeIsLinearAndAnInterruptedOneHasNoJump() {
        long puppet = world.spawn(
                Model.of(model(still("a", 1, 0), still("b", 1, 6), still("c", 1, -3))), Animator.playing("a"));
        ticks(1);
        animator(puppet).play("b", 1);
        ticks(30);
        assertThat(x(puppet, "hips")).isCloseTo(3, within(1e-4f));
        animator(puppet).play("b", 1).play("c", 0.5f);
        ticks(1);
        assertThat(x(puppet, "hips")).isCloseTo(3 - 6 / 30f, within(1e-4f));
        ticks(29);
        assertThat(x(puppet, "hips")).isEqualTo(-3);
        assertThat(animator(puppet).isIn("c")).isTrue();
    }

    @Test
    void transitionsFollowTriggersParametersAndTheEndOfAClip() {
        long puppet = spawn(
                model(still("idle", 1, 0), still("jump", 0.5f, 1), still("die", 1, 2)),
                AnimationGraph.of(AnimationLayer.of("idle", Clip.of("idle"))
                        .state("jump", Clip.of("jump").once())
                        .state("die", Clip.of("die").once())
                        .transition(AnimationLayer.ANY, "die", 0, it -> it.get("hurt") > 1)
                        .transition("idle", "jump", 0, it -> it.triggered("jump"))
                        .after("jump", "idle", 0.1f)));
        animator(puppet).trigger("jump");
        ticks(24);
        assertThat(x(puppet, "hips")).isOne();
        ticks(3);
        assertThat(x(puppet, "hips")).isCloseTo(0.5f, within(1e-4f));
        ticks(60);
        assertThat(x(puppet, "hips")).isZero();
        animator(puppet).set("hurt", 2);
        ticks(100);
        assertThat(animator(puppet).progress("die")).isOne();
    }

    @Test
    void aBlendOnALineMixesNeighboursAndKeepsThemInStep() {
        Blend gait = Blend.along("speed")
                .at(0, Clip.of("idle"))
                .at(6, Clip.of("run"))
                .at(2, Clip.of("walk"));
        long puppet = spawn(
                model(still("idle", 4, 0), still("walk", 2, 10), still("run", 1, 30)),
                AnimationGraph.of(AnimationLayer.of("move", gait)));
        animator(puppet).set("speed", 4);
        ticks(45);
        assertThat(x(puppet, "hips")).isCloseTo(20, within(1e-4f));
        assertThat(animator(puppet).progress("move")).isCloseTo(0.75 / 1.5, within(1e-6));
        for (float[] pair : new float[][] {{-5, 0}, {0.5f, 2.5f}, {2, 10}, {99, 30}}) {
            animator(puppet).set("speed", pair[0]);
            ticks(1);
            assertThat(x(puppet, "hips")).isCloseTo(pair[1], within(1e-4f));
        }
    }

    @Test
    void aBlendOnAPlaneIsExactAtItsPointsAndSymmetricBetweenThem() {
        Blend square = Blend.across("x", "y")
                .at(0, 0, Clip.of("a"))
                .at(1, 0, Clip.of("b"))
                .at(0, 1, Clip.of("c"))
                .at(1, 1, Clip.of("d"));
        long puppet = spawn(
                model(still("a", 1, 0), still("b", 1, 1), still("c", 1, 10), still("d", 1, 100)),
                AnimationGraph.of(AnimationLayer.of("move", square)));
        for (float[] row :
                new float[][] {{0, 1, 10}, {1, 1, 100}, {0.25f, 0, 0.25f}, {0.5f, 0.5f, 27.75f}, {5, -5, 1}}) {
            animator(puppet).set("x", row[0]).set("y", row[1]);
            ticks(1);
            assertThat(x(puppet, "hips")).isCloseTo(row[2], within(1e-4f));
        }
    }

    @Test
    void aMaskedLayerMovesItsPartAloneAndAnAdditiveOneAddsItsChange() {
        Quaternionf tilt = new Quaternionf().rotateX(0.5f);
        long puppet = spawn(
                model(
                        clip("walk", slide(0, 1, 1, 1), slide(3, 1, 1, 1), turn(1, 1, tilt, tilt)),
                        still("aim", 1, 5),
                        clip(
                                "lean",
                                slide(0, 1, 7, 9),
                                turn(1, 1, new Quaternionf().rotateY(1), new Quaternionf().rotateY(2)))),
                AnimationGraph.of(
                        AnimationLayer.of("walk", Clip.of("walk")),
                        AnimationLayer.of("free", Motion.NONE)
                                .state("aim", Clip.of("aim"))
                                .mask("chest"),
                        AnimationLayer.of("lean", Clip.of("lean").once())
                                .added()
                                .weight("lean")));
        ticks(60);
        assertThat(List.of(x(puppet, "hips"), x(puppet, "head"))).containsExactly(1f, 1f);
        animator(puppet).play("aim", 1).set("lean", 0.5f);
        ticks(15);
        assertThat(x(puppet, "head")).isCloseTo(2, within(1e-4f));
        assertThat(x(puppet, "hips")).isCloseTo(2, within(1e-4f));
        assertThat(node(puppet, "spine").rotation().equals(new Quaternionf(tilt).rotateY(0.5f), 1e-5f))
                .isTrue();
    }

    @Test
    void eachEventComesOnceInEachLapAtAnySpeed() {
        Listener listener = new Listener();
        app.add(Stage.LATE_UPDATE, listener);
        long puppet = spawn(
                model(still("walk", 0.51f, 0)),
                AnimationGraph.of(AnimationLayer.of(
                        "walk", Clip.of("walk").event(0, "left").event(0.26f, "right"))));
        ticks(60);
        assertThat(listener.heard).containsExactly("left1", "right16", "left31", "right47");
        listener.heard.clear();
        animator(puppet).speed(0.51f * 60 * 3);
        ticks(1);
        assertThat(listener.heard).hasSize(6);
    }

    @Test
    void rootMotionMovesTheEntityAndLeavesThePoseInPlace() {
        Asset<ModelData> model = model(clip("walk", linear(0, Property.POSITION, 0.7f, 0, 1, 0, 0, 1.7f, 1.4f)));
        long puppet = spawn(
                model,
                AnimationGraph.of(AnimationLayer.of("walk", Clip.of("walk"))).rootMotion("hips", false));
        world.insert(puppet, new Transform().rotated(0, 1, 0, Maths.HALF_PI).scaled(2));
        ticks(120);
        assertThat(place(puppet).distance(8, 0, 0)).isLessThan(1e-3f);
        assertThat(node(puppet, "hips").position().distance(0, 1.6f, 0)).isLessThan(1e-4f);
        world.insert(puppet, new RootMotion());
        ticks(10);
        assertThat(place(puppet).x()).isCloseTo(8, within(1e-3f));
        assertThat(world.get(puppet, RootMotion.class).velocity().distance(4, 0, 0))
                .isLessThan(1e-3f);
    }

    @Test
    void fourQuarterTurnsOfRootMotionWalkASquare() {
        Asset<ModelData> model = model(clip(
                "corner",
                linear(0, Property.POSITION, 1, 0, 1, 0, 0, 1, 3),
                turn(0, 1, new Quaternionf(), new Quaternionf().rotateY(Maths.HALF_PI))));
        long puppet = spawn(
                model,
                AnimationGraph.of(AnimationLayer.of("corner", Clip.of("corner")))
                        .rootMotion("hips", true));
        ticks(150);
        assertThat(place(puppet).distance(3, 0, 1.5f)).isLessThan(2e-3f);
        assertThat(node(puppet, "hips").rotation().equals(new Quaternionf(), 1e-5f))
                .isTrue();
        ticks(90);
        assertThat(place(puppet).length()).isLessThan(2e-3f);
    }

    @Test
    void aRestoreInMidFadeGivesTheSameTicksEvenAfterTheModelWasReplaced() {
        Asset<ModelData> model = model(clip("a", slide(1, 0.7f, 0, 1)), clip("b", slide(2, 0.3f, 4, 1)));
        long puppet = world.spawn(Model.of(model), Animator.playing("a"));
        world.insert(Model.node(world, puppet, "head"), TwoBoneIk.to(1, 3, 0));
        ticks(5);
        animator(puppet).play("b", 0.5f);
        ticks(5);
        Snapshot snapshot = world.snapshot();
        ticks(15);
        long hash = world.hash();
        world.insert(puppet, Model.of(model));
        ticks(1);
        assertThat(x(puppet, "chest")).isPositive();
        world.restore(snapshot);
        ticks(15);
        assertThat(world.hash()).isEqualTo(hash);
    }
}

package dev.basalt.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.AnimationClip.Channel;
import dev.basalt.asset.AnimationClip.Interpolation;
import dev.basalt.asset.AnimationClip.Property;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.ModelData;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNodeView;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Poses against the formulas of the glTF specification's appendix on interpolation, in doubles. */
class SamplingTest extends Puppets {
    private static double[] expected(Channel channel, double time) {
        FloatBuffer times = channel.times(), values = channel.values();
        int width = channel.width(), key = 0;
        while (key + 1 < times.limit() && times.get(key + 1) <= time) key++;
        int next = Math.min(key + 1, times.limit() - 1);
        double span = times.get(next) - times.get(key), t = span == 0 ? 0 : Math.max(0, (time - times.get(key)) / span);
        double a = 1 - t, b = t;
        if (channel.interpolation() == Interpolation.LINEAR && channel.property() == Property.ROTATION && t > 0) {
            double dot = 0;
            for (int i = 0; i < 4; i++) dot += values.get(4 * key + i) * values.get(4 * next + i);
            double angle = Math.acos(Math.min(1, Math.abs(dot)));
            a = angle > 1e-6 ? Math.sin(angle * (1 - t)) / Math.sin(angle) : a;
            b = Math.copySign(angle > 1e-6 ? Math.sin(angle * t) / Math.sin(angle) : b, dot);
        }
        double[] result = new double[width];
        for (int i = 0; i < width; i++) {
            result[i] = switch (channel.interpolation()) {
                case STEP -> values.get(key * width + i);
                case LINEAR -> a * values.get(key * width + i) + b * values.get(next * width + i);
                case CUBIC ->
                    (2 * t * t * t - 3 * t * t + 1) * values.get((3 * key + 1) * width + i)
                            + span * (t * t * t - 2 * t * t + t) * values.get((3 * key + 2) * width + i)
                            + (-2 * t * t * t + 3 * t * t) * values.get((3 * next + 1) * width + i)
                            + span * (t * t * t - t * t) * values.get(3 * next * width + i);
            };
        }
        return result;
    }

    private static Channel random(Random random, Property property, int width, Interpolation interpolation) {
        float[] times = new float[5];
        for (int i = 0; i < 5; i++) times[i] = (i + 0.2f + 0.6f * random.nextFloat()) * 0.2f;
        float[] values = new float[5 * width * (interpolation == Interpolation.CUBIC ? 3 : 1)];
        for (int at = 0; at < values.length; at += width) {
            Vector4f value = new Vector4f(
                            random.nextFloat(-1, 1),
                            random.nextFloat(-1, 1),
                            random.nextFloat(-1, 1),
                            random.nextFloat(-1, 1))
                    .normalize();
            for (int i = 0; i < width; i++) values[at + i] = value.get(i);
        }
        return new Channel(3, property, interpolation, times, values);
    }

    @ParameterizedTest
    @EnumSource
    void channelsWithTheirOwnKeyTimesFollowTheSpecification(Interpolation interpolation) {
        Random random = new Random(interpolation.ordinal());
        Channel position = random(random, Property.POSITION, 3, interpolation),
                rotation = random(random, Property.ROTATION, 4, interpolation);
        Channel scale = random(random, Property.SCALE, 3, interpolation),
                morphs = random(random, Property.MORPH_WEIGHTS, 2, interpolation);
        long puppet = world.spawn(
                Model.of(model(clip("", position, rotation, scale, morphs, slide(0, 1, 0, 1)))), Animator.playing("0"));
        for (int tick = 1; tick < 100; tick++) {
            app.tick();
            double time = tick / 60.0 % 1;
            if (tick == 60) continue;
            Transform head = node(puppet, "head");
            for (int i = 0; i < 3; i++) {
                assertThat((double) head.position().get(i)).isCloseTo(expected(position, time)[i], within(1e-5));
                assertThat((double) head.scale().get(i)).isCloseTo(expected(scale, time)[i], within(1e-5));
            }
            double[] q = expected(rotation, time);
            Quaterniond wanted = new Quaterniond(q[0], q[1], q[2], q[3]).normalize();
            if (wanted.dot(new Quaterniond(head.rotation())) < 0) {
                wanted.set(-wanted.x, -wanted.y, -wanted.z, -wanted.w);
            }
            assertThat(new Quaterniond(head.rotation()).equals(wanted, 3e-5))
                    .as("rotation at %s", time)
                    .isTrue();
            MorphWeights weights = world.get(Model.node(world, puppet, "head"), MorphWeights.class);
            assertThat((double) weights.get(1)).isCloseTo(expected(morphs, time)[1], within(1e-5));
        }
    }

    /** The corpus lies beside the checkout, if at all. */
    @TestFactory
    Stream<DynamicTest> everyClipOfTheCorpus() throws IOException {
        Path corpus = Path.of(System.getProperty("basalt.root", "."), "..", "shared", "corpus");
        if (!Files.isDirectory(corpus)) return Stream.empty();
        assets.mount(AssetSource.folder(corpus));
        return Files.readAllLines(corpus.resolve("expected.tsv")).stream()
                .filter(row -> row.matches(".*\\banimations=[1-9].*"))
                .map(row -> Asset.model(row.split("\t")[0]))
                .map(model -> DynamicTest.dynamicTest(model.path(), () -> {
                    for (int i = 0; i < assets.require(model).animations().size(); i++) checkClip(model, i);
                }));
    }

    private void checkClip(Asset<ModelData> model, int index) {
        AnimationClip clip = assets.require(model).animations().get(index);
        // Eleven steps, which end just short of the clip's end.
        float step = clip.duration() / 11.3f;
        long puppet = world.spawn(
                Model.of(model), Animator.playing(Integer.toString(index)).speed(step * 60));
        Map<Integer, Long> nodes = new HashMap<>();
        for (ModelNodeView node : world.query(ModelNodeView.class)) nodes.put(node.index(), node.entity());
        for (int tick = 1; tick <= 11; tick++) {
            app.tick();
            for (Channel channel : clip.channels()) {
                assertThat(error(channel, nodes.get(channel.node()), expected(channel, tick * step)))
                        .as("%s of node %d in clip %d at %s s", channel.property(), channel.node(), index, tick * step)
                        .isLessThan(1e-3);
            }
        }
        world.despawn(puppet);
    }

    private double error(Channel channel, long node, double[] wanted) {
        Transform pose = world.get(node, Transform.class);
        return switch (channel.property()) {
            case POSITION -> new Vector3d(wanted).distance(new Vector3d(pose.position()));
            case SCALE -> new Vector3d(wanted).distance(new Vector3d(pose.scale()));
            case ROTATION -> {
                Quaternionfc q = pose.rotation();
                Vector4d ours = new Vector4d(q.x(), q.y(), q.z(), q.w()), theirs = new Vector4d(wanted).normalize();
                yield Math.min(ours.distance(theirs), ours.distance(theirs.negate()));
            }
            case MORPH_WEIGHTS ->
                IntStream.range(0, wanted.length)
                        .mapToDouble(i -> Math.abs(
                                wanted[i] - world.get(node, MorphWeights.class).get(i)))
                        .sum();
        };
    }

    @Test
    void aScaleThatNoClipChangesIsLeftToTheGame() {
        long puppet = world.spawn(Model.of(model(clip("nod", slide(3, 1, 0, 1)))), Animator.playing("nod"));
        world.query(TransformMut.class).get(Model.node(world, puppet, "head")).scale(2, 2, 2);
        ticks(30);
        assertThat(node(puppet, "head").position().x()).isCloseTo(0.5f, within(1e-5f));
        assertThat(node(puppet, "head").scale().x()).isEqualTo(2);
    }

    @Test
    void aClipFromAnotherFileFindsItsNodesByName() {
        Asset<ModelData> moves =
                model("moves", List.of("tail", "chest"), clip("wave", slide(0, 1, 9, 9), slide(1, 1, 0, 4)));
        long puppet = spawn(
                model(),
                AnimationGraph.of(AnimationLayer.of("wave", Clip.of("wave").from(moves))));
        ticks(15);
        assertThat(node(puppet, "chest").position().x()).isCloseTo(1, within(1e-5f));
        assertThat(node(puppet, "hips").position().x()).isZero();
    }

    @Test
    void whatIsAttachedToABoneMovesWithItInTheSameTick() {
        long puppet = world.spawn(
                Model.of(model(clip("bow", turn(1, 1, new Quaternionf(), new Quaternionf().rotateZ(2))))),
                Animator.playing("bow"));
        long hat = world.spawn(Transform.at(0, 1, 0), new Parent(Model.node(world, puppet, "head")));
        ticks(30);
        assertThat(place(hat).distance((float) (-3 * Math.sin(1)), (float) (2 + 3 * Math.cos(1)), 0))
                .isLessThan(1e-4f);
    }

    @Test
    void aWrongNameIsRefusedAtTheSpawnWithTheRightOnes() {
        Asset<ModelData> model = model(clip("walk", slide(0, 1, 0, 1)));
        assertThatThrownBy(() -> world.spawn(Model.of(model), Animator.playing("Walk")))
                .hasMessageContaining("'Walk'")
                .hasMessageContaining("[walk, 0]");
        assertThatThrownBy(() -> spawn(
                        model,
                        AnimationGraph.of(
                                AnimationLayer.of("a", Clip.of("walk")).mask("arm"))))
                .hasMessageContaining("[hips, spine");
        assertThatThrownBy(() -> spawn(
                        model,
                        AnimationGraph.of(AnimationLayer.of("a", Clip.of("walk").event(2, "late")))))
                .hasMessageContaining("lasts 1.0 s");
        assertThatThrownBy(() ->
                        AnimationGraph.of(AnimationLayer.of("a", Motion.NONE).after("a", "b", 0)))
                .hasMessageContaining("from a to b");
        assertThatThrownBy(() -> world.spawn(Animator.playing("walk"))).hasMessageContaining("needs a Model");
        assertThat(world.entityCount()).isZero();
    }
}

package dev.basalt.save.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.spi.StateBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The snapshot's generated copy is the truth: a value that has been through bytes or text must hash as it did. */
class TreesTest {
    enum Mood {
        CALM,
        WILD {
            @Override
            public String toString() {
                return "grr";
            }
        }
    }

    sealed interface Step {
        record Wait(double seconds) implements Step {}

        record Repeat(short times, List<Step> steps) implements Step {}

        enum Signal implements Step {
            STOP
        }
    }

    record Link(int value, @Nullable Next next) {}

    record Next(Link link) {}

    static class Base {
        int level;
        private long secret;

        void hide(long value) {
            secret = value;
        }

        long secret() {
            return secret;
        }
    }

    @Resource("trees.everything")
    static final class Everything extends Base {
        static final int NOT_STATE = 1;
        final byte[] bytes = new byte[3];
        final Vector4f corner = new Vector4f();
        transient int cache;
        char letter;
        double[] doubles = {};
        boolean[] flags = {};
        float[][] grid = {};

        @Nullable
        String text;

        @Nullable
        Long boxed;

        Color color = Color.WHITE;
        Link chain = new Link(0, null);
        Deque<Step> steps = new ArrayDeque<>();
        List<@Nullable Mood> moods = new ArrayList<>();
        Map<Mood, String> byMood = new EnumMap<>(Mood.class);
        Map<Long, Vector2fc> byNumber = new LinkedHashMap<>();
        Map<Integer, Set<String>> nested = new TreeMap<>();
    }

    private static Everything random(Random random) {
        Everything value = new Everything();
        value.level = random.nextInt();
        value.hide(random.nextLong());
        random.nextBytes(value.bytes);
        value.corner.set(Float.intBitsToFloat(random.nextInt()), -0f, Float.NaN, Float.NEGATIVE_INFINITY);
        value.letter = (char) random.nextInt();
        value.doubles = random.longs(3).mapToDouble(Double::longBitsToDouble).toArray();
        value.flags = new boolean[] {random.nextBoolean(), true};
        value.grid = new float[][] {{random.nextFloat()}, {}};
        value.text = random.nextBoolean()
                ? null
                : new String(random.ints(6, 0, 0x2ffff).toArray(), 0, 6) + "\"\\\n\0";
        value.boxed = random.nextBoolean() ? null : Long.MIN_VALUE;
        value.color = random.nextBoolean() ? Color.srgb(random.nextInt()) : Color.linear(random.nextFloat(), 2, 0);
        value.chain = new Link(1, new Next(new Link(random.nextInt(), null)));
        value.steps.add(new Step.Repeat(
                (short) random.nextInt(), List.of(new Step.Wait(random.nextDouble()), Step.Signal.STOP)));
        value.moods.addAll(Arrays.asList(Mood.WILD, null));
        value.byMood.put(Mood.values()[random.nextInt(2)], "");
        random.longs(3).forEach(key -> value.byNumber.put(key, new Vector2f(key, 1)));
        value.nested.put(random.nextInt(), new LinkedHashSet<>(List.of("z", "a")));
        return value;
    }

    private static long hash(Everything value) {
        StateBuffer buffer = new StateBuffer();
        EverythingSchema.INSTANCE.codec().write(value, buffer);
        return buffer.hash(0);
    }

    @Test
    void everyKindOfFieldSurvivesBytesAndText() {
        Random random = new Random(11);
        for (int round = 0; round < 300; round++) {
            Everything value = random(random);
            byte[] bytes = ByteWriter.collect(out -> out.tree(TreeWriter.exact().write(value, Everything.class)));
            String text = JsonPrinter.print(TreeWriter.forPeople(Tree::of).changes(value, Everything.class, null));
            Tree typed = JsonText.parse(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)), "", 1 << 20);
            for (Tree tree : List.of(ByteReader.of(bytes).tree(), typed)) {
                Everything read = new TreeReader()
                        .lenient(warning -> assertThat(warning).isNull())
                        .read(tree, Everything.class);
                assertThat(hash(read)).as(text).isEqualTo(hash(value));
                assertThat(read.secret()).isEqualTo(value.secret());
            }
        }
    }

    @Test
    void whatIsPrintedIsPlainJson() throws IOException {
        Everything value = random(new Random(2));
        JsonNode json =
                new ObjectMapper().readTree(JsonPrinter.print(TreeWriter.exact().write(value, Everything.class)));
        assertThat(json.get("secret").asLong()).isEqualTo(value.secret());
        assertThat(json.has("cache")).isFalse();
    }

    @Test
    void aRecordThatHoldsItselfHasDefaults() {
        assertThat(new TreeReader().read(Tree.object(), Link.class).value()).isZero();
    }
}

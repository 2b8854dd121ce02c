package dev.basalt.ecs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.spi.StateBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HashesTest {
    @Test
    void inALongRunEveryBitCountsAndNoTwoSignsCancel() {
        int[] words = new int[1029];
        Set<Long> seen = new HashSet<>(Set.of(Hashes.words(0, words, words.length)));
        for (int i = 0; i < words.length; i++) {
            for (int bit = 0; bit < 32; bit++) {
                words[i] = 1 << bit;
                assertThat(seen.add(Hashes.words(0, words, words.length))).isTrue();
            }
            for (int other = i + 1; other < Math.min(words.length, i + 18); other++) {
                words[other] = Integer.MIN_VALUE;
                assertThat(seen.add(Hashes.words(0, words, words.length))).isTrue();
                words[other] = 0;
            }
            words[i] = 0;
        }
        assertThat(seen).doesNotContain(Hashes.words(1, words, words.length), Hashes.words(0, words, words.length - 8));
    }

    @Test
    void allNansAreAlikeAndInfinitiesAreNot() {
        float odd = Float.intBitsToFloat(0xFFC00123), infinity = Float.POSITIVE_INFINITY;
        assertThat(hashes(1, odd, odd)).isEqualTo(hashes(1, Float.NaN, Float.NaN));
        assertThat(hashes(infinity, -infinity)).doesNotContainAnyElementsOf(hashes(-infinity, infinity));
    }

    @Test
    void inALongColumnEveryRowCountsAndAllNansAreAlike() {
        float[] values = new float[141];
        Set<Long> seen = new HashSet<>(Set.of(Hashes.inChains(0, values, 2, values.length)));
        for (int i = 2; i < values.length; i++) {
            values[i] = -0f;
            assertThat(seen.add(Hashes.inChains(0, values, 2, values.length))).isTrue();
            values[i] = Float.NaN;
            assertThat(seen.add(Hashes.inChains(0, values, 2, values.length))).isTrue();
            values[i] = Float.intBitsToFloat(0xFFC00123);
            assertThat(seen).contains(Hashes.inChains(0, values, 2, values.length));
            values[i] = 0;
        }
    }

    @Test
    void aLongRunOfFloatsIsStoredAsSingleOnesAre() {
        float[] values = new float[2500];
        for (int i = 0; i < values.length; i++) values[i] = 1f / (i - 7);
        values[2048] = Float.intBitsToFloat(0xFFC00123);
        StateBuffer run = new StateBuffer(), singles = new StateBuffer();
        run.putInt(9);
        run.putFloats(values, values.length);
        singles.putInt(9);
        for (float value : values) singles.putFloat(value);
        assertThat(run.hash(0)).isEqualTo(singles.hash(0));

        float[] back = new float[values.length];
        assertThat(run.getInt()).isEqualTo(9);
        run.getFloats(back, back.length);
        assertThat(back).containsExactly(values);
    }

    private static List<Long> hashes(float... values) {
        StateBuffer buffer = new StateBuffer();
        buffer.putFloats(values, values.length);
        return List.of(buffer.hash(0), Hashes.floats(0, values, 0, values.length));
    }
}

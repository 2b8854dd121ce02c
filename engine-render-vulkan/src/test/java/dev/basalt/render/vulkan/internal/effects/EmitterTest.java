package dev.basalt.render.vulkan.internal.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.effects.ParticleEffect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EmitterTest {
    private final List<Double> births = new ArrayList<>();

    private void record(long first, int count, double firstTime, double lastTime) {
        assertThat(first).isEqualTo(births.size());
        for (int i = 0; i < count; i++) births.add(firstTime + (lastTime - firstTime) * i / Math.max(1, count - 1));
    }

    @Test
    void birthsDoNotDependOnHowTimeIsCutIntoFrames() {
        ParticleEffect.Birth birth = ParticleEffect.builder()
                .rate(37)
                .burst(0, 3)
                .burst(0.3f, 2)
                .repeatEvery(0.75f)
                .build()
                .birth();
        List<Double> expected = new ArrayList<>();
        for (int i = 1; i / 37.0 < 4.9; i++) expected.add(i / 37.0);
        for (double at = 0; at < 4.9; at += 0.75) {
            expected.addAll(Collections.nCopies(3, at));
            expected.addAll(Collections.nCopies(2, at + 0.3));
        }
        Collections.sort(expected);

        for (int seed = 0; seed < 50; seed++) {
            births.clear();
            Random random = new Random(seed);
            Emitter emitter = new Emitter(0);
            // Frames that end exactly on a burst are the hard case, so half of the runs keep to eighths of a second.
            for (double now = 0; now < 4.9; ) {
                now = Math.min(4.9, now + (seed % 2 == 0 ? random.nextDouble() : random.nextInt(8) / 8.0));
                emitter.advance(birth, 1, now, 0, this::record);
                for (int i = 0; i < emitter.tail(); i++) {
                    assertThat(births.get(i) + 1).as("left out, so dead").isLessThanOrEqualTo(now + 1e-9);
                }
                assertThat(emitter.alive()).isLessThan(60);
            }
            Collections.sort(births);
            assertThat(births)
                    .zipSatisfy(expected, (actual, wanted) -> assertThat(actual).isCloseTo(wanted, within(1e-6)));
        }
    }

    @Test
    void anOldEmitterMakesOnlyWhatIsStillAlive() {
        Emitter emitter = new Emitter(0);
        emitter.advance(
                ParticleEffect.builder()
                        .rate(100)
                        .burst(0, 50)
                        .lifetime(2, 2)
                        .build()
                        .birth(),
                0.5f,
                1e9,
                0,
                this::record);
        assertThat(births).hasSizeBetween(99, 100).allMatch(time -> time >= 1e9 - 2);
    }

    @Test
    void beyondTheLimitTheOldestGiveWay() {
        Emitter emitter = new Emitter(0);
        emitter.advance(
                ParticleEffect.builder().rate(1e9f).build().birth(), 1e6f, 1, 0, (first, count, from, to) -> {});
        assertThat(emitter.alive()).isEqualTo(ParticleEffect.MAX_PARTICLES);
    }
}

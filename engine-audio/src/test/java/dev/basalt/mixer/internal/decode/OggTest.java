package dev.basalt.mixer.internal.decode;

import static dev.basalt.mixer.internal.decode.Shelf.join;
import static dev.basalt.mixer.internal.decode.Shelf.pages;
import static dev.basalt.mixer.internal.decode.Shelf.resealed;
import static dev.basalt.mixer.internal.decode.Shelf.resource;
import static dev.basalt.mixer.internal.decode.Shelf.samples;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files, and what other decoders make of them, come from {@code sounds/make.sh}. */
class OggTest {
    private static final int STRIDE = 197;

    @AutoClose
    private final Shelf shelf = new Shelf();

    /** Two Opus decoders may differ a little at sharp bursts; Vorbis decoders only round differently. */
    @ParameterizedTest
    @CsvSource({"sweep.ogg,1", "native.ogg,1", "six.ogg,1", "six.opus,1", "sweep.opus,32"})
    void samplesAgreeWithAnotherDecoder(String name, float steps) {
        SoundData sound = shelf.load(name, resource(name));
        List<String> rows = new String(resource(name + ".txt"), StandardCharsets.US_ASCII)
                .lines()
                .toList();
        float[] ours = samples(sound);

        assertThat(sound.frames()).isEqualTo(Long.parseLong(rows.get(0)));
        for (int row = 1; row < rows.size(); row++) {
            String[] theirs = rows.get(row).split(" ", -1);
            for (int channel = 0; channel < theirs.length; channel++) {
                assertThat(ours[(row - 1) * STRIDE * theirs.length + channel] * 32768)
                        .as("row %d, channel %d", row, channel)
                        .isCloseTo((float) Integer.parseInt(theirs[channel]), within(steps));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"sweep.ogg,0", "sweep.opus,3e-5"})
    void aLongChainStreamsAndSeeksToTheExactFrame(String name, float tolerance) {
        byte[] file = resource(name);
        float[] once = samples(shelf.load(name, file));
        SoundData chain =
                shelf.load("long-" + name, join(Collections.nCopies(7, file).toArray(byte[][]::new)));
        assertThat(chain.isStreamed()).isTrue();
        assertThat(chain.frames()).isEqualTo(7L * once.length / 2);

        var random = new Random(7);
        float[] got = new float[2 * 3000];
        try (SoundData.Reader reader = chain.open()) {
            for (int i = 0; i < 60; i++) {
                int frame =
                        i % 20 == 0 ? 0 : i == 1 ? once.length / 2 - 100 : random.nextInt((int) chain.frames() - 3000);
                reader.seek(frame);
                assertThat(reader.read(got, 3000)).isEqualTo(3000);
                float worst = 0;
                for (int at = 0; at < got.length; at++) {
                    worst = Math.max(worst, Math.abs(got[at] - once[(2 * frame + at) % once.length]));
                }
                assertThat(worst).as("from frame %d", frame).isLessThanOrEqualTo(tolerance);
            }
            reader.seek(chain.frames());
            assertThat(reader.read(got, 1)).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"sweep.ogg,1000000,0", "sweep.opus,1000000,0", "sweep.ogg,-100,100"})
    void positionsNeedNotStartAtZero(String name, long shift, int cut) {
        byte[] file = resource(name);
        float[] whole = samples(shelf.load(name, file.clone()));
        ByteBuffer bytes = SoundLoader.littleEndian(file);
        for (int page : pages(file)) {
            if (page < file.length && bytes.getLong(page + 6) > 0) {
                bytes.putLong(page + 6, bytes.getLong(page + 6) + shift);
            }
        }
        assertThat(samples(shelf.load("moved-" + name, resealed(file))))
                .isEqualTo(Arrays.copyOfRange(whole, 2 * cut, whole.length));
    }

    @Test
    void opusAppliesTheGainInItsHeader() {
        byte[] file = resource("sweep.opus");
        float[] plain = samples(shelf.load("plain.opus", file.clone()));
        SoundLoader.littleEndian(file).putShort(28 + 16, (short) (-20 * 256));
        assertThat(samples(shelf.load("quiet.opus", resealed(file)))[5000]).isCloseTo(plain[5000] / 10, within(1e-7f));
    }

    @Test
    void thePagesOfAnotherStreamArePassedOver() {
        byte[] file = resource("sweep.ogg");
        List<Integer> pages = pages(file);
        byte[] foreign = Arrays.copyOf(file, pages.get(1));
        foreign[14]++;
        foreign[28] = 'x';
        byte[] later = foreign.clone();
        later[5] = 0;
        byte[] mixed = join(
                foreign, Arrays.copyOf(file, pages.get(4)), later, Arrays.copyOfRange(file, pages.get(4), file.length));
        assertThat(samples(shelf.load("mixed.bin", resealed(mixed)))).isEqualTo(samples(shelf.load("a.ogg", file)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sweep.ogg", "sweep.opus"})
    void damageIsRefusedByName(String name) {
        byte[] file = resource(name), flipped = file.clone();
        List<Integer> pages = pages(file);
        flipped[pages.get(5) - 3] ^= 4;
        byte[] gap = join(Arrays.copyOf(file, pages.get(4)), Arrays.copyOfRange(file, pages.get(5), file.length));

        assertThatThrownBy(() -> shelf.load("flipped.ogg", flipped))
                .hasMessage("flipped.ogg: is damaged: the page at byte %d fails its checksum", pages.get(4));
        assertThatThrownBy(() -> shelf.load("gap.ogg", gap))
                .hasMessageStartingWith("gap.ogg: is damaged: a page is missing");
        for (int length : new int[] {2, 30, pages.get(1), pages.get(1) + 40, pages.get(4) + 10, file.length - 1}) {
            assertThatThrownBy(() -> shelf.load(length + name, Arrays.copyOf(file, length)))
                    .hasMessageStartingWith(length + name + ": is truncated");
        }
    }

    @Test
    void aFileCutBetweenPagesOrWithATagPlaysWithAWarning() {
        byte[] file = resource("sweep.opus");
        assertThat(shelf.load("cut.opus", Arrays.copyOf(file, pages(file).get(6)))
                        .seconds())
                .isBetween(0.3, 0.6);
        assertThat(shelf.load("tag.opus", join(file, new byte[128])).seconds()).isEqualTo(2);

        assertThat(shelf.assets.warnings(Asset.sound("cut.opus")))
                .containsExactly("cut.opus: has no end mark, so it may be truncated");
        assertThat(shelf.assets.warnings(Asset.sound("tag.opus")))
                .singleElement()
                .asString()
                .contains("other data");
    }

    @Test
    void aChainThatChangesItsFormatIsRefused() {
        assertThatThrownBy(() -> shelf.load("a.ogg", join(resource("sweep.ogg"), resource("six.ogg"))))
                .hasMessageContaining("different rates or channels");
    }
}

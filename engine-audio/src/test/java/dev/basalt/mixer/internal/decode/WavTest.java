package dev.basalt.mixer.internal.decode;

import static dev.basalt.mixer.internal.decode.Shelf.chunk;
import static dev.basalt.mixer.internal.decode.Shelf.fmt;
import static dev.basalt.mixer.internal.decode.Shelf.samples;
import static dev.basalt.mixer.internal.decode.Shelf.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetSource;
import dev.basalt.audio.SoundData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
class WavTest {
    private static final byte[] MONO_16 = fmt(1, 1, 8000, 16, false);
    private static final byte[] HALVES = {0, 0x40, 0, (byte) 0xc0};

    @AutoClose
    private final Shelf shelf = new Shelf();

    @ParameterizedTest
    @CsvSource({
        "1,8,1,false",
        "1,16,2,false",
        "1,24,2,false",
        "1,32,1,false",
        "3,32,2,false",
        "3,64,1,false",
        "1,16,6,true",
        "1,24,11,true",
        "3,32,3,true",
        "6,8,1,false",
        "7,8,2,false"
    })
    void samplesAgreeWithJavaSound(int tag, int bits, int channels, boolean extensible) throws Exception {
        var random = new Random(bits);
        ByteBuffer data = SoundLoader.littleEndian(new byte[3001 * channels * bits / 8]);
        random.nextBytes(data.array());
        while (tag == 3 && data.hasRemaining()) {
            if (bits == 32) data.putFloat(random.nextFloat(-1, 1));
            if (bits == 64) data.putDouble(random.nextDouble(-1, 1));
        }
        byte[] file = wav(fmt(tag, channels, 22_050, bits, extensible), chunk("data", data.array()));

        SoundData sound = shelf.load("a.wav", file);

        AudioInputStream peer = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file));
        if (tag >= 6) peer = AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, peer);
        peer = AudioSystem.getAudioInputStream(
                new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, 22_050, 32, channels, 4 * channels, 22_050, false),
                peer);
        float[] expected = new float[3001 * channels];
        SoundLoader.littleEndian(peer.readAllBytes()).asFloatBuffer().get(expected);
        assertThat(sound.format()).isEqualTo(SoundData.Format.of(22_050, channels));
        // Java Sound scales positive samples by one step less than we do.
        assertThat(samples(sound))
                .containsExactly(expected, within(tag >= 6 ? 4e-5f : Math.max(2e-7f, Math.scalb(1.01f, 1 - bits))));
    }

    @Test
    void otherChunksOfOddSizesAndInAnyOrderArePassedOver() {
        byte[] file = wav(chunk("LIST", new byte[7]), chunk("data", HALVES), chunk("cue ", new byte[1]), MONO_16);
        assertThat(samples(shelf.load("a.wav", file))).containsExactly(0.5f, -0.5f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1})
    void aFileFromAPipeRunsToItsEnd(int size) {
        byte[] file = wav(MONO_16, chunk("data", HALVES));
        SoundLoader.littleEndian(file).putInt(4, size).putInt(40, size);
        assertThat(samples(shelf.load("a.wav", file))).containsExactly(0.5f, -0.5f);
    }

    @Test
    void rf64TakesItsSizeFromItsOwnChunk() {
        byte[] sizes = SoundLoader.littleEndian(new byte[28]).putLong(8, 4).array();
        byte[] file = wav(chunk("ds64", sizes), MONO_16, chunk("data", HALVES), chunk("LIST", new byte[8]));
        SoundLoader.littleEndian(file)
                .put("RF64".getBytes(StandardCharsets.US_ASCII))
                .putInt(76, -1);
        assertThat(samples(shelf.load("a.wav", file))).containsExactly(0.5f, -0.5f);
    }

    @Test
    void anEmptySoundIsNoError() {
        assertThat(shelf.load("a.wav", wav(MONO_16, chunk("data", new byte[0]), chunk("LIST", new byte[8])))
                        .frames())
                .isZero();
    }

    @Test
    void everyTruncationIsRefusedByName() {
        byte[] file = wav(MONO_16, chunk("data", new byte[20]));
        for (int length = 0; length < file.length; length++) {
            String path = "cut" + length + ".wav";
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> shelf.load(path, cut))
                    .hasMessageStartingWith(path)
                    .hasMessageContaining(length < 12 ? "not a WAV file" : "truncated");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2,1,8000,4,ADPCM",
        "85,2,8000,0,MPEG",
        "1,0,8000,16,channels",
        "1,1,0,16,sample rate",
        "3,1,8000,16,16-bit"
    })
    void whatCannotBePlayedSaysWhy(int tag, int channels, int rate, int bits, String cause) {
        byte[] file = wav(fmt(tag, channels, rate, bits, false), chunk("data", HALVES));
        assertThatThrownBy(() -> shelf.load("a.wav", file))
                .hasMessageStartingWith("a.wav: ")
                .hasMessageContaining(cause);
    }

    @Test
    void anHourOfMusicIsNeverHeldInMemory() {
        long bytes = 3600L * 48_000 * 4;
        byte[] header = wav(fmt(1, 2, 48_000, 16, false), chunk("data", new byte[0]));
        SoundLoader.littleEndian(header).putInt(4, (int) bytes + 36).putInt(40, (int) bytes);
        long[] read = {0};
        AssetSource.Opener opener = () -> new InputStream() {
            private long at;

            @Override
            public int read() {
                read[0]++;
                return at < header.length ? header[(int) at++] & 0xff : at++ < header.length + bytes ? 0x40 : -1;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return super.read(into, offset, length);
            }

            @Override
            public long skip(long count) {
                at += count;
                return count;
            }
        };
        shelf.assets.mount(path -> Optional.of(new AssetSource.File(path, header.length + bytes, 0, opener)));

        SoundData sound = shelf.assets.load(Asset.sound("hour.wav"));
        float[] frame = new float[2];
        try (SoundData.Reader reader = sound.open()) {
            reader.seek(sound.frames() - 1);
            assertThat(reader.read(frame, 5)).isEqualTo(1);
        }

        assertThat(sound.seconds()).isEqualTo(3600);
        assertThat(frame).containsOnly(0x4040 / 32768f);
        assertThat(read[0]).isLessThan(10_000);
    }
}

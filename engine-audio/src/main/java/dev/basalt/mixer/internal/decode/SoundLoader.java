package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the loaders of sound share: short sounds are decoded at once, and long ones as they play. */
public abstract class SoundLoader implements AssetLoader<SoundData> {
    /** The most samples that are held decoded: 4 MiB, or 11 seconds of stereo at 48 kHz. */
    static final int RESIDENT_SAMPLES = 1 << 20;

    /** The files that the asset manager keeps in memory behind an opener are no larger than this. */
    private static final int RESIDENT_FILE_BYTES = 1 << 20;

    private static final int CHUNK_FRAMES = 4096;

    /** Checks the file's structure, and returns it as a streamed sound. */
    abstract SoundData survey(LoadContext context);

    @Override
    public final Class<SoundData> type() {
        return SoundData.class;
    }

    @Override
    public final boolean streams() {
        return true;
    }

    @Override
    public final SoundData load(LoadContext context) {
        SoundData streamed = survey(context);
        int channels = streamed.format().channels();
        if (streamed.frames() > RESIDENT_SAMPLES / channels) return streamed;
        context.reserve(streamed.frames() * channels * Float.BYTES);
        float[] samples = new float[(int) streamed.frames() * channels];
        try (SoundData.Reader reader = streamed.open()) {
            reader.read(samples, (int) streamed.frames());
        }
        return SoundData.of(streamed.format(), samples);
    }

    @Override
    public final long byteSize(SoundData sound) {
        return sound.isStreamed()
                ? RESIDENT_FILE_BYTES
                : sound.frames() * sound.format().channels() * Float.BYTES;
    }

    @Override
    public final Map<String, Object> facts(Asset<SoundData> asset, AssetManager assets) {
        SoundData sound = assets.load(asset);
        int channels = sound.format().channels();
        float[] chunk = new float[CHUNK_FRAMES * channels];
        double squares = 0;
        try (SoundData.Reader reader = sound.open()) {
            for (int frames = reader.read(chunk, CHUNK_FRAMES); frames > 0; frames = reader.read(chunk, CHUNK_FRAMES)) {
                for (int i = 0; i < frames * channels; i++) squares += (double) chunk[i] * chunk[i];
            }
        } catch (BasaltException e) {
            throw new BasaltException(assets.location(asset) + ": " + e.getMessage(), e);
        }
        var facts = new LinkedHashMap<String, Object>();
        facts.put("rate", sound.format().rate());
        facts.put("channels", channels);
        facts.put("frames", sound.frames());
        facts.put("rms", Math.sqrt(squares / Math.max(1, sound.frames() * channels)));
        return facts;
    }

    static boolean hasText(ByteBuffer bytes, int offset, String text) {
        if (offset + text.length() > bytes.limit()) return false;
        for (int i = 0; i < text.length(); i++) {
            if (bytes.get(offset + i) != (byte) text.charAt(i)) return false;
        }
        return true;
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}

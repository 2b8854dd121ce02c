package dev.basalt.mixer.internal.decode;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.audio.SoundData;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** An asset manager over files in memory. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
final class Shelf implements AutoCloseable {
    final AssetManager assets = new AssetManager();
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    Shelf() {
        assets.mount(path -> Optional.ofNullable(files.get(path))
                .map(bytes -> new AssetSource.File(path, bytes.length, 0, () -> new ByteArrayInputStream(bytes))));
    }

    static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(Shelf.class.getResourceAsStream("/sounds/" + name))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    SoundData load(String path, byte[] content) {
        files.put(path, content);
        return assets.load(Asset.sound(path));
    }

    static float[] samples(SoundData sound) {
        float[] all = new float[(int) sound.frames() * sound.format().channels()];
        try (SoundData.Reader reader = sound.open()) {
            if (reader.read(all, Integer.MAX_VALUE) != sound.frames()) throw new AssertionError("It ended early");
        }
        return all;
    }

    /** Returns the offset of each page of an Ogg file, and then its length. */
    static List<Integer> pages(byte[] file) {
        List<Integer> offsets = new ArrayList<>();
        int at = 0;
        while (at + 27 <= file.length) {
            int table = at + 27, end = table + (file[table - 1] & 0xff);
            for (int i = table, body = end; i < Math.min(body, file.length); i++) end += file[i] & 0xff;
            if (end > file.length) break;
            offsets.add(at);
            at = end;
        }
        offsets.add(at);
        return offsets;
    }

    /** Makes the checksums of an Ogg file right again, so that a change to it reaches the codec. */
    static byte[] resealed(byte[] file) {
        List<Integer> pages = pages(file);
        ByteBuffer bytes = SoundLoader.littleEndian(file);
        for (int i = 0; i + 1 < pages.size(); i++) {
            bytes.putInt(pages.get(i) + 22, 0);
            byte[] page = Arrays.copyOfRange(file, pages.get(i), pages.get(i + 1));
            bytes.putInt(pages.get(i) + 22, OggPage.checksum(page, page.length));
        }
        return file;
    }

    static byte[] join(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        for (byte[] part : parts) all.writeBytes(part);
        return all.toByteArray();
    }

    static byte[] chunk(String name, byte[] body) {
        ByteBuffer chunk = SoundLoader.littleEndian(new byte[8 + body.length + body.length % 2]);
        return chunk.put(name.getBytes(StandardCharsets.US_ASCII))
                .putInt(body.length)
                .put(body)
                .array();
    }

    static byte[] fmt(int tag, int channels, int rate, int bits, boolean extensible) {
        ByteBuffer fmt = SoundLoader.littleEndian(new byte[extensible ? 40 : 16]);
        fmt.putShort((short) (extensible ? 0xfffe : tag))
                .putShort((short) channels)
                .putInt(rate);
        fmt.putInt(rate * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
        if (extensible) {
            fmt.putShort((short) 22).putShort((short) bits).putInt(0).putInt(tag);
            fmt.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
        }
        return chunk("fmt ", fmt.array());
    }

    static byte[] wav(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(StandardCharsets.US_ASCII), join(chunks)));
    }

    @Override
    public void close() {
        assets.close();
    }
}

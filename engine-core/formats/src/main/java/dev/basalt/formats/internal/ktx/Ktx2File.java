package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData.Shape;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.lwjgl.util.zstd.Zstd;

/** The KTX2 container, with every offset and length checked. Its dimensions are within the limits already. */
final class Ktx2File {
    static final int HEADER_BYTES = 80;
    static final int LEVEL_ENTRY_BYTES = 24;
    static final int BASIS_LZ = 1;
    static final int MODEL_ETC1S = 163;
    static final int MODEL_UASTC = 166;

    private static final int ZSTD = 2;
    private static final int ZLIB = 3;
    private static final int FIRST_SAMPLE = 28;
    private static final int SAMPLE_BYTES = 16;

    final int vkFormat;
    final Shape shape;
    final int levelCount;
    final int supercompression;
    final int colorModel;

    /** The channel of each of the descriptor's first two samples, which for Basis says what the texture holds. */
    final List<Integer> channels = new ArrayList<>();

    final Map<String, String> metadata = new HashMap<>();

    private final LoadContext context;
    private final ByteBuffer file;

    Ktx2File(LoadContext context, ByteBuffer file) {
        this.context = context;
        this.file = file;
        vkFormat = file.getInt(12);
        shape = new Shape(
                file.getInt(20),
                Math.max(1, file.getInt(24)),
                Math.max(1, file.getInt(28)),
                Math.max(1, file.getInt(32)),
                file.getInt(36));
        AssetLimits.check(Bytes.uint32(file, 40), shape.maxLevels(), "mip levels");
        levelCount = Math.max(1, file.getInt(40));
        supercompression = file.getInt(44);
        if (supercompression < 0 || supercompression > ZLIB) {
            throw new BasaltException("uses the unknown supercompression scheme " + supercompression);
        }
        ByteBuffer descriptor =
                Bytes.slice(file, Bytes.uint32(file, 48), Bytes.uint32(file, 52), "the format descriptor");
        colorModel = Bytes.slice(descriptor, 0, FIRST_SAMPLE, "the format descriptor")
                        .get(12)
                & 0xff;
        int end = Math.min(descriptor.limit(), descriptor.getChar(10) + 4);
        for (int at = FIRST_SAMPLE; at + SAMPLE_BYTES <= end && channels.size() < 2; at += SAMPLE_BYTES) {
            channels.add(descriptor.get(at + 3) & 0xf);
        }
        readMetadata(Bytes.slice(file, Bytes.uint32(file, 56), Bytes.uint32(file, 60), "the metadata"));
    }

    private void readMetadata(ByteBuffer pairs) {
        for (long at = 0; at + 4 <= pairs.limit(); ) {
            ByteBuffer pair = Bytes.slice(pairs, at + 4, Bytes.uint32(pairs, (int) at), "a metadata entry");
            at += 4 + ((pair.limit() + 3L) & ~3);
            if (!Bytes.startsWith(pair, "KTX") || pair.limit() > 64) continue;
            String[] parts = StandardCharsets.UTF_8.decode(pair).toString().split("\0", 3);
            if (parts.length > 1) metadata.put(parts[0], parts[1]);
        }
    }

    boolean isBasis() {
        return vkFormat == 0 && (colorModel == MODEL_ETC1S || colorModel == MODEL_UASTC);
    }

    ByteBuffer globalData() {
        return Bytes.slice(file, file.getLong(64), file.getLong(72), "the Basis code books");
    }

    /** Returns a level as it is stored. */
    ByteBuffer stored(int level) {
        ByteBuffer entry = Bytes.slice(
                file, HEADER_BYTES + (long) level * LEVEL_ENTRY_BYTES, LEVEL_ENTRY_BYTES, "the level index");
        return Bytes.slice(file, entry.getLong(0), entry.getLong(8), "level " + level);
    }

    static int images(Shape shape) {
        return shape.depth() * shape.layers() * shape.faces();
    }

    /** Returns the levels without supercompression, each checked to be exactly as long as its blocks need. */
    List<ByteBuffer> levels(int blockWidth, int blockHeight, int blockBytes) {
        var levels = new ArrayList<ByteBuffer>();
        for (int level = 0; level < levelCount; level++) {
            ByteBuffer stored = stored(level);
            Shape size = shape.level(level);
            long blocks =
                    (size.width() + blockWidth - 1L) / blockWidth * ((size.height() + blockHeight - 1L) / blockHeight);
            int expected = Bytes.reserve(context, blocks * images(size) * blockBytes);
            ByteBuffer plain = switch (supercompression) {
                case ZSTD -> unzstd(stored, expected, level);
                case ZLIB -> inflate(stored, expected, level);
                default -> stored;
            };
            if (plain.limit() != expected) {
                throw new BasaltException(
                        "level " + level + " has " + plain.limit() + " bytes, but its size needs " + expected);
            }
            levels.add(plain);
        }
        return levels;
    }

    private static ByteBuffer unzstd(ByteBuffer stored, int expected, int level) {
        try (var source = NativeBytes.copyOf(stored);
                var target = new NativeBytes(expected)) {
            long result = Zstd.ZSTD_decompress(target.buffer(), source.buffer());
            if (Zstd.ZSTD_isError(result)) {
                throw new BasaltException(
                        "level " + level + " has damaged zstd data: " + Zstd.ZSTD_getErrorName(result));
            }
            return target.toHeap().limit((int) result);
        }
    }

    private static ByteBuffer inflate(ByteBuffer stored, int expected, int level) {
        var inflater = new Inflater();
        try {
            // One spare byte lets the stream reach its end, and shows data that is too long.
            ByteBuffer target = Bytes.allocate(expected + 1);
            inflater.setInput(stored);
            inflater.inflate(target);
            if (!inflater.finished()) throw new DataFormatException("it does not end where it should");
            return target.flip();
        } catch (DataFormatException e) {
            throw new BasaltException("level " + level + " has damaged zlib data: " + e.getMessage());
        } finally {
            inflater.end();
        }
    }
}

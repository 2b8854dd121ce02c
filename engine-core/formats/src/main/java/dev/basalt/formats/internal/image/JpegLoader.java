package dev.basalt.formats.internal.image;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Loads baseline and progressive JPEG through stb, having walked the markers, since stb fills a truncated file with grey. */
public final class JpegLoader extends ImageLoader {
    private static final int PROGRESSIVE_FRAME = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int START_OF_SCAN = 0xda;
    private static final int END_OF_IMAGE = 0xd9;

    /** Each scan passes over the whole image, however short it is. Encoders write about ten. */
    private static final int MAX_SCANS = 256;

    public JpegLoader() {
        super("\u00ff\u00d8\u00ff", "jpeg", "jpg", "jpe", "jfif");
    }

    @Override
    protected TextureData decode(LoadContext context, ByteBuffer file) {
        // stb gets the segments and coded data alone, since it gives up at the stray bytes that cameras leave between.
        ByteBuffer tidied = ByteBuffer.allocate(file.limit()).put(file.slice(0, 2));
        ByteBuffer frame = null;
        int scans = 0;
        boolean hasTables = false;
        for (int marker = nextMarker(file.position(2)); marker != END_OF_IMAGE; ) {
            int start = file.position();
            int length = Bytes.slice(file, start, 2, "a segment")
                    .order(ByteOrder.BIG_ENDIAN)
                    .getChar();
            ByteBuffer segment =
                    Bytes.slice(file, start, Math.max(2, length), "a segment").order(ByteOrder.BIG_ENDIAN);
            int next = nextMarker(file.position(start + segment.limit()));
            tidied.put(file.slice(start - 2, marker == START_OF_SCAN ? file.position() - start : segment.limit() + 2));
            if (marker == START_OF_SCAN) {
                AssetLimits.check(++scans, MAX_SCANS, "or more scans");
                if (!hasTables) {
                    throw new BasaltException("is a video frame with no Huffman tables; save it as an ordinary JPEG");
                }
            } else if (marker == HUFFMAN_TABLES) {
                checkHuffmanTables(segment);
                hasTables = true;
            } else if (marker >> 4 == 0xc && marker != 0xc8 && marker != 0xcc) {
                if (frame != null || segment.limit() < 8) throw new BasaltException("has a damaged frame header");
                if (marker > PROGRESSIVE_FRAME || segment.get(2) != 8) {
                    throw new BasaltException(
                            "is an arithmetic-coded, lossless or 12-bit JPEG; save it as an ordinary one");
                }
                frame = segment;
            }
            marker = next;
        }
        if (frame == null || scans == 0) throw new BasaltException("holds no picture");
        int height = frame.getChar(3);
        int width = frame.getChar(5);
        checkSize(context, width, height, 1);
        return Stb.decode(
                context, tidied.put(file.slice(file.position() - 2, 2)).flip(), width, height, TextureFormat.RGBA8);
    }

    /** Skips coded data, with its stuffed zeros and restart markers. */
    private static int nextMarker(ByteBuffer file) {
        boolean afterPrefix = false;
        while (file.hasRemaining()) {
            int value = file.get() & 0xff;
            if (afterPrefix && value > 1 && value != 0xff && (value < 0xd0 || value > 0xd7)) return value;
            afterPrefix = value == 0xff;
        }
        throw new BasaltException("is truncated: it has no end-of-image marker");
    }

    private static void checkHuffmanTables(ByteBuffer segment) {
        for (int at = 2; at < segment.limit(); ) {
            ByteBuffer counts = Bytes.slice(segment, at + 1L, 16, "a Huffman table");
            int codes = 0;
            while (counts.hasRemaining()) codes += counts.get() & 0xff;
            AssetLimits.check(codes, 256, "codes in a Huffman table");
            at += 17 + codes;
        }
    }
}

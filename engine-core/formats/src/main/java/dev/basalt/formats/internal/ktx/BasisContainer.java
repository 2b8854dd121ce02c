package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes a Basis texture's checked data into a fresh KTX2 file for libktx. The library then never parses a header, a
 * format descriptor or metadata that someone else wrote.
 */
final class BasisContainer {
    private static final int CODE_BOOK_HEADER_BYTES = 20;
    private static final int IMAGE_ENTRY_BYTES = 20;
    private static final int PREDICTED_FRAME = 2;
    private static final int ETC1S_ALPHA = 15;
    private static final int UASTC_RGBA = 3;

    private BasisContainer() {}

    static NativeBytes write(LoadContext context, Ktx2File file) {
        boolean etc1s = file.colorModel == Ktx2File.MODEL_ETC1S;
        if (file.channels.isEmpty() || etc1s != (file.supercompression == Ktx2File.BASIS_LZ)) {
            throw new BasaltException("has a format descriptor that does not fit its Basis data");
        }
        int samples = etc1s ? file.channels.size() : 1;
        List<ByteBuffer> levels = etc1s
                ? IntStream.range(0, file.levelCount).mapToObj(file::stored).toList()
                : file.levels(4, 4, 16);
        ByteBuffer books = etc1s ? checkedCodeBooks(file, levels, samples == 2) : Bytes.allocate(0);
        int descriptorAt = Ktx2File.HEADER_BYTES + levels.size() * Ktx2File.LEVEL_ENTRY_BYTES;
        int descriptorBytes = 28 + 16 * samples;
        int booksAt = (descriptorAt + descriptorBytes + 7) & ~7;
        long dataAt = etc1s ? (long) booksAt + books.limit() : (booksAt + 15) & ~15;
        int end = Bytes.reserve(
                context, dataAt + levels.stream().mapToLong(ByteBuffer::limit).sum());

        var container = new NativeBytes(end);
        ByteBuffer out = container.buffer().put(Ktx2Loader.SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
        var shape = file.shape;
        out.putInt(0).putInt(1).putInt(shape.width()).putInt(shape.height());
        out.putInt(shape.depth() > 1 ? shape.depth() : 0).putInt(shape.layers() > 1 ? shape.layers() : 0);
        out.putInt(shape.faces()).putInt(levels.size()).putInt(etc1s ? Ktx2File.BASIS_LZ : 0);
        out.putInt(descriptorAt).putInt(descriptorBytes).putInt(0).putInt(0);
        out.putLong(etc1s ? booksAt : 0).putLong(books.limit());
        // The index lists the largest level first, and the data has it last.
        for (ByteBuffer level : levels) {
            end -= level.limit();
            out.putLong(end).putLong(level.limit()).putLong(etc1s ? 0 : level.limit());
            out.put(end, level, 0, level.limit());
        }
        out.putInt(descriptorBytes).putInt(0).putShort((short) 2).putShort((short) (descriptorBytes - 4));
        // The model, BT.709 primaries and linear transfer; 4 by 4 blocks; the bytes in each plane.
        out.putInt(file.colorModel | 0x010100).putInt(0x0303).putLong(!etc1s ? 16 : samples == 2 ? 0x0808 : 8);
        for (int sample = 0; sample < samples; sample++) {
            int channel = etc1s ? sample * ETC1S_ALPHA : hasAlpha(file) ? UASTC_RGBA : 0;
            out.putShort((short) (sample * 64)).put((byte) (etc1s ? 63 : 127)).put((byte) channel);
            out.putInt(0).putInt(0).putInt(-1);
        }
        out.put(booksAt, books, 0, books.limit());
        return container;
    }

    static boolean hasAlpha(Ktx2File file) {
        if (file.colorModel == Ktx2File.MODEL_ETC1S) return file.channels.size() == 2;
        return file.channels.contains(UASTC_RGBA) || hasGreenInAlpha(file);
    }

    /** Two-channel textures, such as normal maps, are stored as red in the colour and green in alpha. */
    static boolean hasGreenInAlpha(Ktx2File file) {
        return file.channels.equals(file.colorModel == Ktx2File.MODEL_ETC1S ? List.of(3, 4) : List.of(5));
    }

    private static ByteBuffer checkedCodeBooks(Ktx2File file, List<ByteBuffer> levels, boolean alpha) {
        ByteBuffer books = file.globalData();
        ByteBuffer header = Bytes.slice(books, 0, CODE_BOOK_HEADER_BYTES, "the Basis code books");
        long at = CODE_BOOK_HEADER_BYTES;
        for (int level = 0; level < levels.size(); level++) {
            for (int image = 0; image < Ktx2File.images(file.shape.level(level)); image++) {
                ByteBuffer entry = Bytes.slice(books, at, IMAGE_ENTRY_BYTES, "the Basis image table");
                at += IMAGE_ENTRY_BYTES;
                if ((entry.getInt(0) & PREDICTED_FRAME) != 0) {
                    throw new BasaltException("is a Basis video, not a texture");
                }
                if (entry.getInt(8) == 0 || alpha == (entry.getInt(16) == 0)) {
                    throw new BasaltException("has a Basis image whose slices do not fit its format descriptor");
                }
                Bytes.slice(levels.get(level), Bytes.uint32(entry, 4), Bytes.uint32(entry, 8), "a Basis colour slice");
                Bytes.slice(levels.get(level), Bytes.uint32(entry, 12), Bytes.uint32(entry, 16), "a Basis alpha slice");
            }
        }
        if (header.getChar(0) == 0 || header.getChar(2) == 0) throw new BasaltException("has an empty Basis code book");
        // The endpoints, the selectors, the slices' tables, and an extension that nothing uses.
        var sections = new ByteBuffer[4];
        for (int i = 0; i < sections.length; i++) {
            sections[i] = Bytes.slice(books, at, Bytes.uint32(header, 4 + i * 4), "a Basis code book");
            at += sections[i].limit();
        }
        CodeBookReader.check(sections[0], sections[1], header.getChar(2), sections[2]);
        return books.slice(0, (int) at);
    }
}

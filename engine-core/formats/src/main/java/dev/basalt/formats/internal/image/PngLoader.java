package dev.basalt.formats.internal.image;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Loads PNG through stb, which verifies no checksum and inflates without bound. So the chunks are checked here first,
 * and stb is given only those that make the picture.
 */
public final class PngLoader extends ImageLoader {
    private static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

    /** A chunk's length, type and checksum. */
    private static final int FRAME_BYTES = 12;

    public PngLoader() {
        super(SIGNATURE, "png");
    }

    @Override
    protected TextureData decode(LoadContext context, ByteBuffer file) {
        ByteBuffer essential = ByteBuffer.allocate(file.limit()).put(file.slice(0, SIGNATURE.length()));
        var pixelData = new ArrayList<ByteBuffer>();
        ByteBuffer header = null;
        String type = "";
        for (long at = SIGNATURE.length(); !type.equals("IEND"); ) {
            ByteBuffer start = Bytes.slice(file, at, 8, "the next chunk").order(ByteOrder.BIG_ENDIAN);
            type = StandardCharsets.ISO_8859_1
                    .decode(start.slice(4, 4))
                    .toString()
                    .replaceAll("[^A-Za-z]", "?");
            ByteBuffer chunk = Bytes.slice(file, at, Bytes.uint32(start, 0) + FRAME_BYTES, "the " + type + " chunk");
            at += chunk.limit();
            if (Character.isLowerCase(type.charAt(0)) && !type.equals("tRNS")) continue;
            ByteBuffer data = verified(chunk.order(ByteOrder.BIG_ENDIAN), type);
            if (header == null && (!type.equals("IHDR") || data.limit() != 13)) {
                throw new BasaltException("does not start with a valid IHDR chunk");
            }
            if (header == null) header = data;
            if (type.equals("IDAT")) pixelData.add(data);
            essential.put(chunk);
        }
        if (header == null || pixelData.isEmpty()) throw new BasaltException("holds no pixel data");
        checkSize(context, Bytes.uint32(header, 0), Bytes.uint32(header, 4), 1);
        int width = header.getInt(0);
        int height = header.getInt(4);
        TextureFormat format = header.get(8) == 16 ? TextureFormat.RGBA16 : TextureFormat.RGBA8;
        // Each row of each interlacing pass adds a filter byte and may round up by another.
        checkInflatedSize(pixelData, format.byteSize(width, height) + 4L * height + 4096);
        return Stb.decode(context, essential.flip(), width, height, format);
    }

    private static ByteBuffer verified(ByteBuffer chunk, String type) {
        var crc = new CRC32();
        crc.update(chunk.slice(4, chunk.limit() - 8));
        if ((int) crc.getValue() != chunk.getInt(chunk.limit() - 4)) {
            throw new BasaltException("is damaged: the checksum of its " + type + " chunk is wrong");
        }
        return chunk.slice(8, chunk.limit() - FRAME_BYTES);
    }

    private static void checkInflatedSize(List<ByteBuffer> chunks, long most) {
        var inflater = new Inflater();
        byte[] discarded = new byte[1 << 16];
        try {
            for (ByteBuffer chunk : chunks) {
                inflater.setInput(chunk);
                while (inflater.inflate(discarded) > 0) {
                    if (inflater.getBytesWritten() > most) {
                        throw new BasaltException("holds more pixel data than its size allows");
                    }
                }
            }
            if (!inflater.finished()) throw new BasaltException("is truncated: its pixel data ends early");
        } catch (DataFormatException e) {
            throw new BasaltException("has damaged pixel data: " + e.getMessage());
        } finally {
            inflater.end();
        }
    }
}

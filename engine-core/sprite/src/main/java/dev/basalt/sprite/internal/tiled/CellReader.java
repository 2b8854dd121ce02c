package dev.basalt.sprite.internal.tiled;

import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.Tile;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.zstd.Zstd;

/** Decodes a tile layer in any encoding, and sorts its cells into chunks. */
final class CellReader {
    private static final int SIDE = MapLayer.Chunk.SIDE;
    private static final int MAX_PLACE = 1 << 20;

    private final LoadContext file;
    private final IntConsumer used;
    private final Long2ObjectOpenHashMap<int[]> chunks = new Long2ObjectOpenHashMap<>();

    private CellReader(LoadContext file, IntConsumer used) {
        this.file = file;
        this.used = used;
    }

    /** Tells {@code used} of each cell that is not empty. */
    static MapLayer.Cells read(Element layer, int mapWidth, int mapHeight, LoadContext file, IntConsumer used) {
        var reader = new CellReader(file, used);
        Element data = layer.child("data");
        if (data != null) {
            for (Element chunk : data.all("chunk")) {
                reader.block(
                        data,
                        chunk,
                        chunk.integer("x", 0, -MAX_PLACE, MAX_PLACE),
                        chunk.integer("y", 0, -MAX_PLACE, MAX_PLACE),
                        chunk.integer("width", -1, 0, MAX_PLACE),
                        chunk.integer("height", -1, 0, MAX_PLACE));
            }
            if (!data.text.isBlank() || data.child("tile") != null) {
                reader.block(
                        data,
                        data,
                        0,
                        0,
                        layer.integer("width", mapWidth, 0, MAX_PLACE),
                        layer.integer("height", mapHeight, 0, MAX_PLACE));
            }
        }
        return new MapLayer.Cells(reader.chunks.long2ObjectEntrySet().stream()
                .map(entry -> new MapLayer.Chunk(
                        (int) entry.getLongKey(), (int) (entry.getLongKey() >> 32), entry.getValue()))
                .toList());
    }

    private void block(Element data, Element block, int left, int top, int width, int height) {
        long count = (long) width * height;
        AssetLimits.check(count, Math.min(file.limits().texels(), AssetLimits.MAX_ARRAY_BYTES / 8), "cells in a layer");
        file.reserve(4 * count);
        int[] cells = switch (data.oneOf("encoding", "", "csv", "base64")) {
            case "csv" ->
                Pattern.compile(",")
                        .splitAsStream(block.text.strip())
                        .mapToInt(block::cell)
                        .toArray();
            case "base64" -> binary(data, block, (int) count);
            default ->
                block.all("tile").stream()
                        .mapToInt(tile -> tile.cell(tile.text("gid", "0")))
                        .toArray();
        };
        if (cells.length != count) {
            throw block.bad("has " + (cells.length > count ? "more" : cells.length) + " cells, but " + width + "x"
                    + height + " needs " + count);
        }
        for (int i = 0; i < cells.length; i++) {
            if ((cells[i] & Tile.ID) == 0) continue;
            used.accept(cells[i]);
            int column = left + i % width;
            int row = top + i / width;
            long key = (long) (row & -SIDE) << 32 | Integer.toUnsignedLong(column & -SIDE);
            int[] chunk = chunks.get(key);
            if (chunk == null) {
                file.reserve(8L * SIDE * SIDE);
                chunk = new int[SIDE * SIDE];
                chunks.put(key, chunk);
            }
            chunk[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))] = cells[i];
        }
    }

    /** Decodes at most one cell too many, so that no file unpacks to more than it has declared. */
    private static int[] binary(Element data, Element block, int count) {
        String compression = data.oneOf("compression", "", "zlib", "gzip", "zstd");
        byte[] bytes;
        try {
            byte[] packed = Base64.getDecoder().decode(block.text.replaceAll("\\s", ""));
            var stream = new ByteArrayInputStream(packed);
            try (InputStream in = compression.equals("zlib")
                    ? new InflaterInputStream(stream)
                    : compression.equals("gzip") ? new GZIPInputStream(stream) : stream) {
                bytes = compression.equals("zstd") ? zstd(packed, 4 * count + 4) : in.readNBytes(4 * count + 4);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw block.bad(
                    "has damaged " + (compression.isEmpty() ? "base64" : compression) + " data: " + e.getMessage());
        }
        int[] cells = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
        return cells;
    }

    private static byte[] zstd(byte[] packed, int most) throws IOException {
        ByteBuffer from = MemoryUtil.memAlloc(packed.length + 1).put(packed).flip();
        ByteBuffer to = MemoryUtil.memAlloc(most);
        try {
            long size = Zstd.ZSTD_decompress(to, from);
            if (Zstd.ZSTD_isError(size)) throw new IOException(Zstd.ZSTD_getErrorName(size));
            byte[] bytes = new byte[(int) size];
            to.get(bytes);
            return bytes;
        } finally {
            MemoryUtil.memFree(from);
            MemoryUtil.memFree(to);
        }
    }
}

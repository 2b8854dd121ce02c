package dev.basalt.sprite;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterInputStream;

/** Writes an Aseprite file chunk by chunk, from the published description of the format. Colours are 0xRRGGBBAA. */
final class Ase {
    static final int RED = 0xff0000ff;
    static final int GREEN = 0x00ff00ff;
    static final int BLUE = 0x0000ffff;
    static final int VISIBLE = 1;

    private final int width;
    private final int height;
    private final int depth;
    private final List<List<byte[]>> frames = new ArrayList<>();
    private final List<Integer> durations = new ArrayList<>();
    private int flags = 1;

    Ase(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /** A true-colour file, begun with a frame of 100 ms and one layer. */
    static Ase of(int width, int height) {
        return new Ase(width, height, 32).frame(100).layer("paint");
    }

    Ase composingGroups() {
        flags |= 2;
        return this;
    }

    Ase frame(int millis) {
        frames.add(new ArrayList<>());
        durations.add(millis);
        return this;
    }

    Ase layer(String name) {
        return layer(name, VISIBLE, 0, 0, 0, 255);
    }

    Ase layer(String name, int layerFlags, int type, int level, int blend, int opacity) {
        return chunk(0x2004, fields("wwwdwb3sd", layerFlags, type, level, 0, blend, opacity, name, 0));
    }

    Ase cel(int layer, int x, int y, int celWidth, int... colours) {
        return cel(layer, x, y, 0, celWidth, colours.length / celWidth, rgba(colours));
    }

    Ase cel(int layer, int x, int y, int zIndex, int celWidth, int celHeight, byte[] pixels) {
        return chunk(0x2005, fields("wwwbww5ww*", layer, x, y, 255, 2, zIndex, celWidth, celHeight, deflate(pixels)));
    }

    Ase link(int layer, int frame) {
        return chunk(0x2005, fields("wwwbww5w", layer, 0, 0, 255, 1, 0, frame));
    }

    Ase tileset(int side, int... colours) {
        byte[] packed = deflate(rgba(colours));
        return chunk(
                0x2023,
                fields("dddww88sd*", 0, 6, colours.length / (side * side), side, side, "tiles", packed.length, packed));
    }

    Ase tilemap(int layer, int... tiles) {
        byte[] cells = deflate(
                fields("d".repeat(tiles.length), Arrays.stream(tiles).boxed().toArray()));
        return chunk(
                0x2005,
                fields(
                        "wwwbww5wwwdddd55*",
                        layer,
                        0,
                        0,
                        255,
                        3,
                        0,
                        tiles.length,
                        1,
                        32,
                        0x1fffffff,
                        1 << 31,
                        1 << 30,
                        1 << 29,
                        cells));
    }

    Ase tag(String name, int from, int to, SpriteTag.Direction direction, int repeat) {
        return chunk(0x2018, fields("w8wwbw55s", 1, from, to, direction.ordinal(), repeat, name));
    }

    /** Each key is a frame, x, y, width and height; then a centre with flag 1, and a pivot with flag 2. */
    Ase slice(String name, int sliceFlags, int... keys) {
        int perKey = 5 + (sliceFlags & 1) * 4 + (sliceFlags & 2);
        byte[] values =
                fields("d".repeat(keys.length), Arrays.stream(keys).boxed().toArray());
        return chunk(0x2022, fields("dd4s*", keys.length / perKey, sliceFlags, name, values));
    }

    Ase text(String text) {
        return chunk(0x2020, fields("ds", 1, text));
    }

    Ase chunk(int type, byte[] data) {
        frames.get(frames.size() - 1).add(fields("dw*", data.length + 6, type, data));
        return this;
    }

    byte[] bytes() {
        var body = new ByteArrayOutputStream();
        for (int i = 0; i < frames.size(); i++) {
            List<byte[]> chunks = frames.get(i);
            int size = 16 + chunks.stream().mapToInt(chunk -> chunk.length).sum();
            body.writeBytes(fields("dwww2d", size, 0xF1FA, chunks.size(), durations.get(i), chunks.size()));
            chunks.forEach(body::writeBytes);
        }
        return fields(
                "dwwwwwd**",
                128 + body.size(),
                0xA5E0,
                frames.size(),
                width,
                height,
                depth,
                flags,
                new byte[110],
                body.toByteArray());
    }

    /** In a layout b, w and d are 1, 2 and 4 bytes, s is a string, * is bytes, and a digit is that many zeros. */
    static byte[] fields(String layout, Object... values) {
        var out = new ByteArrayOutputStream();
        int next = 0;
        for (char kind : layout.toCharArray()) {
            if (Character.isDigit(kind)) {
                out.writeBytes(new byte[kind - '0']);
            } else if (kind == '*') {
                out.writeBytes((byte[]) values[next++]);
            } else if (kind == 's') {
                byte[] text = ((String) values[next++]).getBytes(StandardCharsets.UTF_8);
                out.writeBytes(fields("w*", text.length, text));
            } else {
                int value = (Integer) values[next++];
                for (int i = 0; i < 1 << "bwd".indexOf(kind); i++) out.write(value >> (8 * i));
            }
        }
        return out.toByteArray();
    }

    static byte[] rgba(int... colours) {
        ByteBuffer bytes = ByteBuffer.allocate(colours.length * 4);
        bytes.asIntBuffer().put(colours);
        return bytes.array();
    }

    static byte[] deflate(byte[] raw) {
        try (var in = new DeflaterInputStream(new ByteArrayInputStream(raw))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

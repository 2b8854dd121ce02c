package dev.basalt.examples.lantern.art;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;

/** Writes pictures as an Aseprite file, with layers for paint and, if it is lit, for glow and normals. */
final class Sheet {
    private final List<Picture> frames = new ArrayList<>();
    private final List<Integer> durations = new ArrayList<>();
    private final Map<Integer, String> cues = new HashMap<>();
    private final List<byte[]> tags = new ArrayList<>();
    private final List<byte[]> slices = new ArrayList<>();
    private boolean lit = true;
    private int tile = Integer.MAX_VALUE;

    static Sheet still(Picture picture) {
        var sheet = new Sheet();
        sheet.frames.add(picture);
        sheet.durations.add(100);
        return sheet;
    }

    Sheet unlit() {
        lit = false;
        return this;
    }

    Sheet tiled(int side) {
        tile = side;
        return this;
    }

    /** Adds frames under a tag, which loops or plays once. */
    Sheet tag(String name, int count, int millis, boolean loops, IntFunction<Picture> frame) {
        tags.add(fields(
                shorts(frames.size(), frames.size() + count - 1),
                new byte[1],
                shorts(loops ? 0 : 1),
                new byte[10],
                text(name)));
        for (int i = 0; i < count; i++) {
            frames.add(frame.apply(i));
            durations.add(millis);
        }
        return this;
    }

    Sheet cue(int frame, String name) {
        cues.put(frame, name);
        return this;
    }

    /** Each key is a frame, x, y, width and height. */
    Sheet slice(String name, int... keys) {
        slices.add(chunk(0x2022, ints(keys.length / 5, 0, 0), text(name), ints(keys)));
        return this;
    }

    /** Adds a slice with one key, followed by the centre or the pivot that its flags announce. */
    void slice(String name, int flags, int[] key, int[] extra) {
        slices.add(chunk(0x2022, ints(1, flags, 0), text(name), ints(key), ints(extra)));
    }

    byte[] bytes() {
        var body = new ByteArrayOutputStream();
        for (int i = 0; i < frames.size(); i++) {
            Picture picture = frames.get(i);
            List<byte[]> chunks = new ArrayList<>();
            if (i == 0) {
                for (String name : lit ? List.of("paint", "glow", "normals") : List.of("paint")) {
                    chunks.add(chunk(
                            0x2004, shorts(name.equals("normals") ? 2 : 3, 0, 0, 0, 0, 0), ints(255), text(name)));
                }
                if (!tags.isEmpty()) {
                    chunks.add(chunk(0x2018, shorts(tags.size()), new byte[8], fields(tags.toArray(byte[][]::new))));
                }
            }
            chunks.add(cel(0, picture, at -> picture.colours[at]));
            if (cues.containsKey(i)) chunks.add(chunk(0x2020, ints(1), text(cues.getOrDefault(i, ""))));
            if (lit) {
                chunks.add(cel(1, picture, at -> picture.glows[at] ? picture.colours[at] : 0));
                chunks.add(cel(
                        2,
                        picture,
                        at -> picture.colours[at] == 0
                                ? 0
                                : picture.normal(at % picture.width, at / picture.width, tile)));
            }
            if (i == 0) chunks.addAll(slices);
            byte[] content = fields(chunks.toArray(byte[][]::new));
            body.writeBytes(fields(
                    ints(16 + content.length),
                    shorts(0xF1FA, chunks.size(), durations.get(i), 0),
                    ints(chunks.size()),
                    content));
        }
        Picture first = frames.get(0);
        return fields(
                ints(128 + body.size()),
                shorts(0xA5E0, frames.size(), first.width, first.height, 32),
                ints(1),
                new byte[110],
                body.toByteArray());
    }

    private static byte[] cel(int layer, Picture picture, IntUnaryOperator colourAt) {
        int[] pixels = IntStream.range(0, picture.colours.length)
                .map(colourAt)
                .map(rgb -> rgb == 0 ? 0 : Integer.reverseBytes(rgb << 8 | 0xff))
                .toArray();
        try (var packed = new DeflaterInputStream(new ByteArrayInputStream(ints(pixels)))) {
            return chunk(
                    0x2005,
                    shorts(layer, 0, 0),
                    new byte[] {-1},
                    shorts(2, 0),
                    new byte[5],
                    shorts(picture.width, picture.height),
                    packed.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] chunk(int type, byte[]... parts) {
        byte[] content = fields(parts);
        return fields(ints(6 + content.length), shorts(type), content);
    }

    private static byte[] fields(byte[]... parts) {
        var out = new ByteArrayOutputStream();
        for (byte[] part : parts) out.writeBytes(part);
        return out.toByteArray();
    }

    private static byte[] text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return fields(shorts(bytes.length), bytes);
    }

    private static byte[] shorts(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int value : values) bytes.putShort((short) value);
        return bytes.array();
    }

    private static byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }
}

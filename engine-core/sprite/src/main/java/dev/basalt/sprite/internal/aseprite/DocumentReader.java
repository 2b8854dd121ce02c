package dev.basalt.sprite.internal.aseprite;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.SpriteSlice;
import dev.basalt.sprite.SpriteTag;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Parses the chunks of an Aseprite file. Those that change no pixel, tag or slice are skipped. */
final class DocumentReader {
    static final int MAGIC = 0xA5E0;
    static final int MAX_SIDE = 8192;

    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int HEADER_BYTES = 128;
    private static final int MAX_GROUP_DEPTH = 64;
    private static final int MAX_SLICE_EXTENT = 1 << 20;

    /** Deflate cannot do better, so a larger claim is refused before memory is taken for it. */
    private static final int BEST_RATIO = 1032;

    private final LoadContext context;
    private final Document document = new Document();
    private final List<Integer> openGroups = new ArrayList<>();

    /** Who the next user data chunks belong to. */
    private final ArrayDeque<Consumer<String>> awaitingText = new ArrayDeque<>();

    private SortedMap<Integer, Document.Cel> cels = new TreeMap<>();
    private int[] palette = new int[256];
    private boolean hasNewPalette;
    private boolean layersHaveOpacity;
    private int frameCount;
    private int defaultMillis;
    private long objects;

    private DocumentReader(LoadContext context) {
        this.context = context;
    }

    static Document read(LoadContext context) {
        var reader = new DocumentReader(context);
        var file = new Cursor(context.bytes(), "the file");
        reader.header(new Cursor(file.take(HEADER_BYTES), "the header"));
        for (int i = 1; i <= reader.frameCount; i++) {
            reader.frame(new Cursor(file.take(file.u32() - 4), "frame " + i), i);
        }
        return reader.document;
    }

    private void header(Cursor in) {
        in.skip(4);
        if (in.u16() != MAGIC) throw new BasaltException("is not an Aseprite file");
        frameCount = in.u16();
        document.width = in.u16();
        document.height = in.u16();
        int depth = in.u16();
        int flags = in.i32();
        defaultMillis = in.u16();
        in.skip(8);
        document.transparentIndex = in.u8();
        if (depth != 8 && depth != 16 && depth != 32) {
            throw new BasaltException("has " + depth + " bits to a pixel, but only 8, 16 and 32 exist");
        }
        if (frameCount == 0 || document.width == 0 || document.height == 0) {
            throw new BasaltException("has no frames, or a canvas with no pixels");
        }
        AssetLimits.check(Math.max(document.width, document.height), MAX_SIDE, "pixels along a side");
        AssetLimits.check(
                (long) document.width * document.height, context.limits().texels(), "pixels");
        document.pixelBytes = depth / 8;
        layersHaveOpacity = (flags & 1) != 0;
        document.composesGroups = (flags & 2) != 0;
    }

    private void frame(Cursor in, int number) {
        if (in.u16() != FRAME_MAGIC) throw new BasaltException("frame " + number + " is damaged");
        int shortCount = in.u16();
        int millis = in.u16();
        in.skip(2);
        long longCount = in.u32();
        cels = new TreeMap<>();
        context.reserve(palette.length * 4L);
        palette = palette.clone();
        for (long i = longCount == 0 ? shortCount : longCount; i > 0; i--) {
            count(1);
            chunk(new Cursor(in.take(in.u32() - 4), "a chunk of frame " + number));
        }
        document.frames.add(new Document.Frame(Math.max(1, millis > 0 ? millis : defaultMillis), cels, palette));
    }

    private void chunk(Cursor in) {
        int type = in.u16();
        // A cel's precise bounds stand between it and its user data.
        if (type != 0x2020 && type != 0x2006) awaitingText.clear();
        switch (type) {
            case 0x0004 -> oldPalette(in, 255);
            case 0x0011 -> oldPalette(in, 63);
            case 0x2004 -> layer(in);
            case 0x2005 -> cel(in);
            case 0x2018 -> tags(in);
            case 0x2019 -> palette(in);
            case 0x2020 -> userData(in);
            case 0x2022 -> slice(in);
            case 0x2023 -> tileset(in);
            default -> {}
        }
    }

    private void oldPalette(Cursor in, int full) {
        if (hasNewPalette) return;
        int index = 0;
        for (int packets = in.u16(); packets > 0; packets--) {
            index += in.u8();
            int count = in.u8();
            for (int i = count == 0 ? 256 : count; i > 0; i--, index++) {
                int colour = Pixels.pack(widen(in.u8(), full), widen(in.u8(), full), widen(in.u8(), full), 255);
                if (index < palette.length) palette[index] = colour;
            }
        }
    }

    private static int widen(int value, int full) {
        return full == 255 ? value : (value << 2 | value >> 4) & 0xff;
    }

    private void palette(Cursor in) {
        hasNewPalette = true;
        in.skip(4);
        long first = in.u32();
        long last = in.u32();
        in.skip(8);
        for (long index = first; index <= last; index++) {
            boolean named = (in.u16() & 1) != 0;
            int colour = in.i32();
            if (named) in.skip(in.u16());
            if (index < palette.length) palette[(int) index] = colour;
        }
    }

    private void layer(Cursor in) {
        int flags = in.u16();
        int type = in.u16();
        int level = in.u16();
        in.skip(4);
        int mode = in.u16();
        int opacity = in.u8();
        in.skip(3);
        String name = in.text();
        if (type > 2) throw new BasaltException("the layer '" + name + "' is of the unknown type " + type);
        if (level > openGroups.size()) {
            throw new BasaltException("the layer '" + name + "' is inside a group that does not exist");
        }
        AssetLimits.check(level, MAX_GROUP_DEPTH, "groups inside one another");
        openGroups.subList(level, openGroups.size()).clear();
        int parent = level == 0 ? -1 : openGroups.get(level - 1);
        Document.Layer around = parent < 0 ? null : document.layers.get(parent);
        Document.Role role = switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "normal", "normals" -> Document.Role.NORMALS;
            case "glow" -> Document.Role.GLOW;
            default -> around == null ? Document.Role.COLOUR : around.role();
        };
        // Artists hide the normal map while they paint, so the eye of its outermost layer does not count.
        boolean beginsNormals = role == Document.Role.NORMALS && (around == null || around.role() != role);
        boolean reference = (flags & 64) != 0;
        boolean shown = ((flags & 1) != 0 || beginsNormals) && !reference && (around == null || around.shown());
        boolean background = (flags & 8) != 0;
        boolean plain = background || (type == 1 && !document.composesGroups);
        if (type == 1) openGroups.add(document.layers.size());
        document.layers.add(new Document.Layer(
                parent,
                type == 1,
                shown,
                background,
                role,
                plain ? Blend.NORMAL : Blend.of(mode, name),
                plain || !layersHaveOpacity ? 255 : opacity,
                type == 2 ? in.i32() : -1));
    }

    private void cel(Cursor in) {
        int layer = in.u16();
        int x = in.i16();
        int y = in.i16();
        int opacity = in.u8();
        int type = in.u16();
        int zIndex = in.i16();
        in.skip(5);
        if (layer >= document.layers.size() || document.layers.get(layer).group()) {
            throw new BasaltException("a cel is on layer " + layer + ", which is missing or a group");
        }
        Document.Cel source = type == 1 ? linked(in.u16(), layer) : null;
        var cel = new Document.Cel(layer, x, y, opacity, zIndex, source != null ? source.grid : grid(in, type));
        if (source != null) cel.text = source.text;
        cels.put(layer, cel);
        awaitingText.add(text -> cel.text = text);
    }

    private Document.Cel linked(int frame, int layer) {
        Document.Cel source = frame < document.frames.size()
                ? document.frames.get(frame).cels().get(layer)
                : null;
        if (source == null) {
            throw new BasaltException(
                    "a cel is linked to frame " + (frame + 1) + ", which has no earlier cel on its layer");
        }
        return source;
    }

    private Document.Grid grid(Cursor in, int type) {
        if (type > 3) throw new BasaltException("a cel is of the unknown type " + type);
        int width = in.u16();
        int height = in.u16();
        int cellBytes = document.pixelBytes;
        Document.TileMasks masks = null;
        if (type == 3) {
            int bits = in.u16();
            if (bits != 8 && bits != 16 && bits != 32) {
                throw new BasaltException("a tilemap has " + bits + " bits to a tile");
            }
            cellBytes = bits / 8;
            masks = new Document.TileMasks(in.i32(), in.i32(), in.i32(), in.i32());
            in.skip(10);
        }
        long count = (long) width * height;
        if (type != 0) {
            return new Document.Grid(
                    width, height, cellBytes, inflate(in.take(in.remaining()), count, cellBytes), masks);
        }
        ByteBuffer raw = in.take(count * cellBytes);
        byte[] cells = allocate(count, cellBytes);
        raw.get(cells);
        return new Document.Grid(width, height, cellBytes, cells, null);
    }

    private void tileset(Cursor in) {
        int id = in.i32();
        int flags = in.i32();
        long tiles = in.u32();
        int width = in.u16();
        int height = in.u16();
        in.skip(16);
        String name = in.text();
        if ((flags & 1) != 0) in.skip(8);
        if ((flags & 2) == 0) {
            if ((flags & 1) == 0) return;
            throw new BasaltException("the tileset '" + name + "' is kept in another file; embed it in Aseprite");
        }
        if (width == 0 || height == 0) throw new BasaltException("the tileset '" + name + "' has tiles with no pixels");
        AssetLimits.check(tiles, context.limits().objects(), "tiles in a tileset");
        byte[] pixels = inflate(in.take(in.u32()), tiles * width * height, document.pixelBytes);
        document.tilesets.put(id, new Document.Tileset(width, height, (int) tiles, pixels));
    }

    private void tags(Cursor in) {
        int count = in.u16();
        count(count);
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int from = in.u16();
            int to = in.u16();
            int direction = in.u8();
            int repeat = in.u16();
            in.skip(10);
            String name = in.text();
            if (from > to || from >= frameCount) {
                throw new BasaltException(
                        "the tag '" + name + "' covers frames " + (from + 1) + " to " + (to + 1) + " of " + frameCount);
            }
            if (to >= frameCount) context.warn("the tag '" + name + "' goes beyond the last frame, and is cut short");
            SpriteTag.Direction[] directions = SpriteTag.Direction.values();
            var tag = new Document.Named<>(
                    name,
                    new Document.Range(
                            from,
                            Math.min(to, frameCount - 1),
                            directions[direction < directions.length ? direction : 0],
                            repeat));
            document.tags.add(tag);
            awaitingText.add(text -> tag.text = text);
        }
    }

    private void slice(Cursor in) {
        long count = in.u32();
        count(count);
        int flags = in.i32();
        in.skip(4);
        var slice = new Document.Named<List<SpriteSlice.Key>>(in.text(), new ArrayList<>());
        for (long i = 0; i < count; i++) {
            int frame = (int) Math.min(in.u32(), Integer.MAX_VALUE);
            PixelRect bounds = rectangle(in);
            PixelRect center = (flags & 1) != 0 ? rectangle(in) : null;
            SpriteSlice.Pivot pivot = (flags & 2) != 0 ? new SpriteSlice.Pivot(extent(in), extent(in)) : null;
            slice.value.add(
                    new SpriteSlice.Key(frame, bounds, center == null || center.isEmpty() ? null : center, pivot));
        }
        slice.value.sort(Comparator.comparingInt(SpriteSlice.Key::frame));
        document.slices.add(slice);
        awaitingText.add(text -> slice.text = text);
    }

    private static PixelRect rectangle(Cursor in) {
        return new PixelRect(extent(in), extent(in), extent(in), extent(in));
    }

    private static int extent(Cursor in) {
        int value = in.i32();
        AssetLimits.check(Math.abs((long) value), MAX_SLICE_EXTENT, "pixels in a slice's place or size");
        return value;
    }

    private void userData(Cursor in) {
        Consumer<String> owner = awaitingText.poll();
        if (owner != null && (in.i32() & 1) != 0) owner.accept(in.text());
    }

    private void count(long more) {
        objects += more;
        AssetLimits.check(objects, context.limits().objects(), "chunks, tags and slice keys");
    }

    private byte[] allocate(long cells, int cellBytes) {
        AssetLimits.check(cells, context.limits().texels(), "pixels in a cel or a tileset");
        AssetLimits.check(cells * cellBytes, AssetLimits.MAX_ARRAY_BYTES, "bytes in a cel or a tileset");
        context.reserve(cells * cellBytes);
        return new byte[(int) (cells * cellBytes)];
    }

    private byte[] inflate(ByteBuffer packed, long cells, int cellBytes) {
        if (cells * cellBytes > (long) packed.remaining() * BEST_RATIO) throw tooFewPixels();
        byte[] out = allocate(cells, cellBytes);
        var inflater = new Inflater();
        try {
            inflater.setInput(packed);
            for (int done = 0; done < out.length; ) {
                int count = inflater.inflate(out, done, out.length - done);
                if (count == 0) throw tooFewPixels();
                done += count;
            }
            return out;
        } catch (DataFormatException e) {
            throw new BasaltException(
                    "has damaged compressed pixels in frame " + (document.frames.size() + 1) + ": " + e.getMessage());
        } finally {
            inflater.end();
        }
    }

    private BasaltException tooFewPixels() {
        return new BasaltException("has fewer pixels than its sizes say in frame " + (document.frames.size() + 1)
                + "; the file is truncated or damaged");
    }
}

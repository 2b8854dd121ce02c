package dev.basalt.asset;

import dev.basalt.asset.internal.Texels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * An immutable image with its mip levels. A level holds its layers, then within each the six faces of a cube (+X, -X,
 * +Y, -Y, +Z, -Z) or the slices of a volume, then rows from the top, with no padding.
 *
 * <pre>{@code
 * Asset<TextureData> board = assets.add("board", TextureData.of(8, 8, (x, y) -> (x + y) % 2 == 0 ? Color.WHITE : Color.BLACK));
 * }</pre>
 */
public final class TextureData {
    /**
     * The size of the largest level. {@code faces} is 6 for a cube map, else 1; {@code depth} is above 1 for a volume.
     */
    public record Shape(int width, int height, int depth, int layers, int faces) {
        /** Checks that the sizes describe an image, an array, a cube map or a volume. */
        public Shape {
            if (width < 1 || height < 1 || depth < 1 || layers < 1) {
                throw new IllegalArgumentException("a texture's width, height, depth and layers must be at least 1");
            }
            if (faces != 1 && (faces != 6 || width != height || depth != 1)) {
                throw new IllegalArgumentException("a texture has 1 face, or 6 flat and square ones");
            }
        }

        /** Returns the shape of a plain image. */
        public static Shape of(int width, int height) {
            return new Shape(width, height, 1, 1, 1);
        }

        /** Returns the shape of a mip level. */
        public Shape level(int level) {
            return new Shape(
                    Math.max(1, width >> level),
                    Math.max(1, height >> level),
                    Math.max(1, depth >> level),
                    layers,
                    faces);
        }

        /** Returns the number of levels in a full mip chain. */
        public int maxLevels() {
            return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, Math.max(height, depth)));
        }

        /** Returns the bytes that one level of this shape takes. */
        public long byteSize(TextureFormat format) {
            return Math.multiplyExact(format.byteSize(width, height), (long) depth * layers * faces);
        }
    }

    /** Gives the colour of each texel of a new texture. */
    @FunctionalInterface
    public interface Painter {
        /** Returns the colour at a column and a row, counted from the top left. */
        Color at(int x, int y);
    }

    private final TextureFormat format;
    private final Shape shape;
    private final byte[][] levels;

    private TextureData(TextureFormat format, Shape shape, byte[][] levels) {
        this.format = format;
        this.shape = shape;
        this.levels = levels;
    }

    /** Returns an image painted texel by texel, stored as sRGB. */
    public static TextureData of(int width, int height, Painter painter) {
        var texels = ByteBuffer.allocate(Math.toIntExact(Shape.of(width, height).byteSize(TextureFormat.RGBA8)));
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Color color = painter.at(x, y);
                texels.putInt(color.toSrgb() << 8 | Math.round(Math.max(0, Math.min(1, color.a())) * 255));
            }
        }
        return new TextureData(TextureFormat.RGBA8, Shape.of(width, height), new byte[][] {texels.array()});
    }

    /** Returns an image from a copy of red, green, blue and alpha bytes. */
    public static TextureData rgba8(int width, int height, byte[] texels) {
        return of(TextureFormat.RGBA8, Shape.of(width, height), List.of(ByteBuffer.wrap(texels)));
    }

    /** Returns a texture of any kind from a copy of its levels, largest first. */
    public static TextureData of(TextureFormat format, Shape shape, List<ByteBuffer> levels) {
        if (levels.isEmpty() || levels.size() > shape.maxLevels()) {
            throw new IllegalArgumentException(
                    "a texture of this size has 1 to " + shape.maxLevels() + " levels, not " + levels.size());
        }
        byte[][] copies = new byte[levels.size()][];
        for (int i = 0; i < copies.length; i++) {
            ByteBuffer level = levels.get(i);
            long expected = shape.level(i).byteSize(format);
            if (level.remaining() != expected) {
                throw new IllegalArgumentException(
                        "level " + i + " has " + level.remaining() + " bytes, but its size needs " + expected);
            }
            copies[i] = new byte[level.remaining()];
            level.get(level.position(), copies[i]);
        }
        return new TextureData(format, shape, copies);
    }

    /** Returns how the texels are stored. */
    public TextureFormat format() {
        return format;
    }

    /** Returns the size of the largest level. */
    public Shape shape() {
        return shape;
    }

    /** Returns the width of the largest level. */
    public int width() {
        return shape.width();
    }

    /** Returns the height of the largest level. */
    public int height() {
        return shape.height();
    }

    /** Returns the number of stored levels. With one, the renderer makes the others where it can. */
    public int levelCount() {
        return levels.length;
    }

    /** Returns a new read-only, little-endian view of a level. */
    public ByteBuffer level(int level) {
        return ByteBuffer.wrap(levels[level]).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Returns one stored channel (0 is red, 3 is alpha) of the first image, with no colour conversion. Integer formats
     * give 0 to 1.
     *
     * @throws IllegalStateException if the format is compressed
     */
    public float channel(int x, int y, int channel) {
        if (x < 0 || x >= width() || y < 0 || y >= height() || channel < 0 || channel > 3) {
            throw new IndexOutOfBoundsException("no channel " + channel + " at " + x + ", " + y);
        }
        return Texels.channel(format, levels[0], (y * width() + x) * 4 + channel);
    }

    /**
     * Returns this texture with 8-bit channels, clamped and with no colour conversion. {@link TextureFormat#RGBA16} has
     * no sRGB form on a device, so it needs this before use as colour.
     *
     * @throws IllegalStateException if the format is compressed
     */
    public TextureData toRgba8() {
        if (format == TextureFormat.RGBA8) return this;
        byte[][] converted = new byte[levels.length][];
        for (int level = 0; level < levels.length; level++) {
            byte[] bytes = new byte[Math.toIntExact(shape.level(level).byteSize(TextureFormat.RGBA8))];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) Math.round(Math.max(0, Math.min(1, Texels.channel(format, levels[level], i))) * 255);
            }
            converted[level] = bytes;
        }
        return new TextureData(TextureFormat.RGBA8, shape, converted);
    }

    /** Returns the memory that all levels take, in bytes. */
    public long byteSize() {
        long size = 0;
        for (byte[] level : levels) size += level.length;
        return size;
    }
}

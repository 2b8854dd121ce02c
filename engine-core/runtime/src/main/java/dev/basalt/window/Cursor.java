package dev.basalt.window;

import dev.basalt.asset.TextureData;
import java.nio.ByteBuffer;

/** What the mouse cursor looks like. */
public sealed interface Cursor {
    /** The desktop's own cursors. One that it lacks shows as the arrow. */
    enum Shape implements Cursor {
        ARROW,
        HAND,
        TEXT,
        CROSSHAIR,
        RESIZE_HORIZONTAL,
        RESIZE_VERTICAL,
        MOVE,
        NOT_ALLOWED,
        HIDDEN
    }

    /**
     * A picture that the desktop moves, so it follows the mouse whatever the frame rate.
     *
     * @param hotX with {@code hotY}, the texel that points, from the top left
     */
    record Picture(TextureData image, int hotX, int hotY) implements Cursor {
        /** The longest side that every desktop accepts. */
        public static final int MAX_SIZE = 256;

        /** Checks the size and the hot spot. */
        public Picture {
            int width = image.width(), height = image.height();
            if (image.format().compressed() || Math.max(width, height) > MAX_SIZE) {
                throw new IllegalArgumentException("A cursor is an uncompressed image of at most " + MAX_SIZE
                        + " pixels a side, not " + image.format() + " of " + width + "x" + height);
            }
            if (hotX < 0 || hotY < 0 || hotX >= width || hotY >= height) {
                throw new IllegalArgumentException(
                        "The hot spot " + hotX + ", " + hotY + " is outside a cursor of " + width + "x" + height);
            }
        }

        /** Returns this cursor with each texel as a block, as large as asked for or as {@link #MAX_SIZE} allows. */
        public Picture enlarged(int factor) {
            int times = Math.min(factor, MAX_SIZE / Math.max(image.width(), image.height()));
            if (times <= 1) return this;
            int width = image.width() * times, height = image.height() * times;
            ByteBuffer source = image.toRgba8().level(0);
            byte[] texels = new byte[width * height * 4];
            for (int i = 0; i < width * height; i++) {
                source.get(4 * (i / width / times * image.width() + i % width / times), texels, 4 * i, 4);
            }
            return new Picture(TextureData.rgba8(width, height, texels), hotX * times, hotY * times);
        }
    }
}

package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named rectangle of a sprite, which may change from frame to frame.
 *
 * @param asset this slice's own handle
 * @param text its user data, or an empty string
 * @param keys in the order of their frames
 */
public record SpriteSlice(Asset<SpriteSlice> asset, String name, String text, List<Key> keys) {
    /** A point in pixels from the top left of a slice. */
    public record Pivot(int x, int y) {}

    /**
     * The slice from one frame until the next key.
     *
     * @param bounds its place on the sprite's canvas
     * @param center the part of a nine-patch that stretches, from the slice's top left
     */
    public record Key(
            int frame,
            PixelRect bounds,
            @Nullable PixelRect center,
            @Nullable Pivot pivot) {}

    /** Copies the keys. */
    public SpriteSlice {
        keys = List.copyOf(keys);
    }

    /** Returns the key that holds in a frame, or null if the slice has not begun or is empty there. */
    public @Nullable Key at(int frame) {
        for (int i = keys.size() - 1; i >= 0; i--) {
            Key key = keys.get(i);
            if (key.frame <= frame) return key.bounds.isEmpty() ? null : key;
        }
        return null;
    }
}

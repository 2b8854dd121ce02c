package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;

/**
 * Makes a sprite show one slice of its frame, at a size in pixels. A nine-patch keeps its corners and stretches the
 * rest. The slice's pivot, or else its bottom centre, stands at the entity's position.
 *
 * @param width 0 for the slice's own
 * @param height 0 for the slice's own
 */
@Component(value = "basalt.sprite-patch", requires = Sprite.class)
public record SpritePatch(Asset<SpriteSlice> slice, int width, int height) {
    /** Returns a slice at its own size. */
    public static SpritePatch of(Asset<SpriteSlice> slice) {
        return new SpritePatch(slice, 0, 0);
    }
}

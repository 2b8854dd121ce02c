package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Shows a frame of a sheet, with the frame's pivot at its entity's position. It has the colours that the artist chose
 * unless the entity is also {@link Lit}.
 *
 * <p>Sprites are drawn by rising layer, then from far to near, then by rising order. Ties keep one order for as long as
 * the entities live. Meshes hide sprites by depth alone.
 *
 * @param sheet null shows nothing
 * @param frame from 0; one beyond the sheet shows its last
 * @param tint multiplies colour and opacity
 * @param flipX mirrors it, with its hitboxes, about the pivot
 */
@Component(value = "basalt.sprite", requires = Transform.class)
public record Sprite(
        @Nullable Asset<SpriteSheet> sheet,
        int frame,
        @Checked(min = 0) Color tint,
        boolean flipX,
        boolean flipY,
        Facing facing,
        int layer,
        int order) {
    /** Makes one with no sheet, for a {@link SpriteAnimation} to fill in. */
    public Sprite() {
        this(null, 0, Color.WHITE, false, false, Facing.UPRIGHT, 0, 0);
    }

    /** Returns a sheet's first frame. */
    public static Sprite of(Asset<SpriteSheet> sheet) {
        return new Sprite(sheet, 0, Color.WHITE, false, false, Facing.UPRIGHT, 0, 0);
    }

    /** Returns this sprite with another frame. */
    public Sprite frame(int other) {
        return new Sprite(sheet, other, tint, flipX, flipY, facing, layer, order);
    }

    /** Returns this sprite with another tint. */
    public Sprite tint(Color other) {
        return new Sprite(sheet, frame, other, flipX, flipY, facing, layer, order);
    }

    /** Returns this sprite mirrored from left to right, or not. */
    public Sprite flipX(boolean mirrored) {
        return new Sprite(sheet, frame, tint, mirrored, flipY, facing, layer, order);
    }

    /** Returns this sprite upside down, or not. */
    public Sprite flipY(boolean mirrored) {
        return new Sprite(sheet, frame, tint, flipX, mirrored, facing, layer, order);
    }

    /** Returns this sprite standing another way. */
    public Sprite facing(Facing other) {
        return new Sprite(sheet, frame, tint, flipX, flipY, other, layer, order);
    }

    /** Returns this sprite in another layer, from -32,768 to 32,767. */
    public Sprite layer(int other) {
        return new Sprite(sheet, frame, tint, flipX, flipY, facing, other, order);
    }

    /** Returns this sprite with another order among those at its depth, from -32,768 to 32,767. */
    public Sprite order(int other) {
        return new Sprite(sheet, frame, tint, flipX, flipY, facing, layer, other);
    }
}

package dev.basalt.sprite;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;

/**
 * Makes the slices of a sprite's current frame into boxes that report when they meet another entity's. They lie in the
 * entity's XY plane and follow its place, scale, turn about Z and flips. A slice called {@code pivot} is no box.
 *
 * @param layers a bit for each kind of thing that this is
 * @param mask a bit for each kind that this entity is told of
 * @param depth how thick the boxes are along Z, in metres
 */
@Component(value = "basalt.hitboxes", requires = Sprite.class)
public record Hitboxes(
        int layers, int mask, @Checked(min = 0) float depth) {
    /** Makes boxes in the first layer that are told of all others, and are a metre thick. */
    public Hitboxes() {
        this(1, -1, 1);
    }

    /** Returns boxes that are a metre thick. */
    public static Hitboxes of(int layers, int mask) {
        return new Hitboxes(layers, mask, 1);
    }
}

package dev.basalt.sprite;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;

/**
 * Makes a sprite seem nearer or farther as the camera pans, and can repeat it to fill the view. It is at its own place
 * when the camera looks at the origin. Hitboxes are not moved.
 *
 * @param x how fast it passes from side to side: 1 like the world, 0 not at all
 * @param y how fast it passes up and down
 */
@Component(value = "basalt.parallax", requires = Sprite.class)
public record Parallax(@Checked float x, @Checked float y, boolean repeatX, boolean repeatY) {
    /** Makes one that changes nothing. */
    public Parallax() {
        this(1, 1, false, false);
    }

    /** Returns one that does not repeat. */
    public static Parallax of(float x, float y) {
        return new Parallax(x, y, false, false);
    }

    /** Returns this with the sheet's canvas repeated from side to side, from top to bottom, or both. */
    public Parallax repeating(boolean across, boolean down) {
        return new Parallax(x, y, across, down);
    }
}

package dev.basalt.ai;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * Makes an entity one that {@link Senses} can see.
 *
 * @param groups one bit for each group that it is in, such as a team; with none it is hidden
 * @param height how far above its position the point is that has to be in view, in metres
 * @param visibility multiplies the range from which it is seen, for one who crouches or stands in the dark
 */
@Component(value = "basalt.noticeable", requires = Transform.class)
public record Noticeable(
        int groups,
        @Checked float height,
        @Checked(min = 0, max = 1) float visibility) {
    /** Creates one in group 1 that is seen by its position. */
    public Noticeable() {
        this(1, 0, 1);
    }

    /** Returns a copy that is in these groups. */
    public Noticeable groups(int bits) {
        return new Noticeable(bits, height, visibility);
    }

    /** Returns a copy that is seen by a point this far above its position. */
    public Noticeable height(float metres) {
        return new Noticeable(groups, metres, visibility);
    }
}

package dev.basalt.ai;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import org.joml.Vector3fc;

/**
 * Something for {@link Senses} to hear, in the same tick's {@code LATE_UPDATE}. It plays no sound.
 *
 * @param source who is remembered as having made it, or {@link Entities#NONE}
 * @param position where it was made
 * @param range how far it carries, in metres
 * @param groups the groups that it counts as coming from
 */
@Event("basalt.noise-made")
public record NoiseMade(@EntityRef long source, Vector3fc position, float range, int groups) {
    /** Refuses a position or a range that is not finite. */
    public NoiseMade {
        if (!position.isFinite() || !(range >= 0 && Float.isFinite(range))) {
            throw new IllegalArgumentException("A noise cannot carry " + range + " m from (" + position.x() + ", "
                    + position.y() + ", " + position.z() + ")");
        }
    }

    /** Creates a noise from group 1. */
    public NoiseMade(long source, Vector3fc position, float range) {
        this(source, position, range, 1);
    }
}

package dev.basalt.ai;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;

/**
 * Lets an entity see what is {@link Noticeable} and hear each {@link NoiseMade}. What it has noticed is in its {@link
 * Awareness}. It looks along its own -Z.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 0, 0), new Senses().sight(20, Maths.radians(120)).eyeHeight(1.6f));
 * }</pre>
 *
 * @param sightRange how far it sees, in metres
 * @param fieldOfView the whole angle of its cone of sight, in radians; 2π sees all round
 * @param eyeHeight how far its eyes and ears are above its position, in metres
 * @param hearing multiplies the range of each noise; 0 is deaf
 * @param muffling multiplies that range again when a collider is in the way
 * @param memory the seconds in which a trace fades from full strength to nothing
 * @param groups it notices what has a group among these bits
 * @param blockedBy the layers of the colliders that block sight and muffle noise
 */
@Component(
        value = "basalt.senses",
        requires = {Transform.class, Awareness.class})
public record Senses(
        @Checked(min = 0, max = 1e6f) float sightRange,
        @Checked(min = 0, max = Maths.TAU) float fieldOfView,
        @Checked float eyeHeight,
        @Checked(min = 0) float hearing,
        @Checked(min = 0, max = 1) float muffling,
        @Checked(min = 0) float memory,
        int groups,
        int blockedBy) {
    /** Creates senses that see 20 m over 120° from the entity's position, hear half as far through walls, and forget in 8 seconds. */
    public Senses() {
        this(20, Maths.TAU / 3, 0, 1, 0.5f, 8, -1, -1);
    }

    /** Returns a copy that sees this far, in a cone of this whole angle. */
    public Senses sight(float metres, float radians) {
        return new Senses(metres, radians, eyeHeight, hearing, muffling, memory, groups, blockedBy);
    }

    /** Returns a copy that looks from this far above its position. */
    public Senses eyeHeight(float metres) {
        return new Senses(sightRange, fieldOfView, metres, hearing, muffling, memory, groups, blockedBy);
    }

    /** Returns a copy that hears this many times as far as is usual, and through a collider this share of that. */
    public Senses hearing(float factor, float muffledShare) {
        return new Senses(sightRange, fieldOfView, eyeHeight, factor, muffledShare, memory, groups, blockedBy);
    }

    /** Returns a copy that forgets in this time. */
    public Senses memory(float seconds) {
        return new Senses(sightRange, fieldOfView, eyeHeight, hearing, muffling, seconds, groups, blockedBy);
    }

    /** Returns a copy that notices only these groups. */
    public Senses groups(int bits) {
        return new Senses(sightRange, fieldOfView, eyeHeight, hearing, muffling, memory, bits, blockedBy);
    }

    /** Returns a copy that only these layers block. */
    public Senses blockedBy(int layers) {
        return new Senses(sightRange, fieldOfView, eyeHeight, hearing, muffling, memory, groups, layers);
    }
}

package dev.basalt.gameplay;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;

/**
 * Lets the player in a seat use an {@link Interactable} as this entity, with {@link PlayerActions#INTERACT}. With a {@link
 * PlayerController} it looks as that does, and otherwise along its own -Z.
 *
 * @param seat whose input counts
 * @param fieldOfView the whole angle, as seen from above, in which a thing must be; 2π for all round
 * @param blockedBy the layers of the colliders that it cannot reach through
 * @param target set by the engine: what it is prompted to use, or {@link Entities#NONE}
 * @param progress set by the engine: the share of its target's hold that has passed
 */
@Component(value = "basalt.interactor", requires = Transform.class)
public record Interactor(
        int seat,
        @Checked(min = 0, max = Maths.TAU) float fieldOfView,
        int blockedBy,
        @EntityRef long target,
        @Checked(min = 0, max = 1) float progress) {
    /** Creates one for seat 0. */
    public Interactor() {
        this(0, Maths.TAU / 3, -1, Entities.NONE, 0);
    }

    /** Returns one for a seat, who is prompted for what is within 60° of straight ahead. */
    public static Interactor of(int seat) {
        Interactor usual = new Interactor();
        return new Interactor(seat, usual.fieldOfView, usual.blockedBy, Entities.NONE, 0);
    }

    /** Returns a copy that is prompted within this whole angle. */
    public Interactor fieldOfView(float radians) {
        return new Interactor(seat, radians, blockedBy, target, progress);
    }

    /** Returns a copy that only these layers block. */
    public Interactor blockedBy(int layers) {
        return new Interactor(seat, fieldOfView, layers, target, progress);
    }
}

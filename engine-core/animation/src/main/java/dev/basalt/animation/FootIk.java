package dev.basalt.animation;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.World;
import dev.basalt.model.Model;
import dev.basalt.transform.Transform;

/**
 * Fits a two-legged model's feet to steps and slopes. Clips are taken to walk on level ground through the model's origin.
 * Each foot is raised or lowered by as much as the colliders under it differ from that, and the hips sink until the lower
 * foot can reach.
 *
 * <pre>{@code
 * world.insert(hero, FootIk.of(world, hero, "Hips", "Foot.L", "Foot.R"));
 * }</pre>
 *
 * @param hips the bone that sinks
 * @param left one foot
 * @param right the other
 * @param reach the furthest that a foot goes up or down, in metres; it ignores ground beyond that
 * @param ground the collision layers that it stands on
 * @param weight from 0, which leaves the pose, as in a jump, to 1
 * @param drop set by the solver: how far the hips have sunk, in metres
 */
@Component(value = "basalt.foot-ik", requires = Transform.class)
public record FootIk(
        @EntityRef long hips,
        Foot left,
        Foot right,
        @Checked(min = 0) float reach,
        int ground,
        @Checked(min = 0, max = 1) float weight,
        float drop) {
    /**
     * One foot.
     *
     * @param bone its entity, whose {@link TwoBoneIk} the solver steers
     * @param lift set by the solver: how far it is above where the clips put it, in metres
     */
    public record Foot(@EntityRef long bone, float lift) {}

    /** Creates one with no bones, which does nothing. */
    public FootIk() {
        this(Entities.NONE, new Foot(Entities.NONE, 0), new Foot(Entities.NONE, 0), 0.45f, ~Ragdoll.LAYER, 1, 0);
    }

    /** Returns one for the named nodes of a spawned model, to insert into that model's entity. It reaches 0.45 m. */
    public static FootIk of(World world, long model, String hips, String leftFoot, String rightFoot) {
        FootIk usual = new FootIk();
        return new FootIk(
                Model.node(world, model, hips),
                new Foot(Model.node(world, model, leftFoot), 0),
                new Foot(Model.node(world, model, rightFoot), 0),
                usual.reach,
                usual.ground,
                1,
                0);
    }

    /** Returns this with another reach. */
    public FootIk reach(float metres) {
        return new FootIk(hips, left, right, metres, ground, weight, drop);
    }

    /** Returns this standing on other collision layers. */
    public FootIk ground(int layers) {
        return new FootIk(hips, left, right, reach, layers, weight, drop);
    }
}

package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.JointMut;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Scene;
import dev.basalt.transform.TransformView;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Keeps physics in place when the world's origin moves, without waking anything. */
final class OriginMoves implements Origin.Listener {
    /** A few roundings, as a share of a coordinate. */
    private static final float ROUNDING = 1e-6f;

    private final Scene scene;
    private final Bodies bodies;
    private final Placement placement;
    private final Query<JointMut> joints;
    private final Query<CharacterControllerMut> characters;
    private final Query<TransformView> transforms;

    OriginMoves(World world, Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        placement = new Placement(world);
        joints = world.query(JointMut.class).includeDisabled();
        characters = world.query(CharacterControllerMut.class).includeDisabled();
        transforms = world.query(TransformView.class);
    }

    @Override
    public void moved(float x, float y, float z) {
        Vector3fc offset = new Vector3f(x, y, z);
        scene.moveOrigin(offset);
        for (int slot = 0; slot < bodies.end(); slot++) {
            if (bodies.is(slot, Bodies.CHILD) && transforms.contains(bodies.entity[slot])) {
                settle(slot, offset.length());
            }
        }
        for (JointMut joint : joints) {
            if (joint.a() == Entities.NONE || !joint.attached()) {
                joint.frameAPosition(joint.frameAPosition().sub(offset));
            }
            if (joint.b() == Entities.NONE || !joint.attached()) {
                joint.frameBPosition(joint.frameBPosition().sub(offset));
            }
        }
        for (CharacterControllerMut character : characters) {
            character.memoryExpected(character.memoryExpected().sub(offset));
        }
    }

    /** A child's position is a sum, which now rounds differently. That must not count as a move. */
    private void settle(int slot, float distance) {
        placement.read(bodies.entity[slot]);
        float[] now = placement.pose, f = bodies.floats;
        int seen = slot * Bodies.FLOATS + Bodies.SEEN_POSE;
        float error = Maths.length(now[0] - f[seen], now[1] - f[seen + 1], now[2] - f[seen + 2]);
        if (error > ROUNDING * (distance + Maths.length(now[0], now[1], now[2]))) return;
        System.arraycopy(now, 0, f, seen, 3);
        bodies.takeSeenPose(slot);
        scene.place(slot);
    }
}

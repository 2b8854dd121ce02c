package dev.basalt.physics.internal.debug;

import dev.basalt.app.Pace;
import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.With;
import dev.basalt.graphics.DebugLines;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.PhysicsDebug;
import dev.basalt.physics.PhysicsDebug.Layer;
import dev.basalt.physics.WheelView;
import dev.basalt.physics.internal.Simulation;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Plane;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Pairs;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws what {@link PhysicsDebug} asks for. */
public final class DrawPhysics {
    private static final Color STATIC = Color.srgb(0x50555c),
            KINEMATIC = Color.srgb(0x2090ff),
            AWAKE = Color.srgb(0x20e040),
            ASLEEP = Color.srgb(0xa050e0);
    private static final float MARK = 0.25f;

    private final Wireframe wireframe = new Wireframe();
    private final Pose pose = new Pose();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f axis = new Vector3f();

    @Run
    void draw(
            @Read PhysicsDebug debug,
            @Read Simulation simulation,
            @Read ActiveCamera camera,
            @Read Pace pace,
            @With(WorldTransform.class) Query<ColliderView> colliders,
            Query<WorldTransformView> places,
            Query<BodyView> bodies,
            DebugLines lines) {
        // While no step runs, as in the editor, the solver has not heard of what was added or moved.
        boolean unsolved = pace.paused() && debug.shows(Layer.SHAPES);
        draw(debug, simulation.scene, !unsolved, camera.position(), lines);
        if (!unsolved) return;
        Bodies solved = simulation.scene.bodies;
        for (ColliderView collider : colliders) {
            long entity = collider.entity();
            if (!(collider.shape() instanceof Geometry shape)) continue;
            BodyType type = bodies.contains(entity) ? bodies.get(entity).type() : BodyType.STATIC;
            Color color = type == BodyType.DYNAMIC ? AWAKE : type == BodyType.STATIC ? STATIC : KINEMATIC;
            int slot = solved.find(entity);
            if (color == AWAKE && slot >= 0 && !solved.isAwake(slot)) color = ASLEEP;
            wireframe.draw(
                    shape,
                    poseOf(places.get(entity)),
                    camera.position(),
                    lines,
                    collider.trigger() ? Color.YELLOW : color);
        }
    }

    /** As for the solver, the Y and Z axes give the turn. */
    private Pose poseOf(WorldTransformView place) {
        place.getYAxis(to).normalize().cross(place.getZAxis(axis).normalize(), from);
        return pose.set(
                place.getPosition(new Vector3f()), new Quaternionf().setFromUnnormalized(new Matrix3f(from, to, axis)));
    }

    void draw(PhysicsDebug debug, Scene scene, boolean withShapes, Vector3fc viewer, DebugLines lines) {
        Bodies bodies = scene.bodies;
        boolean shapes = withShapes && debug.shows(Layer.SHAPES), bounds = debug.shows(Layer.BOUNDS);
        for (int slot = 0; (shapes || bounds) && slot < bodies.end(); slot++) {
            Geometry shape = bodies.geometry[slot];
            if (shape == null) continue;
            if (shapes) wireframe.draw(shape, poseOfSlot(bodies, slot), viewer, lines, colorOf(bodies, slot));
            int box = slot * Bodies.FLOATS + Bodies.FAT_BOX;
            if (bounds && !(shape instanceof Plane)) {
                lines.box(read(bodies.floats, box, from), read(bodies.floats, box + 3, to), Color.WHITE);
            }
        }
        if (debug.shows(Layer.CONTACTS)) contacts(scene, lines);
        if (debug.shows(Layer.JOINTS)) joints(scene, lines);
    }

    private static Color colorOf(Bodies bodies, int slot) {
        if (bodies.is(slot, Bodies.TRIGGER)) return Color.YELLOW;
        if (bodies.is(slot, Bodies.DYNAMIC)) return bodies.isAwake(slot) ? AWAKE : ASLEEP;
        return bodies.is(slot, Bodies.KINEMATIC) ? KINEMATIC : STATIC;
    }

    private void contacts(Scene scene, DebugLines lines) {
        Patches patches = scene.patches;
        int[] pairs = scene.pairs.ints;
        for (int pair = 0; pair < scene.pairs.end(); pair++) {
            int at = pair * Pairs.INTS, patch = pairs[at + Pairs.FIRST_PATCH], a = pairs[at + Pairs.A];
            if ((pairs[at + Pairs.FLAGS] & Pairs.DEAD) != 0) continue;
            for (int left = pairs[at + Pairs.PATCH_COUNT]; left > 0; left--, patch = patches.next(patch)) {
                poseOfSlot(scene.bodies, a)
                        .turn(read(patches.floats, patch * Patches.FLOATS + Patches.NORMAL, axis))
                        .mul(MARK);
                for (int i = 0; i < patches.ints[patch * Patches.INTS + Patches.POINT_COUNT]; i++) {
                    pose.turn(read(
                            patches.floats,
                            patch * Patches.FLOATS + Patches.POINTS + i * Patches.POINT_FLOATS + Patches.ANCHOR_A,
                            from));
                    from.add(read(scene.bodies.floats, a * Bodies.FLOATS + Bodies.CENTRE, to));
                    lines.line(from, to.set(from).add(axis), Color.RED);
                }
            }
        }
    }

    private void joints(Scene scene, DebugLines lines) {
        Joints joints = scene.joints;
        for (int joint = 0; joint < joints.end(); joint++) {
            if (joints.entity[joint] == Entities.NONE) continue;
            anchor(
                    scene,
                    joints.ints[joint * Joints.INTS + Joints.A],
                    joint * Joints.FLOATS + Joints.FRAME_A,
                    from,
                    lines);
            anchor(
                    scene,
                    joints.ints[joint * Joints.INTS + Joints.B],
                    joint * Joints.FLOATS + Joints.FRAME_B,
                    to,
                    lines);
            lines.line(from, to, Color.MAGENTA);
        }
    }

    private void anchor(Scene scene, int slot, int frame, Vector3f dest, DebugLines lines) {
        read(scene.joints.floats, frame, dest);
        if (slot >= 0) {
            poseOfSlot(scene.bodies, slot).place(dest.x, dest.y, dest.z, dest);
            lines.line(pose.x, pose.y, pose.z, dest.x, dest.y, dest.z, Color.CYAN);
        }
        lines.sphere(dest, MARK / 5, Color.MAGENTA);
    }

    @Each
    void wheel(
            WheelView wheel,
            WorldTransformView place,
            @Read PhysicsDebug debug,
            DebugLines lines,
            @Scratch Matrix4x3f at,
            @Scratch Vector3f center,
            @Scratch Vector3f other) {
        if (!debug.shows(Layer.CONTROLLERS)) return;
        Color color = wheel.ground() == Entities.NONE ? STATIC : wheel.slip() > 2 ? Color.RED : Color.ORANGE;
        place.getMatrix(at).getTranslation(center);
        lines.circle(center, at.transformDirection(other.set(1, 0, 0)).normalize(), wheel.radius(), color);
        lines.line(
                center,
                at.transformDirection(other.set(0, 1, 0))
                        .normalize(wheel.radius())
                        .add(center),
                color);
    }

    @Each
    void character(
            CharacterControllerView character,
            @Read PhysicsDebug debug,
            DebugLines lines,
            @Scratch Vector3f foot,
            @Scratch Vector3f tip) {
        if (debug.shows(Layer.CONTROLLERS) && character.grounded()) {
            lines.arrow(
                    character.getMemoryExpected(foot),
                    character.getGroundNormal(tip).add(foot),
                    Color.ORANGE);
        }
    }

    private Pose poseOfSlot(Bodies bodies, int slot) {
        return pose.set(bodies.floats, slot * Bodies.FLOATS + Bodies.POSE);
    }

    private static Vector3f read(float[] values, int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }
}

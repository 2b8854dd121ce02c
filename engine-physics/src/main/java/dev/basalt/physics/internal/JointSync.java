package dev.basalt.physics.internal;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.physics.Joint;
import dev.basalt.physics.JointBroke;
import dev.basalt.physics.JointMut;
import dev.basalt.physics.JointView;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Keeps the solver's joints in agreement with the components, and removes those that break or lose an end. */
final class JointSync {
    private final World world;
    private final Scene scene;
    private final Joints joints;
    private final BodySync bodySync;
    private final Query<JointView> views;
    private final Query<JointMut> muts;
    private final float[] settings = new float[Joints.SETTINGS];
    private final LongArrayList broken = new LongArrayList();

    JointSync(World world, Scene scene, BodySync bodySync) {
        this.world = world;
        this.scene = scene;
        this.bodySync = bodySync;
        joints = scene.joints;
        views = world.query(JointView.class);
        muts = world.query(JointMut.class);
    }

    boolean differs(int joint, JointView view) {
        readSettings(view);
        int at = joint * Joints.FLOATS;
        return !view.attached()
                || natureDiffers(joint, view)
                || !Arrays.equals(settings, 0, settings.length, joints.floats, at, at + settings.length);
    }

    private boolean natureDiffers(int joint, JointView view) {
        int at = joint * Joints.INTS;
        return entityAt(at + Joints.A) != view.a()
                || entityAt(at + Joints.B) != view.b()
                || joints.ints[at + Joints.KIND] != view.kind().ordinal()
                || (joints.ints[at + Joints.COLLIDE] != 0) != view.collide();
    }

    private long entityAt(int end) {
        return joints.ints[end] == NONE ? Entities.NONE : scene.bodies.entity[joints.ints[end]];
    }

    /** Makes, updates or frees the entity's joint. Returns false if it has to wait for an end to become a body. */
    boolean read(long entity) {
        if (!views.contains(entity)) {
            remove(entity);
            return true;
        }
        JointView given = views.get(entity);
        if (isDead(given.a()) || isDead(given.b())) {
            discard(entity);
            return true;
        }
        Checks.joint(given);
        if (!given.attached()) {
            // The game may have moved the ends since the last step.
            bodySync.read(given.a());
            bodySync.read(given.b());
        }
        int a = scene.bodies.find(given.a()), b = scene.bodies.find(given.b()), joint = joints.find(entity);
        if (joint != NONE && natureDiffers(joint, views.get(entity))) remove(entity);
        if ((a == NONE && given.a() != Entities.NONE) || (b == NONE && given.b() != Entities.NONE)) return false;
        if (!given.attached()) {
            JointMut mut = muts.get(entity);
            mut.frameA(relativeTo(a, given.frameA()));
            mut.frameB(relativeTo(b, given.frameB()));
            mut.attached(true);
        }
        joint = joints.find(entity);
        if (joint == NONE) joint = scene.addJoint(entity, a, b, given.kind().ordinal(), given.collide());
        readSettings(views.get(entity));
        System.arraycopy(settings, 0, joints.floats, joint * Joints.FLOATS, settings.length);
        scene.rouse(a);
        scene.rouse(b);
        return true;
    }

    private boolean isDead(long end) {
        return end != Entities.NONE && !world.isAlive(end);
    }

    private Joint.Frame relativeTo(int slot, Joint.Frame frame) {
        Quaternionf rotation = frame.rotation().normalize(new Quaternionf());
        if (slot == NONE) return new Joint.Frame(frame.position(), rotation);
        float[] f = scene.bodies.floats;
        int p = slot * Bodies.FLOATS + Bodies.POSE;
        Quaternionf back = new Quaternionf(f[p + 3], f[p + 4], f[p + 5], f[p + 6]).conjugate();
        Vector3f offset = frame.position().sub(f[p], f[p + 1], f[p + 2], new Vector3f());
        return new Joint.Frame(back.transform(offset), rotation.premul(back));
    }

    private void readSettings(JointView j) {
        frame(Joints.FRAME_A, j.frameAPositionX(), j.frameAPositionY(), j.frameAPositionZ());
        frame(Joints.FRAME_A + 3, j.frameARotationX(), j.frameARotationY(), j.frameARotationZ());
        settings[Joints.FRAME_A + 6] = j.frameARotationW();
        frame(Joints.FRAME_B, j.frameBPositionX(), j.frameBPositionY(), j.frameBPositionZ());
        frame(Joints.FRAME_B + 3, j.frameBRotationX(), j.frameBRotationY(), j.frameBRotationZ());
        settings[Joints.FRAME_B + 6] = j.frameBRotationW();
        settings[Joints.LOWER] = j.lower();
        settings[Joints.UPPER] = j.upper();
        settings[Joints.CONE] = j.cone();
        settings[Joints.MOTOR_SPEED] = j.motorSpeed();
        settings[Joints.MOTOR_STRENGTH] = j.motorStrength();
        settings[Joints.FREQUENCY] = j.frequency();
        settings[Joints.DAMPING_RATIO] = j.dampingRatio();
        settings[Joints.TARGET] = j.target();
        settings[Joints.BREAK_FORCE] = j.breakForce();
        settings[Joints.BREAK_TORQUE] = j.breakTorque();
    }

    private void frame(int at, float x, float y, float z) {
        settings[at] = x;
        settings[at + 1] = y;
        settings[at + 2] = z;
    }

    /** Frees the solver's joint, and leaves the component. */
    void remove(long entity) {
        int joint = joints.find(entity);
        if (joint != NONE) scene.removeJoint(joint);
    }

    /** Removes the component, and the entity with it if nothing else is there. */
    private void discard(long entity) {
        if (world.remove(entity, Joint.class) && world.components(entity).isEmpty()) world.despawn(entity);
    }

    void write(IntArrayList solved) {
        float[] f = joints.floats;
        broken.clear();
        for (int i = 0; i < solved.size(); i++) {
            int joint = solved.getInt(i), at = joint * Joints.FLOATS;
            JointMut mut = muts.get(joints.entity[joint]);
            mut.position(f[at + Joints.POSITION]);
            mut.force(f[at + Joints.FORCE]);
            mut.torque(f[at + Joints.TORQUE]);
            if (f[at + Joints.FORCE] > f[at + Joints.BREAK_FORCE]
                    || f[at + Joints.TORQUE] > f[at + Joints.BREAK_TORQUE]) {
                broken.add(joints.entity[joint]);
                world.emit(new JointBroke(joints.entity[joint], mut.a(), mut.b()));
            }
        }
        for (int i = 0; i < broken.size(); i++) discard(broken.getLong(i));
    }
}

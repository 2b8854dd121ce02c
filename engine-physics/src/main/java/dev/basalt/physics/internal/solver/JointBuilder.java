package dev.basalt.physics.internal.solver;

import dev.basalt.math.Maths;
import dev.basalt.physics.Joint;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Records;
import dev.basalt.physics.internal.state.Scene;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Says what each kind of joint means as rows, for where its bodies are in this substep. One for each thread. */
final class JointBuilder {
    // The roles of rows. Those of ANCHOR, TURN, SPRING and MOTOR come in threes, one for each axis.
    private static final int ANCHOR = 0;
    private static final int TURN = 3;
    private static final int SPRING = 6;
    private static final int MOTOR = 9;
    private static final int LOWER = 12;
    private static final int UPPER = 13;
    private static final int CONE = 14;

    /** A limit needs a row only if it is nearer than this plus what two substeps at the present speed would cover. */
    private static final float NEAR_LIMIT = 0.1f;

    private static final float TINY = 1e-5f;
    private static final Joint.Kind[] KINDS = Joint.Kind.values();

    final JointWriter rows;
    /** From B's centre to its anchor. */
    private final Vector3f onB = new Vector3f();

    private final Bodies bodies;
    private final Joints joints;
    private final SolverBodies solved;
    private final Colouring colours;
    private final Vector3f onA = new Vector3f();
    /** From A's anchor to B's. */
    private final Vector3f apart = new Vector3f();

    private final Vector3f centre = new Vector3f();
    private final Quaternionf frameA = new Quaternionf();
    private final Quaternionf frameB = new Quaternionf();
    private final Quaternionf relative = new Quaternionf();
    private final Vector3f[] axesA = {new Vector3f(), new Vector3f(), new Vector3f()};
    private final Vector3f axisB = new Vector3f();
    /** The direction in which the joint's position grows. */
    private final Vector3f free = new Vector3f();

    private final Vector3f scratch = new Vector3f();
    private float[] f = new float[0];
    private int at;
    private boolean slides;
    private float reach;
    private float ahead;

    JointBuilder(Scene scene, JointRows all) {
        solved = all.bodies;
        colours = all.colours;
        bodies = scene.bodies;
        joints = scene.joints;
        rows = new JointWriter(joints, all);
    }

    /** Makes the rows for where the bodies are, or at the start of a step for where they will be after some seconds. */
    void build(int place, float h, float seconds) {
        int joint = colours.items[place], indexA = colours.bodyA[place], indexB = colours.bodyB[place];
        ahead = seconds;
        f = joints.floats;
        at = joint * Joints.FLOATS;
        locate(joints.ints[joint * Joints.INTS + Joints.A], indexA, at + Joints.FRAME_A, onA, frameA);
        apart.set(centre).negate();
        locate(joints.ints[joint * Joints.INTS + Joints.B], indexB, at + Joints.FRAME_B, onB, frameB);
        apart.add(centre).add(onB).sub(onA);
        float[] s = solved.state;
        int va = indexA * SolverBodies.STRIDE, vb = indexB * SolverBodies.STRIDE;
        float spin =
                Math.abs(s[vb + 3] - s[va + 3]) + Math.abs(s[vb + 4] - s[va + 4]) + Math.abs(s[vb + 5] - s[va + 5]);
        reach = NEAR_LIMIT + 2 * h * spin;
        frameA.transformUnitPositiveX(axesA[0]);
        frameA.transformUnitPositiveY(axesA[1]);
        frameA.transformUnitPositiveZ(axesA[2]);
        frameB.transformUnitPositiveX(axisB);
        frameA.conjugate(relative).mul(frameB);
        if (relative.w < 0) relative.set(-relative.x, -relative.y, -relative.z, -relative.w);
        rows.select(place).open();
        free.zero();
        switch (KINDS[joints.ints[joint * Joints.INTS + Joints.KIND]]) {
            case FIXED -> buildFixed();
            case HINGE -> buildHinge();
            case SLIDER -> buildSlider();
            case BALL -> buildBall();
            case DISTANCE -> buildDistance();
        }
        rows.close(onB, slides ? free.zero() : free, ahead);
    }

    /** Finds an end's centre, and its anchor's offset and rotation in world axes. */
    private void locate(int slot, int index, int frame, Vector3f offset, Quaternionf rotation) {
        rotation.set(f[frame + 3], f[frame + 4], f[frame + 5], f[frame + 6]);
        if (slot == Records.NONE) {
            centre.set(f[frame], f[frame + 1], f[frame + 2]);
            offset.zero();
            return;
        }
        float[] b = bodies.floats, s = solved.state;
        int body = slot * Bodies.FLOATS, q = body + Bodies.ROTATION, local = body + Bodies.LOCAL_CENTRE;
        int v = index * SolverBodies.STRIDE, turn = v + SolverBodies.ROTATION, shift = v + SolverBodies.SHIFT;
        if (ahead == 0) {
            relative.set(s[turn], s[turn + 1], s[turn + 2], s[turn + 3]);
        } else {
            float x = ahead / 2 * s[v + 3], y = ahead / 2 * s[v + 4], z = ahead / 2 * s[v + 5];
            relative.set(x, y, z, 1 - (x * x + y * y + z * z) / 2);
        }
        relative.mul(b[q], b[q + 1], b[q + 2], b[q + 3]);
        relative.transformUnit(f[frame] - b[local], f[frame + 1] - b[local + 1], f[frame + 2] - b[local + 2], offset);
        rotation.premul(relative);
        int c = body + Bodies.CENTRE;
        centre.set(b[c] + s[shift], b[c + 1] + s[shift + 1], b[c + 2] + s[shift + 2])
                .add(ahead * s[v], ahead * s[v + 1], ahead * s[v + 2]);
    }

    /** Returns whether a joint's rows depend on more than how its bodies are turned. */
    boolean slides(int joint) {
        Joint.Kind kind = KINDS[joints.ints[joint * Joints.INTS + Joints.KIND]];
        return kind == Joint.Kind.SLIDER || kind == Joint.Kind.DISTANCE;
    }

    /** Returns whether a joint's motor is running and has not stalled, however slowly. */
    boolean isDriving(int joint, float h) {
        float[] own = joints.floats;
        int first = joint * Joints.FLOATS;
        return own[first + Joints.MOTOR_SPEED] != 0
                && Math.abs(own[first + Joints.IMPULSES + MOTOR]) < own[first + Joints.MOTOR_STRENGTH] * h;
    }

    private void buildFixed() {
        boolean soft = f[at + Joints.FREQUENCY] > 0;
        lockAnchor(soft);
        lockTurning(soft);
    }

    private void buildHinge() {
        lockAnchor(false);
        for (int axis = 1; axis < 3; axis++) {
            axisB.cross(axesA[axis], scratch);
            rows.turning(scratch.x, scratch.y, scratch.z);
            rows.lock(TURN + axis, axisB.dot(axesA[axis]), false);
        }
        slides = false;
        free.set(axesA[0]);
        float angle = twist();
        drive(angle, Maths.wrapAngle(angle - f[at + Joints.TARGET]));
    }

    private void buildSlider() {
        lockTurning(false);
        // A is pushed where B's anchor now is.
        onA.add(apart);
        for (int axis = 1; axis < 3; axis++) {
            rows.pushing(axesA[axis].x, axesA[axis].y, axesA[axis].z, onA, onB);
            rows.lock(ANCHOR + axis, apart.dot(axesA[axis]), false);
        }
        slides = true;
        free.set(axesA[0]);
        float travel = apart.dot(free);
        drive(travel, travel - f[at + Joints.TARGET]);
    }

    private void buildBall() {
        lockAnchor(false);
        for (int axis = 1; axis < 3; axis++) {
            Vector3f about = axesA[axis];
            if (f[at + Joints.FREQUENCY] > 0) {
                rows.turning(about.x, about.y, about.z);
                rows.spring(SPRING + axis, 2 * (axis == 1 ? relative.y : relative.z));
            }
            if (f[at + Joints.MOTOR_STRENGTH] > 0) {
                rows.turning(about.x, about.y, about.z);
                rows.motor(MOTOR + axis, 0, f[at + Joints.MOTOR_STRENGTH]);
            }
        }
        float cosine = axesA[0].dot(axisB), twist = twist();
        slides = false;
        // The twist's gradient, which has no bound as the swing nears half a turn.
        axesA[0].add(axisB, free).mul(1 / Math.max(1 + cosine, 0.1f));
        drive(twist, Maths.wrapAngle(twist - f[at + Joints.TARGET]));
        if (f[at + Joints.CONE] >= Maths.PI) return;
        float sine = axisB.cross(axesA[0], scratch).length(), gap = f[at + Joints.CONE] - Maths.atan2(sine, cosine);
        if (sine < TINY || (gap > reach && !rows.isLoaded(CONE))) return;
        rows.turning(scratch.x / sine, scratch.y / sine, scratch.z / sine);
        rows.limit(CONE, gap);
    }

    private void buildDistance() {
        float length = apart.length(), target = f[at + Joints.TARGET];
        boolean soft = f[at + Joints.FREQUENCY] > 0;
        boolean limited = Float.isFinite(f[at + Joints.LOWER]) || Float.isFinite(f[at + Joints.UPPER]);
        boolean driven = limited || f[at + Joints.MOTOR_STRENGTH] > 0;
        f[at + Joints.POSITION] = length;
        if (target == 0 && !driven) {
            // With no length there is no direction, so this holds the point along all three.
            lockAnchor(soft);
            return;
        }
        slides = true;
        if (length > TINY) {
            apart.mul(1 / length, free);
        } else {
            free.set(axesA[0]);
        }
        if (soft || driven) {
            drive(length, length - target);
        } else {
            aim(1);
            rows.lock(ANCHOR, length - target, false);
        }
    }

    private void lockAnchor(boolean soft) {
        rows.pushing(1, 0, 0, onA, onB);
        rows.lock(ANCHOR, apart.x, soft);
        rows.pushing(0, 1, 0, onA, onB);
        rows.lock(ANCHOR + 1, apart.y, soft);
        rows.pushing(0, 0, 1, onA, onB);
        rows.lock(ANCHOR + 2, apart.z, soft);
    }

    private void lockTurning(boolean soft) {
        for (int axis = 0; axis < 3; axis++) {
            rows.turning(axesA[axis].x, axesA[axis].y, axesA[axis].z);
            rows.lock(TURN + axis, 2 * (axis == 0 ? relative.x : axis == 1 ? relative.y : relative.z), soft);
        }
    }

    /** Returns the angle about the axis, wrapping on the far side of the limits so that neither is jumped. */
    private float twist() {
        float angle = 2 * Maths.atan2(relative.x, Math.abs(relative.w));
        float middle = (f[at + Joints.LOWER] + f[at + Joints.UPPER]) / 2;
        if (!Float.isFinite(middle)) return angle;
        return angle > middle + Maths.PI ? angle - Maths.TAU : angle < middle - Maths.PI ? angle + Maths.TAU : angle;
    }

    /** Adds the spring, the motor and the limits of the joint's position. */
    private void drive(float position, float stretch) {
        f[at + Joints.POSITION] = position;
        if (f[at + Joints.FREQUENCY] > 0) {
            aim(1);
            rows.spring(SPRING, stretch);
        }
        if (f[at + Joints.MOTOR_STRENGTH] > 0) {
            aim(1);
            rows.motor(MOTOR, f[at + Joints.MOTOR_SPEED], f[at + Joints.MOTOR_STRENGTH]);
        }
        limit(LOWER, 1, position - f[at + Joints.LOWER]);
        limit(UPPER, -1, f[at + Joints.UPPER] - position);
    }

    private void limit(int role, float sign, float gap) {
        if (Float.isInfinite(gap) || (!slides && gap > reach && !rows.isLoaded(role))) return;
        aim(sign);
        rows.limit(role, gap);
    }

    private void aim(float sign) {
        if (slides) {
            rows.pushing(sign * free.x, sign * free.y, sign * free.z, onA, onB);
        } else {
            rows.turning(sign * free.x, sign * free.y, sign * free.z);
        }
    }
}

package dev.basalt.examples.arena.art;

import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One moment of a clip. Pose the trunk first; limbs are then placed by where their ends should be. */
final class Pose {
    final Vector3f hips = Bone.HIPS.rest();
    private final Map<Bone, Quaternionf> turns = new EnumMap<>(Bone.class);

    /** A positive pitch leans forwards, and a positive yaw turns left. */
    static Quaternionf angles(float yaw, float pitch, float roll) {
        return Rotations.yawPitchRoll(yaw, pitch, roll, new Quaternionf());
    }

    Quaternionf local(Bone bone) {
        return new Quaternionf(turns.getOrDefault(bone, new Quaternionf()));
    }

    Quaternionf rotation(Bone bone) {
        return bone.parent < 0
                ? local(bone)
                : rotation(Bone.ALL.get(bone.parent)).mul(local(bone));
    }

    Vector3f position(Bone bone) {
        if (bone.parent < 0) return new Vector3f(hips);
        Bone parent = Bone.ALL.get(bone.parent);
        return rotation(parent).transform(bone.fromParent()).add(position(parent));
    }

    /** Sets a bone's rotation in the figure's space. */
    Pose turn(Bone bone, Quaternionfc rotation) {
        Quaternionf above = bone.parent < 0 ? new Quaternionf() : rotation(Bone.ALL.get(bone.parent));
        turns.put(bone, above.conjugate().mul(rotation).normalize());
        return this;
    }

    Pose turn(Bone bone, float yaw, float pitch, float roll) {
        return turn(bone, angles(yaw, pitch, roll));
    }

    void leg(int side, Vector3fc ankle, float yaw, float pitch) {
        Vector3f knee = angles(yaw, 0, 0).transform(new Vector3f(0, 0.2f, 1));
        reach(Bone.thigh(side), ankle, knee);
        turn(Bone.thigh(side).next().next(), yaw, pitch, 0);
    }

    void arm(int side, Vector3fc wrist, Vector3fc elbow, Quaternionfc hand) {
        reach(Bone.arm(side), wrist, elbow);
        turn(Bone.arm(side).next().next(), hand);
    }

    /** Swings an arm forwards from the chest, and bends its elbow. */
    void swing(int side, float forwards, float outwards, float bend) {
        turns.put(Bone.arm(side), angles(0, -forwards, side * outwards));
        turns.put(Bone.arm(side).next(), angles(0, -bend, 0));
    }

    /** Bends a limb by the law of cosines, with its middle joint towards {@code pole}. */
    private void reach(Bone top, Vector3fc end, Vector3fc pole) {
        float upper = top.next().fromParent().length(),
                lower = top.next().next().fromParent().length();
        Vector3f along = end.sub(position(top), new Vector3f());
        float span = Math.min(along.length(), 0.998f * (upper + lower));
        along.normalize();
        Vector3f out = new Vector3f(pole).fma(-pole.dot(along), along).normalize();
        float part = (span * span + upper * upper - lower * lower) / (2 * span);
        Vector3f middle = new Vector3f(along).mul(part).fma(Maths.sqrt(upper * upper - part * part), out);
        // Knees point along their bones' +Z, and elbows along -Z.
        Vector3f hinge = out.cross(along, new Vector3f()).mul(top == Bone.arm(1) || top == Bone.arm(-1) ? -1 : 1);
        turn(top, hanging(middle, hinge));
        turn(top.next(), hanging(along.mul(span).sub(middle), hinge));
    }

    private static Quaternionf hanging(Vector3fc down, Vector3fc hinge) {
        Vector3f up = down.normalize(new Vector3f()).negate();
        return new Quaternionf().setFromNormalized(new Matrix3f(hinge, up, hinge.cross(up, new Vector3f())));
    }
}

package dev.basalt.benchmarks.jme;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.tween.action.BlendAction;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.util.function.DoubleSupplier;

/** Characters that each blend two clips with an {@link AnimComposer}, and work out their joints' places in the model. */
public final class JmePoses implements DoubleSupplier {
    private final AnimComposer[] composers;
    private final Armature[] armatures;

    /** Takes each joint's parent, and for each clip and joint its keys as position and rotation, seven floats each. */
    public JmePoses(int characters, int[] parents, float[] times, float[][][] clips, float share) {
        composers = new AnimComposer[characters];
        armatures = new Armature[characters];
        TransformTrack[][] shared = new TransformTrack[clips.length][parents.length];
        for (int i = 0; i < characters; i++) {
            Joint[] joints = new Joint[parents.length];
            for (int j = 0; j < joints.length; j++) {
                joints[j] = new Joint("joint" + j);
                if (parents[j] >= 0) joints[parents[j]].addChild(joints[j]);
            }
            armatures[i] = new Armature(joints);
            composers[i] = new AnimComposer();
            new Node().addControl(composers[i]);
            for (int clip = 0; clip < clips.length; clip++) {
                AnimTrack<?>[] tracks = new AnimTrack<?>[joints.length];
                for (int j = 0; j < joints.length; j++) {
                    // A clone shares its keys, as the clones of a loaded model do.
                    if (i == 0) shared[clip][j] = track(joints[j], times, clips[clip][j]);
                    TransformTrack own = shared[clip][j].jmeClone();
                    own.setTarget(joints[j]);
                    tracks[j] = own;
                }
                AnimClip animation = new AnimClip("clip" + clip);
                animation.setTracks(tracks);
                composers[i].addAnimClip(animation);
            }
            BlendAction blend = composers[i].actionBlended("move", new LinearBlendSpace(0, 1), "clip0", "clip1");
            blend.getBlendSpace().setValue(share);
            blend.setTransitionLength(0);
            composers[i].setCurrentAction("move");
            composers[i].setGlobalSpeed(1 + (float) i / characters);
        }
    }

    private static TransformTrack track(Joint joint, float[] times, float[] keys) {
        Vector3f[] positions = new Vector3f[times.length];
        Quaternion[] rotations = new Quaternion[times.length];
        for (int key = 0, at = 0; key < times.length; key++, at += 7) {
            positions[key] = new Vector3f(keys[at], keys[at + 1], keys[at + 2]);
            rotations[key] = new Quaternion(keys[at + 3], keys[at + 4], keys[at + 5], keys[at + 6]);
        }
        return new TransformTrack(joint, times, positions, rotations, null);
    }

    /** Advances a sixtieth of a second, and returns the x of the first character's last joint. */
    @Override
    public double getAsDouble() {
        for (int i = 0; i < composers.length; i++) {
            composers[i].update(1 / 60f);
            armatures[i].update();
        }
        return armatures[0]
                .getJoint(armatures[0].getJointCount() - 1)
                .getModelTransform()
                .getTranslation()
                .x;
    }
}

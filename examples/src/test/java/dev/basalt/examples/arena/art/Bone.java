package dev.basalt.examples.arena.art;

import java.util.List;
import org.joml.Vector3f;

/** The skeleton of every figure. At rest it stands on the origin, faces +Z with its arms down, and no bone is turned. */
enum Bone {
    HIPS("Hips", -1, 0, 0.98f, 0),
    SPINE("Spine", 0, 0, 1.1f, 0),
    CHEST("Chest", 1, 0, 1.28f, 0),
    HEAD("Head", 2, 0, 1.57f, 0),
    LEFT_ARM("UpperArm.L", 2, 0.24f, 1.46f, 0),
    LEFT_FOREARM("Forearm.L", 4, 0.24f, 1.16f, 0),
    LEFT_HAND("Hand.L", 5, 0.24f, 0.88f, 0),
    RIGHT_ARM("UpperArm.R", 2, -0.24f, 1.46f, 0),
    RIGHT_FOREARM("Forearm.R", 7, -0.24f, 1.16f, 0),
    RIGHT_HAND("Hand.R", 8, -0.24f, 0.88f, 0),
    MUZZLE("Muzzle", 9, -0.24f, 0.92f, 0.72f),
    LEFT_THIGH("Thigh.L", 0, 0.11f, 0.94f, 0),
    LEFT_SHIN("Shin.L", 11, 0.11f, 0.52f, 0),
    LEFT_FOOT("Foot.L", 12, 0.11f, 0.09f, 0),
    RIGHT_THIGH("Thigh.R", 0, -0.11f, 0.94f, 0),
    RIGHT_SHIN("Shin.R", 14, -0.11f, 0.52f, 0),
    RIGHT_FOOT("Foot.R", 15, -0.11f, 0.09f, 0);

    static final List<Bone> ALL = List.of(values());

    final String label;
    final int parent;
    private final float x;
    private final float y;
    private final float z;

    Bone(String label, int parent, float x, float y, float z) {
        this.label = label;
        this.parent = parent;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    int index() {
        return ALL.indexOf(this);
    }

    /** The next bone down a limb. */
    Bone next() {
        return ALL.get(index() + 1);
    }

    Vector3f rest() {
        return new Vector3f(x, y, z);
    }

    Vector3f fromParent() {
        return parent < 0 ? rest() : rest().sub(ALL.get(parent).rest());
    }

    /** The side is 1 for the left, and -1 for the right. */
    static Bone arm(int side) {
        return side > 0 ? LEFT_ARM : RIGHT_ARM;
    }

    static Bone thigh(int side) {
        return side > 0 ? LEFT_THIGH : RIGHT_THIGH;
    }
}

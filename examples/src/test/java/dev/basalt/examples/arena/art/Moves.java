package dev.basalt.examples.arena.art;

import static dev.basalt.examples.arena.art.Pose.angles;
import static dev.basalt.math.Maths.TAU;
import static dev.basalt.math.Maths.cos;
import static dev.basalt.math.Maths.lerp;
import static dev.basalt.math.Maths.sin;
import static dev.basalt.math.Maths.smoothstep;

import dev.basalt.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The clips. In each gait a planted foot moves back at just the gait's speed, and the left one lands at the start. */
final class Moves {
    private static final int[] SIDES = {1, -1};
    /** Every gait holds the spine so, whatever the hips do. An aim from the chest up then points true over any of them. */
    private static final Quaternionfc UPRIGHT = angles(0, 0.08f, 0);

    private static final Gait WALK = new Gait("Walk", 1.8f, 0.86f, 0.54f, 0.11f, 0.07f, 0.02f);
    private static final Gait RUN = new Gait("Run", 5.5f, 0.6f, 0.29f, 0.34f, 0.1f, -0.035f);

    /**
     * @param planted the share of the cycle that a foot spends on the ground
     * @param bob how far the hips rise as they pass over that foot
     */
    private record Gait(String name, float speed, float seconds, float planted, float lift, float crouch, float bob) {}

    /** What the arms do while the legs are busy. The swing runs from -1 to 1, and is 1 with the left foot ahead. */
    private interface Arms {
        void pose(Pose pose, float swing, float effort);
    }

    private Moves() {}

    /** For a figure with a gun. */
    static List<Move> gunner(boolean player) {
        List<Move> moves = getAbout(Moves::carry, player);
        moves.add(new Move("Aim", 1, 1, (pose, t) -> aim(pose, 0, 0)));
        moves.add(new Move("Fire", 0.16f, 4, (pose, t) -> aim(pose, 0, t == 0 ? 0 : (1 - t) / 0.75f)));
        if (player) {
            moves.add(new Move("AimUp", 1, 1, (pose, t) -> aim(pose, -1.2f, 0)));
            moves.add(new Move("AimDown", 1, 1, (pose, t) -> aim(pose, 1.2f, 0)));
            moves.add(new Move("Jump", 1, 8, Moves::jump));
            moves.add(new Move("Kneel", 3, 8, Moves::kneel));
        }
        return moves;
    }

    /** For a figure with fists. */
    static List<Move> brawler() {
        List<Move> moves = getAbout(Moves::pump, false);
        moves.add(new Move("Smash", 1.1f, 22, Moves::smash));
        return moves;
    }

    private static List<Move> getAbout(Arms arms, boolean sidesteps) {
        List<Move> moves = new ArrayList<>();
        moves.add(new Move("Idle", 3, 12, (pose, t) -> idle(pose, t, arms)));
        moves.add(new Move("Flinch", 0.3f, 6, Moves::flinch));
        List<String> ways = sidesteps ? List.of("", "Left", "Back", "Right") : List.of("");
        for (Gait gait : List.of(WALK, RUN)) {
            for (String way : ways) {
                float heading = ways.indexOf(way) * Maths.HALF_PI;
                moves.add(
                        new Move(gait.name + way, gait.seconds, 20, (pose, t) -> stride(pose, t, gait, heading, arms)));
            }
        }
        return moves;
    }

    private static void idle(Pose pose, float t, Arms arms) {
        float breath = sin(TAU * t);
        pose.hips.add(0.01f * cos(TAU * t), -0.045f + 0.006f * breath, 0);
        pose.turn(Bone.HIPS, -0.2f, 0, 0).turn(Bone.SPINE, UPRIGHT);
        pose.turn(Bone.CHEST, -0.15f, 0.04f - 0.02f * breath, 0).turn(Bone.HEAD, 0.06f * breath, 0, 0);
        pose.leg(1, new Vector3f(0.17f, 0.09f, 0.14f), 0.1f, 0);
        pose.leg(-1, new Vector3f(-0.19f, 0.09f, -0.12f), -0.45f, 0);
        arms.pose(pose, 0.05f * breath, 0);
    }

    /** @param heading the way that it goes, in radians to the left of the way that it faces */
    private static void stride(Pose pose, float t, Gait gait, float heading, Arms arms) {
        Vector3f way = new Vector3f(sin(heading), 0, cos(heading));
        float effort = gait.speed / RUN.speed, swing = cos(TAU * t) * way.z;
        // In a sidestep the hips turn most of the way, so that the legs pass each other as in a walk.
        float twist = 0.8f * way.x, lean = effort * (0.06f + 0.14f * way.z);
        pose.hips.y += gait.bob * cos(2 * TAU * (t - gait.planted / 2)) - gait.crouch;
        pose.turn(Bone.HIPS, twist - 0.13f * swing, 0.6f * lean, 0.03f * sin(TAU * t))
                .turn(Bone.SPINE, UPRIGHT);
        pose.turn(Bone.CHEST, 0.1f * swing, 1.3f * lean, -0.08f * effort * way.x)
                .turn(Bone.HEAD, 0, 0.2f * lean, 0);
        float length = gait.speed * gait.seconds * gait.planted;
        for (int side : SIDES) {
            float phase = (t + (side > 0 ? 0 : 0.5f)) % 1;
            float air = Math.max(0, (phase - gait.planted) / (1 - gait.planted));
            float ahead = air == 0
                    ? 0.5f - phase / gait.planted
                    : smoothstep(0, 1, air) - 0.5f - 0.16f * effort * sin(TAU * air);
            float push = air == 0 ? smoothstep(0.6f, 1, phase / gait.planted) : 1 - smoothstep(0, 0.9f, air);
            float height = gait.lift * sin(Maths.PI * Maths.pow(air, 0.75f)) + 0.07f * push;
            Vector3f ankle = angles(twist, 0, 0).transform(new Vector3f(0.105f * side, 0.09f + height, 0));
            float toes = push * (way.z < -0.5f ? 0.3f : 0.5f + 1.2f * effort * sin(Maths.PI * air));
            pose.leg(side, ankle.fma(length * ahead - 0.04f, way), twist + 0.06f * side, toes);
        }
        arms.pose(pose, swing, effort);
    }

    private static void jump(Pose pose, float t) {
        float drift = 0.04f * sin(TAU * t);
        pose.turn(Bone.SPINE, UPRIGHT);
        pose.leg(1, new Vector3f(0.14f, 0.42f + drift, 0.2f), 0.1f, 0.3f);
        pose.leg(-1, new Vector3f(-0.15f, 0.27f - drift, -0.27f), -0.1f, 0.9f);
        carry(pose, 0, 1);
    }

    private static void kneel(Pose pose, float t) {
        pose.hips.set(0, 0.5f, 0);
        pose.turn(Bone.SPINE, 0, 0.35f, 0).turn(Bone.CHEST, 0, 0.6f + 0.04f * sin(TAU * t), 0);
        pose.turn(Bone.HEAD, 0, 0.9f, 0);
        pose.leg(1, new Vector3f(0.17f, 0.09f, 0.36f), 0.15f, 0);
        pose.leg(-1, new Vector3f(-0.13f, 0.17f, -0.36f), 0, 1.1f);
        pose.arm(1, new Vector3f(0.14f, 0.6f, 0.44f), new Vector3f(1, 0, -0.3f), angles(0, -0.6f, 0));
        pose.arm(-1, new Vector3f(-0.32f, 0.55f, 0.3f), new Vector3f(-1, 0, -1), angles(0, 0.85f, 0));
    }

    /** Added to another pose. */
    private static void flinch(Pose pose, float t) {
        float jolt = sin(Maths.PI * Maths.sqrt(t));
        pose.turn(Bone.SPINE, 0.05f * jolt, -0.1f * jolt, 0).turn(Bone.CHEST, 0.14f * jolt, -0.2f * jolt, 0);
        pose.turn(Bone.HEAD, 0, -0.4f * jolt, 0);
    }

    /** Both fists go up, and strike the ground at 0.6 s. */
    private static void smash(Pose pose, float t) {
        float down = smoothstep(0.42f, 0.55f, t) * (1 - smoothstep(0.7f, 1, t));
        float up = smoothstep(0, 0.38f, t) * (1 - smoothstep(0.42f, 0.55f, t));
        pose.hips.add(0, -0.05f - 0.26f * down, -0.12f * down);
        pose.turn(Bone.HIPS, 0, 0.4f * down, 0).turn(Bone.SPINE, 0, 0.75f * down - 0.15f * up, 0);
        pose.turn(Bone.CHEST, 0, 0.1f + 1.05f * down - 0.4f * up, 0).turn(Bone.HEAD, 0, 0.5f * down, 0);
        for (int side : SIDES) {
            pose.leg(side, new Vector3f(0.21f * side, 0.09f, 0.12f * side), 0.25f * side, 0);
            pose.swing(
                    side,
                    0.1f + 2.6f * up + 1.5f * down,
                    0.35f * (1 - down - 0.4f * up),
                    0.6f + 0.4f * up - 0.5f * down);
        }
    }

    private static void pump(Pose pose, float swing, float effort) {
        for (int side : SIDES) {
            pose.swing(side, 0.1f - side * swing * lerp(0.25f, 0.75f, effort), 0.35f, lerp(0.5f, 1.3f, effort));
        }
    }

    /** The gun is held low across the body. */
    private static void carry(Pose pose, float swing, float effort) {
        Quaternionf chest = pose.rotation(Bone.CHEST);
        Vector3f grip = chest.transform(new Vector3f(-0.15f + 0.025f * swing, -0.1f + 0.04f * effort, 0.21f));
        hold(pose, grip.add(pose.position(Bone.CHEST)), chest.mul(angles(0.85f, 0.4f - 0.35f * effort, 0)));
    }

    /** The gun is at the shoulder, and points down by {@code pitch}. */
    private static void aim(Pose pose, float pitch, float kick) {
        pose.turn(Bone.SPINE, UPRIGHT);
        pose.turn(Bone.CHEST, angles(0, 0.08f + 0.5f * pitch - 0.04f * kick, 0).mul(angles(-0.6f, 0, 0)));
        pose.turn(Bone.HEAD, -0.08f, 0.08f + 0.8f * pitch, 0.1f);
        Quaternionf gun = angles(0, pitch - 0.05f * kick, 0);
        Vector3f grip = gun.transform(new Vector3f(0.03f, -0.08f, 0.27f - 0.05f * kick));
        hold(pose, grip.add(pose.position(Bone.RIGHT_ARM)), gun);
    }

    private static void hold(Pose pose, Vector3fc grip, Quaternionf gun) {
        pose.arm(-1, grip, new Vector3f(-1, -0.7f, -0.5f), gun);
        Vector3f barrel = gun.transform(new Vector3f(0.06f, -0.04f, 0.27f)).add(grip);
        pose.arm(1, barrel, new Vector3f(0.6f, -1, 0), gun.mul(angles(0, -0.5f, -1.1f), new Quaternionf()));
    }
}

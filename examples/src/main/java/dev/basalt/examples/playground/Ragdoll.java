package dev.basalt.examples.playground;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.transform.Transform;
import java.nio.FloatBuffer;
import org.joml.Vector3f;

/** A figure of 11 capsules and 10 joints, 1.8 m tall, that stands on its origin with its arms out and faces +Z. */
final class Ragdoll {
    /** Of every joint, in N m. Without it limbs swing for a long time. */
    private static final float JOINT_FRICTION = 1.5f;

    private static final Color SKIN = Color.srgb(0xe8b98f);
    private static final Color TROUSERS = Color.srgb(0x33415c);

    /** A capsule with the mesh that shows it. */
    private record Limb(Collider collider, Asset<MeshData> mesh) {}

    private final World world;
    private final Limb hips;
    private final Limb chest;
    private final Limb head;
    private final Limb upperArm;
    private final Limb forearm;
    private final Limb thigh;
    private final Limb shin;
    private Transform place = new Transform();

    Ragdoll(World world) {
        this.world = world;
        hips = limb("hips", 0.125f, 0.36f);
        chest = limb("chest", 0.155f, 0.47f);
        head = limb("head", 0.11f, 0.27f);
        upperArm = limb("upper-arm", 0.058f, 0.36f);
        forearm = limb("forearm", 0.05f, 0.38f);
        thigh = limb("thigh", 0.082f, 0.5f);
        shin = limb("shin", 0.066f, 0.52f);
    }

    /** Stretches the built-in capsule, since scaling it would flatten its ends. */
    private Limb limb(String name, float radius, float height) {
        AssetManager assets = world.resource(AssetManager.class);
        MeshData unit = assets.require(Meshes.CAPSULE);
        FloatBuffer from = unit.positions();
        float[] to = new float[3 * unit.vertexCount()];
        for (int i = 0; i < to.length; i++) {
            float side = i % 3 == 1 ? Math.signum(from.get(i)) : 0;
            to[i] = (from.get(i) - side / 2) * 2 * radius + side * (height / 2 - radius);
        }
        return new Limb(
                Collider.capsule(radius, height),
                assets.add("ragdolls/" + name, unit.toBuilder().positions(to).build()));
    }

    void spawn(Transform where, Color shirt) {
        place = where;
        long pelvis = part(hips, 0, 1, true, TROUSERS), torso = part(chest, 0, 1.3f, false, shirt);
        join(Joint.ball(pelvis, torso, at(0, 1.1f), axis(0, 1, 0)).cone(0.6f).limits(-0.5f, 0.5f));
        join(Joint.ball(torso, part(head, 0, 1.66f, false, SKIN), at(0, 1.54f), axis(0, 1, 0))
                .cone(0.6f)
                .limits(-0.9f, 0.9f));
        for (int side = -1; side <= 1; side += 2) {
            long arm = part(upperArm, side * 0.31f, 1.42f, true, shirt),
                    hand = part(forearm, side * 0.6f, 1.42f, true, SKIN);
            join(Joint.ball(torso, arm, at(side * 0.18f, 1.42f), axis(side, 0, 0))
                    .cone(1.5f)
                    .limits(-0.8f, 0.8f));
            join(Joint.hinge(arm, hand, at(side * 0.45f, 1.42f), axis(0, -side, 0))
                    .limits(0, 2.3f));
            long leg = part(thigh, side * 0.1f, 0.7f, false, TROUSERS),
                    foot = part(shin, side * 0.1f, 0.26f, false, TROUSERS);
            join(Joint.ball(pelvis, leg, at(side * 0.1f, 0.92f), axis(0, -1, 0))
                    .cone(1)
                    .limits(-0.4f, 0.4f));
            join(Joint.hinge(leg, foot, at(side * 0.1f, 0.48f), axis(1, 0, 0)).limits(0, 2.3f));
        }
    }

    private long part(Limb limb, float x, float y, boolean across, Color color) {
        Transform upright = new Transform(at(x, y), place.rotation(), place.scale());
        return world.spawn(
                across ? upright.rotated(0, 0, 1, Maths.HALF_PI) : upright,
                Body.dynamic(),
                limb.collider(),
                Mesh.of(limb.mesh()).tint(color));
    }

    private void join(Joint joint) {
        world.spawn(joint.motor(0, JOINT_FRICTION));
    }

    private Vector3f at(float x, float y) {
        return axis(x, y, 0).add(place.position());
    }

    private Vector3f axis(float x, float y, float z) {
        return new Vector3f(x, y, z).rotate(place.rotation());
    }
}

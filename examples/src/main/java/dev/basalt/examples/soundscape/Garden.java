package dev.basalt.examples.soundscape;

import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Reverb;
import dev.basalt.audio.ReverbZone;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.World;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.examples.Assets;
import dev.basalt.examples.outdoors.Props;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The things that sound, each of which shows one feature, and the scenery around them. */
final class Garden {
    static final int CRICKETS = 1000;
    static final Vector3fc BELL = new Vector3f(0, 2.6f, -19);

    private static final int STONE = 0xc9bba2;
    private static final int BRICK = 0xa85d45;
    private static final int WOOD = 0x5e4029;
    private static final int BRASS = 0xe0ac45;

    private final World world;
    private final Props props;
    private final Rng rng;

    Garden(World world) {
        this.world = world;
        props = new Props(world);
        rng = world.resource(Rng.class);
    }

    static boolean inHall(float x, float z) {
        return Math.abs(x) < 6 && z < -9 && z > -23;
    }

    void build() {
        land();
        fire(-3.2f, 6);
        walledOrgan(-10, -1);
        horn(8, 1);
        aeroplane();
        hall();
        crickets();
    }

    /** Distance: a loop that grows louder as you come near. */
    private void fire(float x, float z) {
        world.spawn(
                Transform.at(x, 0.25f, z),
                Sound.loop(Assets.Sounds.FIRE).falloff(Falloff.inverse(1.5f, 25)),
                Particles.of(ParticleEffects.FIRE));
        world.spawn(Transform.at(x, 0.9f, z), PointLight.of(Color.srgb(0xff8a33), 12));
        world.spawn(
                Transform.at(x, 0.2f, z).scaled(0.6f, 0.4f, 0.6f),
                Mesh.of(Meshes.CONE, Materials.UNLIT).tint(Color.linear(2.5f, 0.6f, 0.08f)));
        for (int i = 0; i < 10; i++) {
            float angle = i * Maths.TAU / 10;
            Transform place = Transform.at(x + 0.8f * Maths.cos(angle), 0.08f, z + 0.8f * Maths.sin(angle));
            world.spawn(
                    place.rotated(0, 1, 0, -angle).scaled(0.34f, 0.3f, 0.48f), Props.painted(Meshes.SPHERE, 0x77736e));
            if (i % 2 == 0) {
                Transform log = Transform.at(x + 0.3f * Maths.cos(angle), 0.25f, z + 0.3f * Maths.sin(angle));
                world.spawn(log.lookingAt(x, 0.55f, z).scaled(0.12f, 0.12f, 0.75f), Props.painted(Meshes.CUBE, WOOD));
            }
        }
    }

    /** Muffling: an organ behind walls, which is clear only through the gap that faces the path. */
    private void walledOrgan(float x, float z) {
        block(x - 2.5f, z, 0.4f, 2.8f, 6, BRICK);
        block(x, z - 3, 5.4f, 2.8f, 0.4f, BRICK);
        block(x, z + 3, 5.4f, 2.8f, 0.4f, BRICK);
        block(x + 2.5f, z - 2, 0.4f, 2.8f, 1.6f, BRICK);
        block(x + 2.5f, z + 2, 0.4f, 2.8f, 1.6f, BRICK);
        world.insert(
                block(x, z, 0.8f, 1.2f, 1.8f, WOOD),
                Sound.loop(Assets.Sounds.ORGAN).falloff(Falloff.inverse(2, 18)));
        for (int i = -3; i <= 3; i++) {
            float height = 2.3f - 0.3f * Math.abs(i);
            world.spawn(
                    Transform.at(x, 1.2f + height / 2, z + 0.24f * i).scaled(0.2f, height, 0.2f),
                    Props.painted(Meshes.CYLINDER, BRASS));
        }
    }

    /** Cones: a horn that is loud only as it sweeps past you. */
    private void horn(float x, float z) {
        block(x, z, 0.25f, 2.2f, 0.25f, WOOD);
        Sound organ = Sound.loop(Assets.Sounds.ORGAN).falloff(Falloff.inverse(2.5f, 18));
        long pivot = world.spawn(Transform.at(x, 2.5f, z), new Soundscape.Spin(1.3f), organ.cone(0.6f, 1.9f, 0.05f));
        props.part(
                pivot,
                Props.painted(Meshes.CONE, BRASS),
                Transform.at(0, 0, -0.6f).rotated(1, 0, 0, Maths.HALF_PI).scaled(1.1f, 1.6f, 1.1f));
        props.part(
                pivot,
                Props.painted(Meshes.CYLINDER, 0x2c2016),
                Transform.at(0, 0, -1.4f).rotated(1, 0, 0, Maths.HALF_PI).scaled(0.95f, 0.02f, 0.95f));
        props.part(
                pivot,
                Props.painted(Meshes.CUBE, 0x8c2f2a),
                Transform.at(0, 0, 0.1f).scaled(0.6f));
    }

    /** Doppler: a model aeroplane at 20 m/s, which moves only because its parent turns. */
    private void aeroplane() {
        long pivot = world.spawn(Transform.at(0, 4.4f, 6), new Soundscape.Spin(20f / 12));
        long plane = world.spawn(
                new Parent(pivot),
                Transform.at(12, 0, 0).rotated(0, 0, 1, 0.5f),
                Sound.loop(Assets.Sounds.ENGINE)
                        .falloff(Falloff.exponential(2, 40, 1.4f))
                        .volume(0.6f));
        Mesh red = Props.painted(Meshes.CUBE, 0xe23d2e), white = Props.painted(Meshes.CUBE, 0xf6f3ea);
        props.part(plane, red, new Transform().scaled(0.25f, 0.25f, 1.5f));
        props.part(plane, white, Transform.at(0, 0.12f, -0.25f).scaled(2.1f, 0.05f, 0.4f));
        props.part(plane, white, Transform.at(0, 0.05f, 0.65f).scaled(0.8f, 0.04f, 0.22f));
        props.part(plane, red, Transform.at(0, 0.28f, 0.65f).scaled(0.04f, 0.35f, 0.22f));
    }

    /** Reverb: a stone hall, where steps, claps and the bell ring. */
    private void hall() {
        world.spawn(
                Transform.at(0, 3, -16), ReverbZone.box(12, 8, 13, Reverb.HALL).blend(2));
        block(-6, -16, 0.7f, 5, 14, STONE);
        block(6, -16, 0.7f, 5, 14, STONE);
        block(0, -23, 12.7f, 5, 0.7f, STONE);
        world.spawn(Transform.at(0, 0.01f, -16).scaled(12, 0.02f, 14), Props.painted(Meshes.CUBE, 0x8f8778));
        for (int side = -1; side <= 1; side += 2) {
            block(4.4f * side, -9, 3.9f, 5, 0.7f, STONE);
            block(1.4f * side, BELL.z(), 0.25f, 3.5f, 0.25f, WOOD);
            for (int i = 0; i < 4; i++) {
                world.spawn(
                        Transform.at(2.9f * side, 2.5f, -8 - 4 * i).scaled(0.8f, 5, 0.8f),
                        Props.painted(Meshes.CYLINDER, 0xe6dcc8),
                        Collider.cylinder(0.4f, 5));
            }
        }
        for (int i = 0; i < 4; i++) {
            world.spawn(
                    Transform.at(0, 5.3f, -8.4f - 3.9f * i).scaled(13.2f, 0.6f, i == 0 ? 2.2f : 0.8f),
                    Props.painted(Meshes.CUBE, STONE));
        }
        world.spawn(Transform.at(0, 3.5f, BELL.z()).scaled(3.3f, 0.25f, 0.3f), Props.painted(Meshes.CUBE, WOOD));
        world.spawn(Transform.at(0, 2.9f, BELL.z()).scaled(0.75f, 0.55f, 0.75f), Props.painted(Meshes.CAPSULE, BRASS));
        world.spawn(Transform.at(BELL).scaled(1.3f, 1.1f, 1.3f), Props.painted(Meshes.CONE, BRASS));
        world.spawn(Transform.at(0, 3.5f, -16), PointLight.of(Color.srgb(0xffc27a), 25));
    }

    /** Virtual voices: far more sounds than voices, which give way to everything else. They are no part of the game. */
    private void crickets() {
        Sound chirp = Sound.loop(Assets.Sounds.CRICKET)
                .falloff(Falloff.inverse(1, 12))
                .volume(0.12f)
                .priority(-1)
                .reverb(0);
        for (int count = 0; count < CRICKETS; ) {
            float x = rng.range(-24f, 24f), z = rng.range(-24f, 24f);
            if (inHall(x, z) || Math.abs(x) < 1.5f) continue;
            world.spawn(
                    new Soundscape.Cricket(),
                    Transform.at(x, 0.1f, z).scaled(0.11f),
                    Mesh.of(Meshes.SPHERE, Materials.UNLIT),
                    chirp.pitch(rng.range(0.85f, 1.15f)).from(rng.range(0f, 1f)));
            count++;
        }
    }

    private void land() {
        Color horizon = Color.srgb(0xf0a878);
        world.resource(Environment.class)
                .sky(Sky.gradient(Color.srgb(0x35508f), horizon, horizon))
                .ambient(new Ambient(Color.linear(0.22f, 0.25f, 0.42f), Color.linear(0.12f, 0.1f, 0.08f)))
                .fog(Fog.between(horizon, 40, 190));
        world.spawn(Transform.at(8, 3.5f, 5).lookingAt(0, 0, 0), new Sun().color(Color.srgb(0xffb47a)));
        world.spawn(new Transform().scaled(600), Props.painted(Meshes.PLANE, 0x55783c), Collider.plane());
        for (int i = 0; i < 22; i++) {
            Transform slab = Transform.at(rng.range(-0.15f, 0.15f), 0.01f, 17 - 1.2f * i)
                    .rotated(0, 1, 0, rng.range(-0.12f, 0.12f));
            world.spawn(slab.scaled(1.9f, 0.05f, 0.95f), Props.painted(Meshes.CUBE, 0xa39a88));
        }
        for (int i = 0; i < 70; i++) {
            float angle = i * Maths.TAU / 70, reach = rng.range(28f, 42f);
            props.tree(reach * Maths.cos(angle), 0, reach * Maths.sin(angle), rng.range(6f, 11f), Color.srgb(0x2c5236));
        }
    }

    /** Gives the walker a body, and headphones to show where the ears are. */
    void dress(long walker) {
        props.part(
                walker,
                Props.painted(Meshes.CAPSULE, 0x2b8fd6),
                Transform.at(0, -0.3f, 0).scaled(0.65f, 0.6f, 0.55f));
        props.part(
                walker,
                Props.painted(Meshes.SPHERE, 0xf2d3b1),
                Transform.at(0, 0.55f, 0).scaled(0.58f));
        for (int side = -1; side <= 1; side += 2) {
            props.part(
                    walker,
                    Props.painted(Meshes.SPHERE, 0xe23d2e),
                    Transform.at(0.3f * side, 0.55f, 0).scaled(0.16f, 0.3f, 0.3f));
        }
        props.part(
                walker,
                Props.painted(Meshes.CYLINDER, 0x2a3442),
                Transform.at(0, 0.58f, 0).rotated(1, 0, 0, Maths.HALF_PI).scaled(0.62f, 0.09f, 0.62f));
    }

    /** Spawns a solid box that stands on the ground. */
    private long block(float x, float z, float width, float height, float depth, int rgb) {
        return world.spawn(
                Transform.at(x, height / 2, z).scaled(width, height, depth),
                Props.painted(Meshes.CUBE, rgb),
                Collider.box(width, height, depth));
    }
}

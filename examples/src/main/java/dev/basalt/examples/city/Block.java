package dev.basalt.examples.city;

import dev.basalt.asset.Color;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.transform.Transform;
import java.util.List;
import java.util.stream.IntStream;

/** Spawns one block of exactly {@link #MESHES} meshes, whose middle is at x and z. */
record Block(World world, Kit kit, Rng rng, float x, float z) {
    static final int MESHES = 100;

    /** From the middle of one street to the next, and from kerb to kerb, in metres. */
    static final float PITCH = 68;

    static final float SIDE = 48;
    static final float KERB = 0.15f;

    private static final List<Color> MASONRY = colors(0xb5694d, 0xd8c3a5, 0x9c5a48, 0xc9b9a6, 0xe0d8c8, 0x8f8a85);
    private static final List<Color> GLASS = colors(0xbfe0f0, 0xa8d8d0, 0xe8d8b8, 0xd0d8e8);
    private static final List<Color> LEAVES = colors(0x5f8f3a, 0x4c7f38, 0x7fa040, 0x6b9444, 0xb9a23c);
    private static final List<Color> PAINT = colors(0xe8e8e8, 0x30343a, 0xa8adb4, 0xb02a24, 0x2b5590, 0xf0b822);

    private static List<Color> colors(int... values) {
        return IntStream.of(values).mapToObj(Color::srgb).toList();
    }

    /**
     * @param stature from 0 in the suburbs to 1 where the towers are tallest
     * @param traffic whether some of its cars drive
     */
    void spawn(float stature, boolean traffic) {
        world.spawn(Transform.at(x, 0, z).scaled(PITCH), kit.road);
        world.spawn(Transform.at(x, 0, z), kit.pavement);
        for (int side = 0; side < 4; side++) {
            building(side, stature);
            for (int i = 0; i < 7; i++) {
                Transform place = along(side, (i - 3) * 6.3f, SIDE / 2 - 1.4f, KERB);
                world.spawn(
                        place.rotated(0, 1, 0, rng.range(0, Maths.TAU)).scaled(rng.range(0.7f, 1.1f)),
                        kit.tree.tint(rng.pick(LEAVES)));
            }
            for (int i = 0; i < 4; i++) world.spawn(along(side, (i - 1.5f) * 14.7f, SIDE / 2 - 0.4f, KERB), kit.lamp);
            cars(side, traffic);
        }
    }

    private void building(int corner, float stature) {
        float luck = rng.nextFloat();
        int rank = (int) ((0.25f * luck + 0.75f * stature * (0.3f + 0.7f * luck * luck)) * kit.towers.size());
        Kit.Tower tower = kit.towers.get(rank);
        int facade = Maths.clamp((rank + rng.range(-2, 4)) / 4, 0, 2);
        float atX = x + (corner % 2 == 0 ? -10 : 10);
        float atZ = z + (corner < 2 ? -10 : 10);
        world.spawn(
                Transform.at(atX, 0, atZ).rotated(0, 1, 0, rng.range(0, 4) * Maths.HALF_PI),
                Mesh.of(tower.mesh(), kit.facades.get(facade)).tint(rng.pick(facade == 2 ? GLASS : MASONRY)));
        float room = tower.roof() / 2 - 2;
        for (int i = 0; i < (corner < 2 ? 5 : 4); i++) {
            Transform place = Transform.at(atX + rng.range(-room, room), tower.height(), atZ + rng.range(-room, room));
            if (i == 0 && facade == 0) world.spawn(place, kit.tank);
            else world.spawn(place.scaled(rng.range(0.6f, 1.6f)), kit.vent);
        }
    }

    /** Six are parked, and two are in the lanes. */
    private void cars(int side, boolean traffic) {
        for (int i = 0; i < 8; i++) {
            boolean parked = i < 6;
            float offset = parked ? (i - 2.5f) * 5.8f + rng.range(-0.5f, 0.5f) : rng.range(-20f, 20f);
            Transform place = along(side, offset, parked ? SIDE / 2 + 1.3f : PITCH / 2 - 1.9f - 3.5f * (i - 6), 0);
            Mesh car = kit.car.tint(rng.pick(PAINT));
            if (parked || !traffic) world.spawn(place, car);
            else world.spawn(place, car, new Traffic.Driving(i == 6 ? 13 : 9));
        }
    }

    /** A place beside one of the four streets, with +Z towards that street. */
    private Transform along(int side, float offset, float out, float y) {
        float angle = side * Maths.HALF_PI;
        float sin = Maths.sin(angle);
        float cos = Maths.cos(angle);
        return Transform.at(x + cos * offset + sin * out, y, z - sin * offset + cos * out)
                .rotated(0, 1, 0, angle);
    }
}

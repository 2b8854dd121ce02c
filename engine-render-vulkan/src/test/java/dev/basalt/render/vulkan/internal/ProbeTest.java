package dev.basalt.render.vulkan.internal;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.transform.Transform;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProbeTest extends StudioTest {
    private static final Color[] WALLS = {Color.RED, Color.CYAN, Color.GREEN, Color.MAGENTA, Color.BLUE, Color.YELLOW};

    private final long[] walls = new long[6];
    private long mirror;

    /** A room of 12 metres whose walls glow, towards +X, -X, +Y and so on, with a small mirror off its middle. */
    @BeforeEach
    void room() {
        settings.set(Feature.IMAGE_BASED_LIGHT, true).set(Feature.REFLECTION_PROBES, true);
        for (int i = 0; i < 6; i++) {
            Vector3f place = new Vector3f().setComponent(i / 2, i % 2 == 0 ? 6.05f : -6.05f);
            Vector3f size = new Vector3f(12).setComponent(i / 2, 0.1f);
            walls[i] = world.spawn(
                    new Transform(place, new Quaternionf(), size),
                    Mesh.of(Meshes.CUBE, Materials.UNLIT).tint(WALLS[i]));
        }
        world.insert(camera, Transform.at(4, 0, CAMERA_Z), Camera.orthographic(0.1f));
        mirror = world.spawn(
                Transform.at(4, 0, 0).scaled(0.2f),
                Mesh.of(
                        Meshes.QUAD,
                        add(Material.builder().metallic(1).roughness(0).build())));
    }

    /** Turns the mirror so that it shows a point. */
    private Picture reflect(float x, float y, float z) {
        Vector3f normal = new Vector3f(x - 4, y, z).normalize().add(0, 0, 1).normalize();
        Quaternionf turn = new Quaternionf().rotationTo(new Vector3f(0, 0, 1), normal);
        world.insert(mirror, new Transform(new Vector3f(4, 0, 0), turn, new Vector3f(0.2f)));
        return shoot();
    }

    @Test
    void aMirrorShowsThePointOfTheRoomThatItsRayHits() {
        reflect(0, 0, 6).showsInMiddle(Color.BLACK);
        world.spawn(Transform.at(0, 0, 0), ReflectionProbe.box(12, 12, 12));

        // From the probe, the direction of the first ray leads to +Z, and that of the second to -X.
        reflect(6, 1, 4.5f).showsInMiddle(WALLS[0]);
        reflect(-4.5f, 1, 6).showsInMiddle(WALLS[4]);
        reflect(-6, 2, -3).showsInMiddle(WALLS[1]);
        reflect(-3, 6, 2).showsInMiddle(WALLS[2]);
        reflect(2, -6, -3).showsInMiddle(WALLS[3]);
        reflect(-4.5f, 3, -6).showsInMiddle(WALLS[5]);
    }

    @Test
    void eachFaceIsTheRightWayRound() {
        Vector3f[] marks = {
            new Vector3f(3, 2, 5.9f), new Vector3f(-5.9f, 3, 2), new Vector3f(2, 5.9f, 3), new Vector3f(3, -5.9f, 2)
        };
        for (Vector3f mark : marks) {
            Vector3f size = new Vector3f(2).setComponent(mark.maxComponent(), 0.05f);
            world.spawn(new Transform(mark, new Quaternionf(), size), Mesh.of(Meshes.CUBE, Materials.UNLIT));
        }
        world.spawn(Transform.at(0, 0, 0), ReflectionProbe.box(12, 12, 12));

        for (Vector3f mark : marks) reflect(mark.x, mark.y, mark.z).showsInMiddle(Color.WHITE);
    }

    @Test
    void aProbeReachesOnlyItsBoxAndALiveOneFollowsTheWorld() {
        long probe = world.spawn(Transform.at(0, 0, 0), ReflectionProbe.box(6, 12, 12));
        reflect(4, 0, 6).showsInMiddle(Color.BLACK);

        world.insert(probe, ReflectionProbe.box(12, 12, 12));
        reflect(4, 0, 6).showsInMiddle(WALLS[4]);
        world.insert(walls[4], Mesh.of(Meshes.CUBE, Materials.UNLIT));
        reflect(4, 0, 6).showsInMiddle(WALLS[4]);

        world.insert(probe, ReflectionProbe.box(12, 12, 12).live(true));
        for (int i = 0; i < 5; i++) app.frame();
        reflect(4, 0, 6).showsInMiddle(Color.WHITE);

        world.despawn(probe);
        reflect(4, 0, 6).showsInMiddle(Color.BLACK);
    }
}

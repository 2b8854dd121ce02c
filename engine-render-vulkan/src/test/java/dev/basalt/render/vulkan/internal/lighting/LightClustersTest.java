package dev.basalt.render.vulkan.internal.lighting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.math.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class LightClustersTest {
    @Test
    void aPointFindsEverySphereThatHoldsItAndFewOthers() {
        Random random = new Random(3);
        Matrix4x3f pose = new Matrix4x3f().translation(3, 2, 1).rotateXYZ(0.3f, 0.8f, 0.1f);
        for (Camera lens : List.of(
                new Camera(), Camera.perspective(2).range(1, Float.POSITIVE_INFINITY), Camera.orthographic(40))) {
            ActiveCamera camera = new ActiveCamera().set(1, lens, pose, 1280, 720);
            LightClusters clusters = new LightClusters();
            List<Vector4f> spheres = new ArrayList<>();
            for (int i = 0; i < 1000; i++) {
                Vector3f centre = pose.transformPosition(
                        new Vector3f(random.nextFloat(-30, 30), random.nextFloat(-20, 20), random.nextFloat(-50, 2)));
                spheres.add(new Vector4f(centre, random.nextFloat(1, 5)));
                clusters.add(camera, centre, spheres.get(i).w);
            }
            clusters.build(camera);

            int held = 0;
            int listed = 0;
            for (int i = 0; i < 3000; i++) {
                int x = random.nextInt(1280);
                int y = random.nextInt(720);
                Vector3f point = camera.screenRay(x, y, new Ray()).at(random.nextFloat(0, 60), new Vector3f());
                int slice = clusters.sliceAt(
                        new Vector3f(point).sub(camera.position()).dot(camera.forward()));
                int cell = (slice * LightClusters.DOWN + y / 40) * LightClusters.ACROSS + x / 40;
                int[] list = Arrays.copyOfRange(clusters.data, clusters.data[cell], clusters.data[cell + 1]);
                int[] holders = IntStream.range(0, spheres.size())
                        .filter(s ->
                                point.distance(spheres.get(s).x, spheres.get(s).y, spheres.get(s).z) < spheres.get(s).w)
                        .toArray();
                assertThat(list).isSorted();
                if (holders.length > 0) assertThat(list).contains(holders);
                held += holders.length;
                listed += list.length;
            }
            assertThat(held).isGreaterThan(500);
            assertThat(listed).isLessThan(6 * held);
        }
    }
}

package dev.basalt.procedural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshBuilderTest {
    /** Positive only if the faces point outwards. It also checks each normal against its face. */
    private static double volume(MeshData mesh) {
        double sum = 0;
        for (IntBuffer corners = mesh.indices(); corners.hasRemaining(); ) {
            int first = corners.get();
            Vector3f a = vector(mesh.positions(), first);
            Vector3f b = vector(mesh.positions(), corners.get());
            Vector3f c = vector(mesh.positions(), corners.get());
            sum += a.dot(new Vector3f(b).cross(c)) / 6;
            Vector3f facing = b.sub(a).cross(c.sub(a)).normalize();
            assertThat(facing.dot(vector(mesh.normals(), first))).isGreaterThan(0.95f);
        }
        return sum;
    }

    private static Vector3f vector(FloatBuffer values, int vertex) {
        return new Vector3f(values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
    }

    @Test
    void solidsHaveTheirVolumesHoweverTheyArePlaced() {
        Transform mirrored = Transform.at(1, 2, 3).rotated(0, 0, 1, 1).scaled(-1, 2, 1);
        assertThat(volume(new MeshBuilder().place(mirrored).box(1, 2, 3).build()))
                .isCloseTo(12, within(1e-4));
        assertThat(volume(new MeshBuilder().prism(1, 4, 0, 0, 0, 2, 2, 0).build()))
                .isCloseTo(6, within(1e-4));
        MeshData cone = new MeshBuilder().lathe(64, 0, 0, 1, 0, 1, 0, 0, 3).build();
        assertThat(volume(cone)).isCloseTo(Math.PI, withinPercentage(0.3));
        assertThat(cone.triangleCount()).isEqualTo(128);
        assertThat(volume(new MeshBuilder().place(mirrored).add(cone).build()))
                .isCloseTo(2 * Math.PI, withinPercentage(0.3));
    }

    @Test
    void aSurfaceGetsItsNormalsFromItsShape() {
        MeshData ball = new MeshBuilder()
                .surface(48, 24, (u, v, dest) -> {
                    float radius = v == 1 ? 0 : Maths.sin(v * Maths.PI);
                    dest.set(
                            radius * Maths.sin(u * Maths.TAU),
                            -Maths.cos(v * Maths.PI),
                            radius * Maths.cos(u * Maths.TAU));
                })
                .build();
        assertThat(volume(ball)).isCloseTo(4 * Math.PI / 3, withinPercentage(1));
    }

    @Test
    void aRoundedBoxLosesOnlyItsEdgesAndWearsItsTextureOnceOnEachFace() {
        MeshData box =
                new MeshBuilder().textureSize(2).roundedBox(2, 2, 2, 0.1f).build();
        double volume = 0;
        for (IntBuffer corners = box.indices(); corners.hasRemaining(); ) {
            Vector3f a = vector(box.positions(), corners.get()), b = vector(box.positions(), corners.get());
            volume += a.dot(b.cross(vector(box.positions(), corners.get()))) / 6;
        }
        // A core, six slabs, and twelve quarters of a rod with eight sides. The corners make most of a ball.
        double rod = 2 * Math.sqrt(2) * 0.01;
        assertThat(volume - (Math.pow(1.8, 3) + 6 * 1.8 * 1.8 * 0.1 + 3 * 1.8 * rod))
                .isBetween(0.003, 0.0042);
        for (FloatBuffer uvs = box.uvs(0); uvs.hasRemaining(); ) {
            assertThat(Math.abs(uvs.get() - 0.5f)).isBetween(0.449f, 0.5f);
        }
        assertThatThrownBy(() -> new MeshBuilder().roundedBox(1, 1, 1, 0.5f)).hasMessageContaining("radius");
    }

    @Test
    void eachPartKeepsItsColour() {
        MeshData red = new MeshBuilder().color(Color.RED).box(1, 1, 1).build();
        FloatBuffer colors = new MeshBuilder()
                .box(1, 1, 1)
                .color(Color.YELLOW)
                .add(red)
                .build()
                .colors();
        assertThat(List.of(colors.get(1), colors.get(4 * 24), colors.get(4 * 24 + 1)))
                .containsExactly(1f, 1f, 0f);
    }

    @Test
    void refusesPartsWithNoExtent() {
        assertThatThrownBy(() -> new MeshBuilder().box(1, 0, 1)).hasMessageContaining("an area");
        assertThatThrownBy(() -> new MeshBuilder().lathe(8, 1, 2, 3)).hasMessageContaining("pairs");
    }
}

package dev.basalt.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AssetDataTest {
    static Stream<Arguments> builtInMeshesHaveTheirSizeAndFaceOutwards() {
        double pi = Math.PI;
        return Stream.of(
                Arguments.of(Meshes.CUBE, 6, 1),
                Arguments.of(Meshes.PLANE, 1, 0),
                Arguments.of(Meshes.QUAD, 1, 0),
                Arguments.of(Meshes.SPHERE, pi, pi / 6),
                Arguments.of(Meshes.CYLINDER, 1.5 * pi, pi / 4),
                Arguments.of(Meshes.CONE, pi / 4 * (1 + Math.sqrt(5)), pi / 12),
                Arguments.of(Meshes.CAPSULE, 2 * pi, pi / 6 + pi / 4));
    }

    @ParameterizedTest
    @MethodSource
    void builtInMeshesHaveTheirSizeAndFaceOutwards(Asset<MeshData> asset, double area, double volume) {
        try (var assets = new AssetManager()) {
            MeshData mesh = assets.load(asset);
            double signedVolume = 0;
            for (int i = 0; i < mesh.indexCount(); i += 3) {
                int first = mesh.indices().get(i);
                Vector3f a = vector(mesh.positions(), first * 3);
                Vector3f face = vector(mesh.positions(), mesh.indices().get(i + 1) * 3)
                        .sub(a)
                        .cross(vector(mesh.positions(), mesh.indices().get(i + 2) * 3)
                                .sub(a));
                signedVolume += a.dot(face) / 6;
                assertThat(face.normalize().dot(vector(mesh.normals(), first * 3)))
                        .isGreaterThan(0.97f);
                assertThat(mesh.tangents().get(first * 4 + 3))
                        .as("no texture is mirrored")
                        .isEqualTo(1);
            }
            assertThat(mesh.area()).isCloseTo(area, within(area * 0.02));
            assertThat(signedVolume).isCloseTo(volume, within(volume * 0.02 + 1e-6));
            assertThat(mesh.bounds().center().length()).isLessThan(1e-6f);
        }
    }

    private static Vector3f vector(FloatBuffer values, int at) {
        return new Vector3f(values.get(at), values.get(at + 1), values.get(at + 2));
    }

    @Test
    void aVertexOnAMirrorSeamIsSplit() {
        MeshData mesh = MeshData.builder(0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0)
                .uvs(0, 1, 0, 0, 1, 1, 1, 1)
                .indices(0, 2, 1, 0, 1, 3)
                .smoothNormals()
                .generateTangents(0)
                .build();
        assertThat(mesh.vertexCount()).isEqualTo(6);
        for (int corner = 0; corner < 6; corner++) {
            int at = mesh.indices().get(corner) * 4;
            assertThat(new float[] {mesh.tangents().get(at), mesh.tangents().get(at + 3)})
                    .containsOnly(corner < 3 ? 1 : -1);
        }
    }

    @Test
    void dataDoesNotChangeWithTheArraysAndBuildersThatMadeIt() {
        float[] positions = {0, 0, 0, 2, 0, 0, 0, 1, 0};
        MeshData.Builder builder = MeshData.builder(positions);
        MeshData mesh = builder.build();
        positions[3] = 9;
        builder.uvs(new float[6]);
        assertThat(mesh.area()).isEqualTo(1);
        assertThat(mesh.uvSets()).isZero();
        assertThat(mesh.positions().isReadOnly()).isTrue();

        Material red = Material.of(Color.RED);
        red.toBuilder().baseColor(Color.BLUE).texture(Material.Slot.NORMAL, Asset.texture("n.png"));
        assertThat(red.baseColor()).isEqualTo(Color.RED);
        assertThat(red.textures()).isEmpty();
    }

    @Test
    void inconsistentDataIsRefused() {
        assertThatThrownBy(() -> MeshData.builder(new float[9]).indices(0, 1, 3).build())
                .hasMessageContaining("index 3 is out of range");
        assertThatThrownBy(() -> MeshData.builder(new float[9]).uvs(0, 0).build())
                .hasMessageContaining("3 vertices need 2 each");
        assertThatThrownBy(() -> MeshData.builder(0, Float.NaN, 0).build()).hasMessageContaining("NaN");
        assertThatThrownBy(() -> TextureData.rgba8(2, 2, new byte[4])).hasMessageContaining("needs 16");
    }

    @Test
    void colorsFollowTheSrgbCurve() {
        assertThat(Color.srgb(0x808080).r()).isCloseTo(0.21586f, within(1e-5f));
        for (int value = 0; value < 256; value++) {
            assertThat(Color.srgb(value * 0x010101).toSrgb()).isEqualTo(value * 0x010101);
        }
        assertThat(Color.hsv(-1 / 6f, 1, 1).toSrgb()).isEqualTo(0xff00ff);
        assertThat(Color.hsv(1 / 3f, 0.6f, 1).toSrgb()).isEqualTo(0x66ff66);
    }

    @Test
    void anIdIsThePublishedFnv1aHashOfThePath() {
        assertThat(Asset.model("./foobar").id()).isEqualTo(0x85944171f73967e8L);
    }
}

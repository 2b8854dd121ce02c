package dev.basalt.formats;

import static dev.basalt.formats.Pack.array;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.MeshData;
import dev.basalt.asset.MeshData.Topology;
import dev.basalt.asset.Meshes;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class GltfGeometryTest {
    private static final int MIKKTSPACE_COMPATIBLE = 1;

    @AutoClose
    final Pack pack = new Pack();

    @Test
    void binaryEmbeddedAndExternalBuffersGiveTheSameMesh() {
        Gltf gltf = Gltf.triangle("");
        pack.put("a.glb", gltf.glb()).put("b.gltf", gltf.embedded());
        pack.put("models/c.gltf", gltf.external("../data/c.bin")).put("data/c.bin", gltf.buffer());
        for (String path : List.of("a.glb", "b.gltf", "models/c.gltf")) {
            assertThat(array(pack.mesh(pack.model(path)).positions())).containsExactly(Gltf.TRIANGLE);
        }
    }

    @Test
    void aDataUriMayBeLongerThanJsonParsersUsuallyAllow() {
        Gltf gltf = Gltf.triangle("");
        gltf.view(new Out().raw(new byte[16_000_000]), "");
        assertThat(pack.mesh(pack.put("big.gltf", gltf.embedded()).model("big.gltf"))
                        .area())
                .isEqualTo(0.5);
    }

    @Test
    void interleavedAndQuantizedAttributesAreUnpacked() {
        var gltf = new Gltf();
        var data = new Out().u32(0);
        data.u16(-2, 0, 0, 0).u8(0, -128, 127, 0).u16(0, 65_535).u8(255, 51, 0, 0);
        data.u16(300, 0, 0, 0).u8(0, -127, 0, 0).u16(13_107, 0).u8(0, 0, 255, 0);
        int view = gltf.view(data, ",'byteStride':20");
        String in = ",'bufferView':" + view + ",'byteOffset':";
        gltf.accessor("VEC3", Gltf.SHORT, 2, in + 4);
        gltf.accessor("VEC3", Gltf.BYTE, 2, in + "12,'normalized':true");
        gltf.accessor("VEC2", Gltf.USHORT, 2, in + "16,'normalized':true");
        gltf.accessor("VEC3", Gltf.UBYTE, 2, in + "20,'normalized':true");
        gltf.floats("VEC2", 5, 6, 7, 8);
        MeshData mesh = pack.mesh(gltf.primitive(
                "'mode':1,'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2,'COLOR_0':3,'TEXCOORD_1':4}"));

        assertThat(array(mesh.positions())).containsExactly(-2, 0, 0, 300, 0, 0);
        assertThat(array(mesh.normals())).containsExactly(0, -1, 1, 0, -1, 0);
        assertThat(array(mesh.uvs(0))).containsExactly(0, 1, 0.2f, 0);
        assertThat(array(mesh.uvs(1))).containsExactly(5, 6, 7, 8);
        assertThat(array(mesh.colors())).containsExactly(1, 0.2f, 0, 1, 0, 0, 1, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void sparseAccessorsReplaceStoredValuesOrZeros(boolean stored) {
        var gltf = new Gltf();
        gltf.view(new Out().f32(1, 1, 1, 2, 2, 2, 3, 3, 3), "");
        gltf.view(new Out().u8(9, 0, 2), "");
        gltf.view(new Out().f32(4, 5, 6, 7, 8, 9), "");
        gltf.accessor(
                "VEC3",
                Gltf.FLOAT,
                3,
                (stored ? ",'bufferView':0" : "")
                        + ",'sparse':{'count':2,'indices':{'bufferView':1,'byteOffset':1,'componentType':5121},'values':{'bufferView':2}}");
        float middle = stored ? 2 : 0;
        assertThat(array(pack.mesh(gltf.primitive("'mode':0,'attributes':{'POSITION':0}"))
                        .positions()))
                .containsExactly(4, 5, 6, middle, middle, middle, 7, 8, 9);
    }

    @ParameterizedTest
    @CsvSource({
        "0, POINTS, 0 1 2 3 4 5",
        "1, LINES, 0 1 2 3 4 5",
        "2, LINES, 0 1 1 2 2 3 3 4 4 5 5 0",
        "3, LINES, 0 1 1 2 2 3 3 4 4 5",
        "4, TRIANGLES, 0 1 2 3 4 5",
        "5, TRIANGLES, 0 1 2 1 3 2 2 3 4 3 5 4",
        "6, TRIANGLES, 1 2 0 2 3 0 3 4 0 4 5 0"
    })
    void everyModeBecomesTheListThatTheSpecificationGives(int mode, Topology topology, String indices) {
        var gltf = new Gltf();
        gltf.floats("VEC3", new float[18]);
        MeshData mesh = pack.mesh(gltf.primitive("'attributes':{'POSITION':0,'NORMAL':0},'mode':" + mode));
        assertThat(mesh.topology()).isEqualTo(topology);
        assertThat(array(mesh.indices()))
                .containsExactly(Arrays.stream(indices.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    @Test
    void missingNormalsAreFlatAndOverrideTheFilesTangents() {
        var gltf = new Gltf();
        gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        gltf.floats("VEC4", new float[16]);
        gltf.accessor("SCALAR", Gltf.UINT, 6, new Out().u32(0, 1, 2, 0, 2, 3), "");
        MeshData mesh = pack.mesh(gltf.primitive("'attributes':{'POSITION':0,'TANGENT':1},'indices':2"));
        assertThat(array(mesh.normals())).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0);
        assertThat(mesh.tangents().limit()).isZero();
    }

    @Test
    void missingTangentsFollowTheNormalMapsCoordinates() {
        var gltf = new Gltf()
                .set("materials", "[{'normalTexture':{'index':0,'texCoord':1}}]")
                .set("textures", "[{'source':0}]")
                .set("images", "[{'uri':'n.png'}]");
        gltf.floats("VEC3", Gltf.TRIANGLE);
        gltf.floats("VEC2", 0, 1, 1, 1, 0, 0);
        gltf.floats("VEC2", 1, 1, 0, 1, 1, 0);
        MeshData mesh =
                pack.mesh(gltf.primitive("'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':2},'material':0"));
        // Set 1 is mirrored: u grows towards -X, and the image's up is still +Y.
        assertThat(array(mesh.tangents().limit(4))).containsExactly(new float[] {-1, 0, 0, -1}, within(1e-6f));
    }

    @Test
    void generatedTangentsAgreeWithMeshoptimizersMikkTSpace() {
        MeshData sphere = pack.assets.load(Meshes.SPHERE);
        int[] indices = array(sphere.indices());
        float[] uvs = array(sphere.uvs(0));
        // MikkTSpace has V running upwards.
        for (int i = 1; i < uvs.length; i += 2) uvs[i] = 1 - uvs[i];
        FloatBuffer expected = BufferUtils.createFloatBuffer(indices.length * 4);
        MeshOptimizer.meshopt_generateTangents(
                expected,
                BufferUtils.createIntBuffer(indices.length).put(indices).flip(),
                indices.length,
                direct(array(sphere.positions())),
                sphere.vertexCount(),
                12,
                direct(array(sphere.normals())),
                12,
                direct(uvs),
                8,
                MIKKTSPACE_COMPATIBLE);
        for (int i = 0; i < indices.length; i++) {
            assertThat(array(sphere.tangents().slice(indices[i] * 4, 4)))
                    .containsExactly(array(expected.slice(i * 4, 4)), within(1e-3f));
        }
    }

    private static FloatBuffer direct(float[] values) {
        return BufferUtils.createFloatBuffer(values.length).put(values).flip();
    }

    @Test
    void primitivesThatShareOneLargeArrayKeepOnlyTheirOwnVertices() {
        var gltf = new Gltf();
        float[] positions = new float[3000];
        for (int i = 0; i < positions.length; i++) positions[i] = i / 3;
        gltf.floats("VEC3", positions);
        MeshData mesh = pack.mesh(
                gltf.primitive("'mode':1,'attributes':{'POSITION':0},'indices':" + gltf.indices(700, 5, 5, 9)));
        assertThat(array(mesh.positions())).containsExactly(700, 700, 700, 5, 5, 5, 9, 9, 9);
        assertThat(array(mesh.indices())).containsExactly(0, 1, 1, 2);
    }

    @Test
    void aPrimitiveWithNoPositionsIsEmpty() {
        assertThat(pack.mesh(new Gltf().primitive("'attributes':{}")).indexCount())
                .isZero();
    }

    @Test
    void meshoptViewsAreDecodedAndTheirFallbackIsNeverRead() {
        var gltf = new Gltf().set("extensionsRequired", "['EXT_meshopt_compression']");
        // The exponential filter stores a 24-bit mantissa under an 8-bit power of two.
        int half = -1 << 24 | 1;
        var positions = new Out().u32(0, 0, 0, 3, 0, 0, 0, half, 0);
        Samples.meshoptView(gltf, Samples.meshoptVertices(positions, 12), 3, 12, "ATTRIBUTES", "EXPONENTIAL");
        var normals = new Out().u8(0, 0, 127, 0, 127, 0, 127, 0, 0, -127, 127, 0);
        Samples.meshoptView(gltf, Samples.meshoptVertices(normals, 4), 3, 4, "ATTRIBUTES", "OCTAHEDRAL");
        ByteBuffer encoded = BufferUtils.createByteBuffer(64);
        encoded.limit((int) MeshOptimizer.meshopt_encodeIndexBuffer(
                encoded, BufferUtils.createIntBuffer(3).put(new int[] {0, 1, 2}).flip()));
        Samples.meshoptView(gltf, new Out().raw(encoded), 3, 2, "TRIANGLES", "NONE");
        gltf.accessor("VEC3", Gltf.FLOAT, 3, ",'bufferView':0");
        gltf.accessor("VEC4", Gltf.BYTE, 3, ",'bufferView':1,'normalized':true");
        gltf.accessor("SCALAR", Gltf.USHORT, 3, ",'bufferView':2");
        MeshData mesh = pack.mesh(gltf.primitive("'attributes':{'POSITION':0,'COLOR_0':1},'indices':2"));

        assertThat(array(mesh.positions())).containsExactly(0, 0, 0, 3, 0, 0, 0, 0.5f, 0);
        assertThat(array(mesh.colors())).containsExactly(0, 0, 1, 0, 1, 0, 0, 0, 0, -1, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 10, ATTRIBUTES, NONE",
        "3, 260, ATTRIBUTES, NONE",
        "4, 2, TRIANGLES, NONE",
        "3, 3, INDICES, NONE",
        "3, 12, ATTRIBUTES, QUATERNION",
        "3, 12, ATTRIBUTES, OCTAHEDRAL"
    })
    void meshoptArgumentsThatTheLibraryOnlyAssertsAreRefused(int count, int stride, String mode, String filter) {
        var gltf = new Gltf();
        Samples.meshoptView(gltf, new Out().raw(new byte[64]), count, stride, mode, filter);
        gltf.accessor("VEC3", Gltf.UBYTE, 1, ",'bufferView':0");
        pack.refuses(gltf.primitive("'attributes':{'POSITION':0}"), "cannot have", mode);
    }

    @Test
    void dracoKeepsItsOrderOfPointsSoThatUncompressedDataLinesUp() {
        MeshData mesh = pack.mesh(Samples.dracoModel(Samples.dracoSquare(4), 4));
        assertThat(array(mesh.indices())).containsExactly(3, 1, 2, 2, 1, 0);
        assertThat(array(mesh.positions())).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
        assertThat(array(mesh.colors())).containsExactly(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0.2f, 0.2f, 0.2f, 0);
        assertThat(array(mesh.morphTargets().get(0).positions()))
                .containsExactly(0, 0, 10, 0, 0, 11, 0, 0, 12, 0, 0, 13);
    }

    @Test
    void dracoStreamsThatDisagreeWithTheirAccessorsNeverReachTheDecoder() {
        pack.refuses(Samples.dracoModel(Samples.dracoSquare(200), 4), "no attribute 1 that fits COLOR_0");
        pack.refuses(Samples.dracoModel(Samples.dracoSquare(4), 500_000_000), "cannot hold the 500000000 vertices");
    }

    @Test
    void everyTruncationOfADracoStreamIsRefused() {
        byte[] whole = Samples.dracoSquare(4).bytes();
        for (int length = 0; length < whole.length; length++) {
            pack.refuses(Samples.dracoModel(new Out().raw(Arrays.copyOf(whole, length)), 4), "Draco");
        }
    }
}

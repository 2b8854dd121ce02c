package dev.basalt.formats;

import static dev.basalt.formats.Pack.array;
import static dev.basalt.formats.Pack.texel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.TextureData;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {
    @AutoClose
    final Pack pack = new Pack();

    private static final String SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

    private int files;

    private ModelData load(String text) {
        String path = "model" + files++ + ".obj";
        return pack.put(path, text).model(path);
    }

    @Test
    void negativeIndicesCountBackFromTheirOwnLine() {
        MeshData mesh = pack.mesh(load(
                "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.25\nvn 0 0 2\nf -3/-1/-1 -2/-1/-1 -1/1/1\nv 8 8 8\n"));
        assertThat(array(mesh.positions())).containsExactly(Gltf.TRIANGLE);
        assertThat(array(mesh.uvs(0))).containsExactly(0.25f, 0.75f, 0.25f, 0.75f, 0.25f, 0.75f);
        assertThat(array(mesh.normals())).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    /** Overlapping or flipped triangles would add up to more than the polygon, whose area the shoelace formula gives. */
    private void assertCoveredExactly(List<Vector2f> outline, Matrix4f placement) {
        var text = new StringBuilder();
        double twiceArea = 0;
        for (int i = 0; i < outline.size(); i++) {
            Vector2f a = outline.get(i);
            Vector2f b = outline.get((i + 1) % outline.size());
            twiceArea += a.x * b.y - a.y * b.x;
            Vector3f placed = placement.transformPosition(new Vector3f(a, 0));
            text.append("v " + placed.x + " " + placed.y + " " + placed.z + "\n");
        }
        text.append(IntStream.rangeClosed(1, outline.size())
                .mapToObj(i -> " " + i)
                .collect(Collectors.joining("", "f", "\n")));
        MeshData mesh = pack.mesh(load(text.toString()));
        assertThat(mesh.triangleCount()).isEqualTo(outline.size() - 2);
        assertThat(mesh.area()).isCloseTo(twiceArea / 2, within(twiceArea * 1e-4));
    }

    @Test
    void concaveFacesInAnyPlaneAreCoveredExactly() {
        var random = new Random(7);
        for (int round = 0; round < 200; round++) {
            int corners = 4 + random.nextInt(40);
            var star = new ArrayList<Vector2f>();
            for (int i = 0; i < corners; i++) {
                double angle = 2 * Math.PI * i / corners;
                star.add(new Vector2f((float) Math.cos(angle), (float) Math.sin(angle)).mul(random.nextFloat(0.1f, 5)));
            }
            assertCoveredExactly(
                    star, new Matrix4f().rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "00 10 20 30 31 32 22 21 11 12 02 01",
                "00 40 44 04 00 11 13 33 31 11",
                "00 20 20 21 11 12 02 02",
                "00 90 91 11 12 92 93 03"
            })
    void cornersInALineHolesAndRepeatsAreCoveredFromAnyStart(String corners) {
        var outline = new ArrayList<>(Arrays.stream(corners.split(" "))
                .map(xy -> new Vector2f(xy.charAt(0) - '0', xy.charAt(1) - '0'))
                .toList());
        for (int start = 0; start < outline.size(); start++) {
            outline.add(outline.remove(0));
            assertCoveredExactly(outline, new Matrix4f());
        }
    }

    @Test
    void smoothingGroupsShareNormalsAndOtherFacesAreFlat() {
        String roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\n%s\nf 1 2 3\nf 2 1 4\n";
        assertThat(array(pack.mesh(load(roof.formatted("s 1"))).normals().limit(3)))
                .containsExactly(0, 1, 0);
        float slope = (float) Math.sqrt(0.5);
        assertThat(array(pack.mesh(load(roof.formatted("s off"))).normals().limit(3)))
                .containsExactly(slope, slope, 0);
    }

    @Test
    void objectsBecomeNamedNodesWithAPrimitiveForEachMaterialAndTopology() {
        pack.put("m.mtl", "newmtl Material #25\nKd 1 0 0\nnewmtl Material #26\nKd 0 0 1\n");
        ModelData model = load("mtllib m.mtl\n" + SQUARE
                + "usemtl Material #26\no Front Door\nf 1 2 3\nusemtl Material #25\nf 1 3 4\nl 1 2 3\ng Knob\np 1 2\n");
        assertThat(model.nodes()).extracting(ModelData.Node::name).containsExactly("Front Door", "Knob");
        assertThat(model.meshes().get(0).primitives())
                .extracting(p -> pack.assets.load(p.material()).baseColor())
                .containsExactly(Color.BLUE, Color.RED, Color.RED);
        assertThat(array(pack.assets
                        .load(model.meshes().get(0).primitives().get(2).geometry())
                        .indices()))
                .containsExactly(0, 1, 1, 2);
    }

    @Test
    void vertexColoursAreSrgbAndAWeightIsNotAColour() {
        MeshData mesh = pack.mesh(load("v 0 0 0 1.0\nv 1 0 0 1 0.5 0\nv 0 1 0\nf 1 2 3\n"));
        assertThat(array(mesh.colors()))
                .containsExactly(new float[] {1, 1, 1, 1, 1, 0.214f, 0, 1, 1, 1, 1, 1}, within(1e-3f));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maps/old wood.png",
                "maps\\old wood.png",
                ".\\maps\\\\old wood.png",
                "maps/old%20wood.png",
                "\"maps/old wood.png\"",
                "maps/old wood.png # oak",
                "-s 2 2 -clamp on maps/old wood.png"
            })
    void aTextureInASubfolderIsFoundFromTheMtlsFolderWithEitherSlash(String reference) {
        pack.put("props/looks/m.mtl", "newmtl wood\nmap_Kd " + reference + "\n")
                .put("props/looks/maps/old wood.png", Samples.png(0xff0000));
        pack.put("props/a.obj", "mtllib looks\\m.mtl\n" + SQUARE + "usemtl wood\nf 1 2 3\n");
        Asset<TextureData> image = pack.material(pack.model("props/a.obj"))
                .texture(Slot.BASE_COLOR)
                .image();
        assertThat(texel(pack.assets.load(image), 0, 0)).containsExactly(1, 0, 0, 1);
    }

    @Test
    void aPathOnTheArtistsMachineIsNeverFollowed() {
        pack.put("m.mtl", "newmtl beside\nmap_Kd C:\\Users\\kim\\wood.png\nnewmtl outside\nmap_Kd ../secret.png\n")
                .put("wood.png", Samples.png(0));
        String text = "mtllib m.mtl\n" + SQUARE + "usemtl %s\nf 1 2 3\n";
        assertThat(pack.material(load(text.formatted("beside")))
                        .texture(Slot.BASE_COLOR)
                        .image()
                        .path())
                .isEqualTo("wood.png");
        pack.put("b.obj", text.formatted("outside"));
        assertThat(Inspection.of(pack.assets, "b.obj").factsText()).isEqualTo("triangles=1 area=0.5");
        assertThat(pack.assets.warnings(Asset.model("b.obj")))
                .containsExactly("b.obj: the texture ../secret.png is not in the asset root");
        assertThat(pack.material(pack.model("b.obj"))
                        .texture(Slot.BASE_COLOR)
                        .image()
                        .path())
                .isEqualTo("secret.png");
    }

    @Test
    void exportersSlipsThatLoseNothingOnlyWarn() {
        pack.put("m.mtl", "newmtl cre\u0300me\u00a0 paint\nKd 1 0 0\n");
        pack.put(
                "a.obj",
                "mtllib m.mtl\n" + SQUARE + "vn -nan nan nan\nusemtl crème paint\nf 1 2\nf 1/7/1 2/8/1 3/9/1\n");
        ModelData model = pack.model("a.obj");
        assertThat(array(pack.mesh(model).normals())).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(pack.material(model).baseColor()).isEqualTo(Color.RED);
        assertThat(pack.assets.warnings(Asset.model("a.obj")))
                .containsExactly(
                        "a.obj: line 6: a normal is not a number, and is computed from the faces instead",
                        "a.obj: line 8: an element with too few corners is left out",
                        "a.obj: line 9 names a texture coordinate, but the file has none");
    }

    @Test
    void mtlValuesMapToTheMetallicRoughnessModel() {
        pack.put(
                        "a b.mtl",
                        "newmtl m\nKd 0.5\nTr 0.9\nd 0.25\nKe 0 1 0\nPm 1\nNs 30\nmap_Bump -bm 2 -o 0.5 0.25 -s 2 3 rock_normal.png\n")
                .put("c.mtl", "");
        Material material = pack.material(load("mtllib c.mtl a b.mtl\n" + SQUARE + "usemtl m\nf 1 2 3\n"));
        assertThat(material.baseColor()).isEqualTo(new Color(0.5f, 0.5f, 0.5f, 0.25f));
        assertThat(material.alphaMode()).isEqualTo(Material.AlphaMode.BLEND);
        assertThat(material.emissive()).isEqualTo(Color.GREEN);
        assertThat(List.of(material.metallic(), material.roughness(), material.normalScale()))
                .containsExactly(1f, 0.5f, 2f);
        // The file's (1, 1) maps to (2.5, 3.25), and each is stored with V flipped.
        assertThat(material.texture(Slot.NORMAL)
                        .transform()
                        .toMatrix(new Matrix3x2f())
                        .transformPosition(new Vector2f(1, 0)))
                .isEqualTo(new Vector2f(2.5f, -2.25f));
    }

    @Test
    void aMissingLibraryWarnsAndIsPickedUpWhenItAppears() {
        ModelData model = pack.put("a.obj", "mtllib late.mtl\n" + SQUARE + "usemtl red\nf 1 2 3 4\n")
                .model("a.obj");
        assertThat(pack.mesh(model).area()).isEqualTo(1);
        assertThat(pack.assets.warnings(Asset.model("a.obj")))
                .singleElement()
                .asString()
                .contains("late.mtl");
        pack.put("late.mtl", "newmtl red\nKd 1 0 0").assets.reloadChanged();
        assertThat(pack.material(pack.model("a.obj")).baseColor()).isEqualTo(Color.RED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f 1 2 9 | line 5: vertex 9 is out of range: there are 4
            f 0 1 2 | line 5: the index 0 is out of range
            f -5 1 2 | line 5: the index -5 is out of range
            f 1 2 | line 5: the file ends after 2 corners
            f 1 2 99999999999 | line 5: '99999999999' is not a corner
            v 1 nan 0 | line 5: 'nan' is not a finite number
            v 1 1e99 0 | line 5: '1e99' is not a finite number
            v 1 -1.#IND 0 | line 5: '-1.#IND' is not a finite number
            v 1,5 0 0 | write decimals with a point
            v 1 2 | line 5: a number is missing
            """)
    void aBadLineIsNamed(String line, String message) {
        pack.refuses("obj", (SQUARE + line).getBytes(StandardCharsets.UTF_8), message);
    }

    @Test
    void aBadMtlLineNamesItsOwnFile() {
        pack.put("m.mtl", "newmtl a\r\nKd 1 x 0\r\n")
                .refuses(
                        "obj",
                        ("mtllib m.mtl\n" + SQUARE + "f 1 2 3").getBytes(StandardCharsets.UTF_8),
                        "m.mtl, line 2");
    }
}

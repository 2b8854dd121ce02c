package dev.basalt.examples.windmills;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Generates {@code assets/windmill.glb} from the built-in meshes. JSON is written here with single quotes. */
final class WindmillFile {
    private static final int PLASTER = 0;
    private static final int WOOD = 1;
    private static final int CANVAS = 2;
    private static final int FIRST_ROOF = 3;
    private static final int[] COLORS = {0xefe6d2, 0x5b3d28, 0xfaf7ee, 0xb8432f, 0x33608f, 0x3f6b4a};

    private final ByteBuffer binary = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();
    private final List<String> meshes = new ArrayList<>();
    private final List<String> nodes = new ArrayList<>();

    static byte[] generate() {
        try (var assets = new AssetManager()) {
            return new WindmillFile().build(assets);
        }
    }

    private byte[] build(AssetManager assets) {
        String cube = geometry(assets, Meshes.CUBE, 0);
        int wood = mesh(cube, WOOD);
        int canvas = mesh(cube, CANVAS);
        var mappings = new ArrayList<String>();
        for (int i = 0; i < 3; i++) mappings.add("{'material':" + (FIRST_ROOF + i) + ",'variants':[" + i + "]}");
        int roof = mesh(
                geometry(assets, Meshes.CONE, 0) + ",'extensions':{'KHR_materials_variants':{'mappings':" + mappings
                        + "}}",
                FIRST_ROOF);

        var arms = new ArrayList<Integer>();
        arms.add(part("Axle", wood, "0,0,-0.5", "0.35,0.35,1.4"));
        for (int i = 0; i < 4; i++) {
            List<Integer> pieces = List.of(
                    part("Spar", wood, "0,1.7,0", "0.12,3.4,0.12"),
                    part("Canvas", canvas, "0.46,2.1,0", "0.8,2.5,0.04"));
            double half = Math.PI / 4 * i;
            arms.add(node(
                    "Arm",
                    "'rotation':[0,0," + (float) StrictMath.sin(half) + "," + (float) StrictMath.cos(half)
                            + "],'children':" + pieces));
        }
        List<Integer> roots = List.of(
                part("Tower", mesh(geometry(assets, Meshes.CYLINDER, 0.4f), PLASTER), "0,2.75,0", "2.8,5.5,2.8"),
                part("Roof", roof, "0,6.4,0", "3,1.8,3"),
                part("Door", wood, "0,0.75,1.5", "0.8,1.5,0.4"),
                part("Window", wood, "0,3,1.3", "0.45,0.6,0.3"),
                node("Sails", "'translation':[0,5.2,1.85],'children':" + arms));
        var materials = new ArrayList<String>();
        for (int rgb : COLORS) {
            Color color = Color.srgb(rgb);
            materials.add("{'pbrMetallicRoughness':{'metallicFactor':0,'roughnessFactor':0.8,'baseColorFactor':"
                    + List.of(color.r(), color.g(), color.b(), 1) + "}}");
        }
        return glb("{'asset':{'version':'2.0'},'extensionsUsed':['KHR_materials_variants'],"
                + "'extensions':{'KHR_materials_variants':{'variants':[{'name':'Red'},{'name':'Blue'},{'name':'Green'}]}},"
                + "'scene':0,'scenes':[{'nodes':" + roots + "}],'nodes':" + nodes + ",'meshes':" + meshes
                + ",'materials':" + materials
                + ",'accessors':" + accessors + ",'bufferViews':" + views + ",'buffers':[{'byteLength':"
                + binary.position() + "}]}");
    }

    /** Returns a primitive's properties for a mesh that is narrowed towards its top. */
    private String geometry(AssetManager assets, Asset<MeshData> shape, float taper) {
        MeshData mesh = assets.load(shape);
        int start = binary.position();
        for (int i = 0; i < mesh.vertexCount() * 3; i++) {
            binary.putFloat(mesh.positions().get(i)
                    * (i % 3 == 1 ? 1 : 1 - taper * mesh.positions().get(i / 3 * 3 + 1)));
        }
        float reach = 0.5f * (1 + taper / 2);
        String floats = "'componentType':5126,'type':'VEC3','count':" + mesh.vertexCount();
        int positions = accessor(
                start, floats + ",'min':" + List.of(-reach, -0.5f, -reach) + ",'max':" + List.of(reach, 0.5f, reach));
        start = binary.position();
        for (int i = 0; i < mesh.vertexCount() * 3; i++) {
            binary.putFloat(mesh.normals().get(i));
        }
        int normals = accessor(start, floats);
        start = binary.position();
        for (int i = 0; i < mesh.indexCount(); i++) {
            binary.putShort((short) mesh.indices().get(i));
        }
        int indices = accessor(start, "'componentType':5123,'type':'SCALAR','count':" + mesh.indexCount());
        return "'attributes':{'POSITION':" + positions + ",'NORMAL':" + normals + "},'indices':" + indices;
    }

    private int accessor(int start, String properties) {
        int view =
                add(views, "{'buffer':0,'byteOffset':" + start + ",'byteLength':" + (binary.position() - start) + "}");
        return add(accessors, "{'bufferView':" + view + "," + properties + "}");
    }

    private int mesh(String geometry, int material) {
        return add(meshes, "{'primitives':[{" + geometry + ",'material':" + material + "}]}");
    }

    private int part(String name, int mesh, String position, String scale) {
        return node(name, "'mesh':" + mesh + ",'translation':[" + position + "],'scale':[" + scale + "]");
    }

    private int node(String name, String properties) {
        return add(nodes, "{'name':'" + name + "'," + properties + "}");
    }

    private static int add(List<String> list, String item) {
        list.add(item);
        return list.size() - 1;
    }

    private byte[] glb(String json) {
        byte[] text = (json.replace('\'', '"') + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file =
                ByteBuffer.allocate(28 + text.length + binary.position()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546c67).putInt(2).putInt(file.capacity());
        file.putInt(text.length).putInt(0x4e4f534a).put(text);
        return file.putInt(binary.position())
                .putInt(0x004e4942)
                .put(binary.flip())
                .array();
    }
}

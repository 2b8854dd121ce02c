package dev.basalt.formats.internal.gltf;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/**
 * Decodes one Draco primitive. The decoder is reachable only through Assimp's glTF importer, so the stream is wrapped in
 * a GLB of our own making: Assimp never sees the user's JSON. The wrapper presents every attribute as a set of float
 * colours, which Assimp passes on untouched, and gives each point its number as its position, since Assimp renumbers
 * points while morph targets and uncompressed attributes follow Draco's order.
 */
final class Draco {
    private static final int COLOR_SETS = 8;
    private static final int LOW_BITS = 16;

    /** Assimp reports its last error through a global. */
    private static final Object ASSIMP_LOCK = new Object();

    final Map<String, float[]> attributes = new HashMap<>();
    final int[] indices;

    private final ByteBuffer stream;
    private final DracoLayout layout;
    private final int points;

    /** An attribute to decode: its glTF name, its id in the stream, and its accessor. */
    record Request(String name, int id, Json accessor) {}

    Draco(LoadContext context, ByteBuffer stream, int points, List<Request> requests) {
        this.stream = stream;
        this.points = points;
        layout = new DracoLayout(stream, Integer.MAX_VALUE / 12);
        if (points == 0 || points > layout.maxPoints) {
            throw new BasaltException(
                    "the Draco stream cannot hold the " + points + " vertices that its accessors state");
        }
        // The decoder's corner tables and Assimp's faces take about this much.
        context.reserve(layout.faces * 128L + layout.maxPoints * layout.components * Float.BYTES);
        Bytes.reserve(context, points * 16L + stream.limit() + 4096);
        for (Request request : requests) {
            DracoLayout.Attribute stored = layout.attributes.get(request.id);
            if (stored == null || stored.components() != Accessors.width(request.accessor)) {
                throw new BasaltException(
                        "the Draco stream has no attribute " + request.id + " that fits " + request.name);
            }
        }
        indices = new int[layout.faces * 3];
        for (int first = 0; first == 0 || first < requests.size(); first += COLOR_SETS) {
            decode(requests.subList(first, Math.min(requests.size(), first + COLOR_SETS)));
        }
    }

    private void decode(List<Request> batch) {
        AIScene scene;
        try (NativeBytes glb = wrap(batch)) {
            synchronized (ASSIMP_LOCK) {
                scene = Assimp.aiImportFileFromMemory(glb.buffer(), 0, "glb");
                if (scene == null) {
                    throw new BasaltException("the Draco stream cannot be decoded: " + Assimp.aiGetErrorString());
                }
            }
        }
        try {
            if (scene.mNumMeshes() != 1) throw new BasaltException("the Draco stream holds no mesh");
            AIMesh mesh = AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(0));
            int[] pointOf = pointNumbers(mesh);
            readFaces(mesh, pointOf);
            for (int set = 0; set < batch.size(); set++) readAttribute(mesh, set, batch.get(set), pointOf);
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    private int[] pointNumbers(AIMesh mesh) {
        if (mesh.mNumFaces() != layout.faces || mesh.mNumVertices() > points) throw mismatch();
        int[] pointOf = new int[mesh.mNumVertices()];
        FloatBuffer positions = MemoryUtil.memFloatBuffer(mesh.mVertices().address(), pointOf.length * 3);
        for (int i = 0; i < pointOf.length; i++) {
            pointOf[i] = (int) positions.get(i * 3) | (int) positions.get(i * 3 + 1) << LOW_BITS;
            if (pointOf[i] < 0 || pointOf[i] >= points) throw mismatch();
        }
        return pointOf;
    }

    private void readFaces(AIMesh mesh, int[] pointOf) {
        AIFace.Buffer faces = mesh.mFaces();
        for (int face = 0; face < layout.faces; face++) {
            faces.position(face);
            if (faces.mNumIndices() != 3) throw mismatch();
            for (int corner = 0; corner < 3; corner++) {
                int vertex = faces.mIndices().get(corner);
                if (vertex < 0 || vertex >= pointOf.length) throw mismatch();
                indices[face * 3 + corner] = pointOf[vertex];
            }
        }
    }

    private void readAttribute(AIMesh mesh, int set, Request request, int[] pointOf) {
        var colors = mesh.mColors(set);
        if (colors == null) throw mismatch();
        FloatBuffer source = MemoryUtil.memFloatBuffer(colors.address(), pointOf.length * 4);
        DracoLayout.Attribute stored = Objects.requireNonNull(layout.attributes.get(request.id));
        Component component = Component.of(request.accessor);
        boolean normalized = request.accessor.get("normalized").flag();
        int width = stored.components();
        float[] values = new float[points * width];
        for (int i = 0; i < pointOf.length; i++) {
            for (int c = 0; c < width; c++) {
                // The accessor, not the stream, says whether integers are normalized.
                float value = source.get(i * 4 + c);
                if (component != Component.FLOAT) value = (float) Math.rint(value * stored.scale());
                values[pointOf[i] * width + c] = normalized ? component.normalize(value) : value;
            }
        }
        attributes.put(request.name, values);
    }

    private static BasaltException mismatch() {
        return new BasaltException("the Draco stream does not match the counts of its accessors");
    }

    private NativeBytes wrap(List<Request> batch) {
        var accessors = new StringBuilder();
        var names = new StringBuilder();
        var ids = new StringJoiner(",");
        for (int set = 0; set < batch.size(); set++) {
            accessors.append(",{'componentType':5126,'count':" + points + ",'type':'"
                    + batch.get(set).accessor.get("type").text() + "'}");
            names.append(",'COLOR_" + set + "':" + (set + 2));
            ids.add("'COLOR_" + set + "':" + batch.get(set).id);
        }
        int numbers = points * 12;
        int binary = (numbers + stream.limit() + 3) & ~3;
        String json = "{'asset':{'version':'2.0'},'extensionsUsed':['KHR_draco_mesh_compression'],"
                + "'extensionsRequired':['KHR_draco_mesh_compression'],'scene':0,'scenes':[{'nodes':[0]}],"
                + "'nodes':[{'mesh':0}],'buffers':[{'byteLength':" + binary + "}],"
                + "'bufferViews':[{'buffer':0,'byteLength':" + numbers + "},"
                + "{'buffer':0,'byteOffset':" + numbers + ",'byteLength':" + stream.limit() + "}],"
                + "'accessors':[{'componentType':5125,'count':" + indices.length + ",'type':'SCALAR'},"
                + "{'bufferView':0,'componentType':5126,'count':" + points + ",'type':'VEC3'}" + accessors + "],"
                + "'meshes':[{'primitives':[{'mode':4,'indices':0,'attributes':{'POSITION':1" + names + "},"
                + "'extensions':{'KHR_draco_mesh_compression':{'bufferView':1,'attributes':{" + ids + "}}}}]}]}";
        byte[] text = (json.replace('\'', '"') + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        int total = 28 + text.length + binary;
        var glb = new NativeBytes(total);
        ByteBuffer out = glb.buffer().putInt(0x46546c67).putInt(2).putInt(total);
        out.putInt(text.length).putInt(Document.JSON_CHUNK).put(text);
        out.putInt(binary).putInt(Document.BINARY_CHUNK);
        // In two halves, since a float counts exactly only to 2^24.
        for (int point = 0; point < points; point++) {
            out.putFloat((float) (point & 0xffff))
                    .putFloat((float) (point >> LOW_BITS))
                    .putFloat(0);
        }
        out.put(stream.duplicate());
        return glb;
    }
}

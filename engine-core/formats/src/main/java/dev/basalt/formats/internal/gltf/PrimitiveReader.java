package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.MeshData.Topology;
import dev.basalt.formats.internal.Bytes;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns one glTF primitive into a mesh. */
final class PrimitiveReader {
    private static final int MAX_SETS = 32;
    private static final int MAX_MORPH_TARGETS = 4096;
    private static final float[] NONE = {};

    private final LoadContext context;
    private final Accessors accessors;
    private final BufferViews views;
    private final Json primitive;
    private final Json attributes;
    private Map<String, float[]> decompressed = Map.of();
    private int vertexCount;

    /** The vertices to keep, where the primitive uses only some of those in its accessors. */
    private int @Nullable [] kept;

    /** The vertices that the finished mesh may have, for counting its memory. */
    private long finalVertices;

    PrimitiveReader(LoadContext context, Accessors accessors, BufferViews views, Json primitive) {
        this.context = context;
        this.accessors = accessors;
        this.views = views;
        this.primitive = primitive;
        this.attributes = primitive.get("attributes");
    }

    /** Returns the mesh, with tangents if it has its own or {@code tangentUvSet} is not negative. */
    MeshData read(int tangentUvSet) {
        // The specification has such a primitive skipped.
        if (!attributes.get("POSITION").present()) return MeshData.builder().build();
        vertexCount =
                accessors.find(attributes.get("POSITION"), "VEC3").get("count").integer();
        int mode = primitive.get("mode").integer(4);
        if (mode > 6) throw primitive.get("mode").unknown();
        Json draco = primitive.extension("KHR_draco_mesh_compression");
        if (draco.present() && mode < 4) throw draco.error("is allowed only on triangles");
        int[] indices = draco.present() ? decompress(draco) : toList(mode, readIndices());
        dropUnusedVertices(indices);
        boolean hasNormals = attributes.get("NORMAL").present();
        finalVertices = !hasNormals && mode >= 4 ? indices.length : kept == null ? vertexCount : kept.length;
        // The indices, and the normals and tangents that may be generated.
        context.reserve((indices.length + finalVertices * 7) * Float.BYTES);

        var mesh = MeshData.builder(attribute("POSITION", "VEC3"))
                .topology(mode == 0 ? Topology.POINTS : mode < 4 ? Topology.LINES : Topology.TRIANGLES)
                .indices(indices)
                .normals(attribute("NORMAL", "VEC3"))
                .tangents(hasNormals ? attribute("TANGENT", "VEC4") : NONE)
                .generateTangents(tangentUvSet)
                .colors(colors());
        for (int set = 0; set < sets("TEXCOORD_"); set++) mesh.uvs(attribute("TEXCOORD_" + set, "VEC2"));
        readSkin(mesh);
        AssetLimits.check(primitive.get("targets").size(), MAX_MORPH_TARGETS, "morph targets");
        for (Json target : primitive.get("targets").items()) {
            mesh.morphTarget(
                    offsets(target.get("POSITION")),
                    hasNormals ? offsets(target.get("NORMAL")) : NONE,
                    hasNormals ? offsets(target.get("TANGENT")) : NONE);
        }
        return primitive.locating(mesh::build);
    }

    private int[] readIndices() {
        if (!primitive.get("indices").present()) {
            // Decoding first proves that the count is backed by data.
            return IntStream.range(0, accessors.floats(attributes.get("POSITION"), "VEC3").length / 3)
                    .toArray();
        }
        int[] indices = accessors.indices(primitive.get("indices"));
        for (int index : indices) {
            if (index < 0 || index >= vertexCount) {
                throw primitive.error("has the index " + Integer.toUnsignedString(index)
                        + ", which is out of range: there are " + vertexCount + " vertices");
            }
        }
        return indices;
    }

    private int[] decompress(Json extension) {
        var requests = new ArrayList<Draco.Request>();
        for (String name : extension.get("attributes").keys()) {
            if (name.startsWith("_") || !attributes.get(name).present()) continue;
            Json accessor = accessors.find(attributes.get(name), "VEC2", "VEC3", "VEC4");
            requests.add(new Draco.Request(
                    name, extension.get("attributes").get(name).integer(), accessor));
        }
        var stream = views.bytes(views.view(extension.get("bufferView")));
        Draco draco = primitive.locating(() -> new Draco(context, stream, vertexCount, requests));
        decompressed = draco.attributes;
        return draco.indices;
    }

    /** Turns loops, strips and fans into lists. */
    private int[] toList(int mode, int[] in) {
        if (mode <= 1 || mode == 4) return in;
        int corners = mode < 4 ? 2 : 3;
        int count = in.length < corners ? 0 : mode == 2 ? in.length : in.length - corners + 1;
        int[] out = new int[Bytes.reserve(context, (long) count * corners * Integer.BYTES) / Integer.BYTES];
        for (int i = 0; i < count; i++) {
            if (corners == 2) {
                out[i * 2] = in[i];
                out[i * 2 + 1] = in[(i + 1) % in.length];
            } else {
                out[i * 3] = mode == 5 ? in[i] : in[i + 1];
                out[i * 3 + 1] = mode == 5 ? in[i + 1 + i % 2] : in[i + 2];
                out[i * 3 + 2] = mode == 5 ? in[i + 2 - i % 2] : in[0];
            }
        }
        return out;
    }

    /** Some exporters point all primitives at one huge vertex array, and a copy of it for each would be quadratic. */
    private void dropUnusedVertices(int[] indices) {
        int lowest = vertexCount;
        int highest = -1;
        for (int index : indices) {
            lowest = Math.min(lowest, index);
            highest = Math.max(highest, index);
        }
        if (indices.length >= vertexCount && highest - lowest >= vertexCount / 2) return;
        var renumbered = new Int2IntOpenHashMap();
        var used = new IntArrayList();
        for (int i = 0; i < indices.length; i++) {
            if (!renumbered.containsKey(indices[i])) {
                renumbered.put(indices[i], used.size());
                used.add(indices[i]);
            }
            indices[i] = renumbered.get(indices[i]);
        }
        kept = used.toIntArray();
    }

    private int sets(String prefix) {
        int sets = 0;
        while (attributes.get(prefix + sets).present()) AssetLimits.check(++sets, MAX_SETS, prefix + "n sets");
        return sets;
    }

    private float[] attribute(String name, String... types) {
        Json index = attributes.get(name);
        if (!index.present()) return NONE;
        int width = Accessors.width(accessors.find(index, types));
        float[] values = decompressed.get(name);
        return select(index, values != null ? values : accessors.floats(index, types), width);
    }

    private float[] offsets(Json index) {
        return index.present() ? select(index, accessors.floats(index, "VEC3"), 3) : NONE;
    }

    private float[] select(Json index, float[] values, int width) {
        if (values.length != (long) vertexCount * width) {
            throw index.error(
                    "has " + values.length / width + " elements, but there are " + vertexCount + " positions");
        }
        Bytes.reserve(context, finalVertices * width * Float.BYTES);
        int[] vertices = kept;
        if (vertices == null) return values;
        float[] selected = new float[vertices.length * width];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(values, vertices[i] * width, selected, i * width, width);
        }
        return selected;
    }

    private float[] colors() {
        float[] colors = attribute("COLOR_0", "VEC3", "VEC4");
        if (colors.length == 0 || Accessors.width(accessors.find(attributes.get("COLOR_0"), "VEC3", "VEC4")) == 4) {
            return colors;
        }
        float[] opaque = new float[colors.length / 3 * 4];
        Arrays.fill(opaque, 1);
        for (int i = 0; i < colors.length / 3; i++) System.arraycopy(colors, i * 3, opaque, i * 4, 3);
        return opaque;
    }

    private void readSkin(MeshData.Builder mesh) {
        int sets = Math.min(sets("JOINTS_"), sets("WEIGHTS_"));
        if (sets == 0) return;
        int influences = sets * 4;
        long vertices = kept == null ? vertexCount : kept.length;
        int[] joints = new int[Bytes.reserve(context, vertices * influences * Integer.BYTES) / Integer.BYTES];
        float[] weights = new float[joints.length];
        for (int set = 0; set < sets; set++) {
            float[] setJoints = attribute("JOINTS_" + set, "VEC4");
            float[] setWeights = attribute("WEIGHTS_" + set, "VEC4");
            for (int i = 0; i < setWeights.length; i++) {
                // Exporters leave any number in an unused joint, which a shader would still look up.
                if (setWeights[i] <= 0) continue;
                int at = i / 4 * influences + set * 4 + i % 4;
                joints[at] = (int) setJoints[i];
                weights[at] = setWeights[i];
            }
        }
        for (int first = 0; first < weights.length; first += influences) {
            float sum = 0;
            for (int i = first; i < first + influences; i++) sum += weights[i];
            for (int i = first; i < first + influences && sum > 0; i++) weights[i] /= sum;
            if (sum == 0) weights[first] = 1;
        }
        mesh.skin(influences, joints, weights);
    }
}

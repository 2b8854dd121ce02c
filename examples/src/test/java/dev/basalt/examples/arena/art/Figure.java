package dev.basalt.examples.arena.art;

import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.examples.Glb;
import dev.basalt.math.Maths;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A skinned body that is built from parts, with one primitive for each finish, and written as a glTF file. */
final class Figure {
    /** @param glow the emissive strength */
    record Finish(int rgb, float metallic, float roughness, float glow) {}

    /** The vertices of one finish, each with two bones. */
    private static final class Layer {
        final MeshBuilder mesh = new MeshBuilder();
        final FloatArrayList joints = new FloatArrayList();
        final FloatArrayList weights = new FloatArrayList();
    }

    private final Map<Finish, Layer> layers = new LinkedHashMap<>();
    private Layer layer = new Layer();

    /** Sets the finish of the following parts. */
    Figure in(Finish finish) {
        layer = layers.computeIfAbsent(finish, unused -> new Layer());
        return this;
    }

    /** Adds a rigid part, placed from its bone. */
    Figure part(Bone bone, MeshData shape, float x, float y, float z) {
        return part(bone, shape, x, y, z, 0, 0);
    }

    Figure part(Bone bone, MeshData shape, float x, float y, float z, float pitch, float roll) {
        layer.mesh.place(new Transform(bone.rest().add(x, y, z), Pose.angles(0, pitch, roll), new Vector3f(1)));
        layer.mesh.add(shape);
        for (int i = 0; i < shape.vertexCount(); i++) bind(bone, bone, 0);
        return this;
    }

    /** Adds a part that is placed from the first of a chain of bones, and bends smoothly at each of their joints. */
    Figure flesh(MeshData shape, Bone... chain) {
        layer.mesh.place(Transform.at(chain[0].rest())).add(shape);
        for (int i = 0; i < shape.vertexCount(); i++) {
            float y = chain[0].rest().y + shape.positions().get(3 * i + 1);
            int nearest = 1;
            for (int joint = 2; joint < chain.length; joint++) {
                if (Math.abs(y - chain[joint].rest().y) < Math.abs(y - chain[nearest].rest().y)) nearest = joint;
            }
            float past = (y - chain[nearest].rest().y) * Math.signum(chain[nearest].fromParent().y);
            bind(chain[nearest - 1], chain[nearest], Maths.smoothstep(-0.07f, 0.07f, past));
        }
        return this;
    }

    private void bind(Bone first, Bone second, float share) {
        int weight = Math.round(255 * share);
        float[] joints = {weight < 255 ? first.index() : 0, weight > 0 ? second.index() : 0, 0, 0};
        layer.joints.addElements(layer.joints.size(), joints);
        layer.weights.addElements(layer.weights.size(), new float[] {255 - weight, weight, 0, 0});
    }

    /** A box with chamfered edges, whose bottom is {@code taper} times the size of its top. */
    static MeshData plate(float width, float height, float depth, float taper) {
        return rounded(width, height, depth, taper, 0.38f, 12, 6);
    }

    static MeshData egg(float width, float height, float depth, float taper) {
        return rounded(width, height, depth, taper, 0.85f, 12, 7);
    }

    /** A box with sharp edges, for small details. */
    static MeshData bar(float width, float height, float depth) {
        return new MeshBuilder().box(width, height, depth).build();
    }

    /** A shape turned about Y, from radii and heights in turn, upwards. */
    static MeshData turned(float... profile) {
        return new MeshBuilder().lathe(10, profile).build();
    }

    /** A superellipsoid, which is a sphere at a roundness of 1 and a box at 0. */
    private static MeshData rounded(
            float width, float height, float depth, float taper, float roundness, int around, int up) {
        return new MeshBuilder()
                .surface(around, up, (u, v, point) -> {
                    float latitude = Maths.PI * (v - 0.5f), longitude = Maths.TAU * (u + 0.5f / around);
                    float y = swell(Maths.sin(latitude), roundness);
                    float girth = v == 0 || v == 1 ? 0 : swell(Maths.cos(latitude), roundness);
                    girth *= Maths.lerp(taper, 1, 0.5f + 0.5f * y);
                    point.set(
                                    girth * swell(Maths.sin(longitude), roundness),
                                    y,
                                    girth * swell(Maths.cos(longitude), roundness))
                            .mul(width / 2, height / 2, depth / 2);
                })
                .build();
    }

    private static float swell(float value, float power) {
        return Math.copySign(Maths.pow(Math.abs(value), power), value);
    }

    byte[] glb(List<Move> moves) {
        Glb file = new Glb();
        float[] inverseBinds = new float[16 * Bone.ALL.size()];
        for (Bone bone : Bone.ALL) {
            List<Integer> children = Bone.ALL.stream()
                    .filter(other -> other.parent == bone.index())
                    .map(Bone::index)
                    .toList();
            Vector3f offset = bone.fromParent();
            file.add(
                    "nodes",
                    "{'name':'" + bone.label + "','translation':" + Glb.numbers(offset.x, offset.y, offset.z)
                            + (children.isEmpty() ? "" : ",'children':" + children) + "}");
            new Matrix4f().translation(bone.rest().negate()).get(inverseBinds, 16 * bone.index());
        }
        file.add(
                "skins",
                "{'joints':" + Bone.ALL.stream().map(Bone::index).toList() + ",'inverseBindMatrices':"
                        + file.accessor(Glb.FLOATS, 16, inverseBinds, "") + "}");
        List<String> primitives = new ArrayList<>();
        layers.forEach((finish, parts) -> primitives.add(primitive(file, finish, parts)));
        file.add("meshes", "{'primitives':" + primitives + "}");
        int body = file.add("nodes", "{'name':'Body','mesh':0,'skin':0}");
        for (Move move : moves) animation(file, move);
        return file.bytes(
                "'extensionsUsed':['KHR_materials_emissive_strength'],'scene':0,'scenes':[{'nodes':[0," + body + "]}]");
    }

    private static String primitive(Glb file, Finish finish, Layer parts) {
        Color color = Color.srgb(finish.rgb), base = finish.glow > 0 ? Color.BLACK : color;
        String glow = ",'emissiveFactor':" + Glb.numbers(color.r(), color.g(), color.b())
                + ",'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':" + finish.glow + "}}";
        int material = file.add(
                "materials",
                "{'pbrMetallicRoughness':{'metallicFactor':" + finish.metallic
                        + ",'roughnessFactor':" + finish.roughness + ",'baseColorFactor':"
                        + Glb.numbers(base.r(), base.g(), base.b(), 1)
                        + "}" + (finish.glow > 0 ? glow : "") + "}");
        MeshData mesh = parts.mesh.build();
        float[] positions = new float[3 * mesh.vertexCount()], normals = positions.clone();
        mesh.positions().get(positions);
        mesh.normals().get(normals);
        float[] indices = new float[mesh.indexCount()];
        for (int i = 0; i < indices.length; i++) indices[i] = mesh.indices().get(i);
        return "{'material':" + material + ",'indices':" + file.accessor(Glb.SHORTS, 1, indices, "")
                + ",'attributes':{'POSITION':" + file.bounded(3, positions)
                + ",'NORMAL':" + file.accessor(Glb.FLOATS, 3, normals, "")
                + ",'JOINTS_0':" + file.accessor(Glb.BYTES, 4, parts.joints.toFloatArray(), "")
                + ",'WEIGHTS_0':" + file.accessor(Glb.BYTES, 4, parts.weights.toFloatArray(), ",'normalized':true")
                + "}}";
    }

    private static void animation(Glb file, Move move) {
        int keys = move.intervals() + 1;
        float[] times = new float[keys], hips = new float[3 * keys];
        List<Pose> poses = new ArrayList<>();
        for (int key = 0; key < keys; key++) {
            times[key] = move.seconds() * key / move.intervals();
            poses.add(move.at((float) key / move.intervals()));
            for (int axis = 0; axis < 3; axis++) {
                hips[3 * key + axis] = poses.get(key).hips.get(axis);
            }
        }
        int input = file.bounded(1, times);
        List<String> samplers = new ArrayList<>(), channels = new ArrayList<>();
        samplers.add("{'input':" + input + ",'output':" + file.accessor(Glb.FLOATS, 3, hips, "") + "}");
        channels.add("{'sampler':0,'target':{'node':0,'path':'translation'}}");
        for (Bone bone : Bone.ALL) {
            if (bone == Bone.MUZZLE) continue;
            FloatBuffer turns = FloatBuffer.allocate(4 * keys);
            for (Pose pose : poses) {
                Quaternionf turn = pose.local(bone);
                turns.put(turn.x).put(turn.y).put(turn.z).put(turn.w);
            }
            channels.add(
                    "{'sampler':" + samplers.size() + ",'target':{'node':" + bone.index() + ",'path':'rotation'}}");
            samplers.add("{'input':" + input + ",'output':" + file.accessor(Glb.FLOATS, 4, turns.array(), "") + "}");
        }
        file.add(
                "animations", "{'name':'" + move.name() + "','samplers':" + samplers + ",'channels':" + channels + "}");
    }
}

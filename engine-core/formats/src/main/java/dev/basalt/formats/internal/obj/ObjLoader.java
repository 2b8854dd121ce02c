package dev.basalt.formats.internal.obj;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Loads Wavefront OBJ with its MTL files: a node for each object or group, and a primitive for each of its materials. */
public final class ObjLoader implements AssetLoader<ModelData> {
    private static final int SNIFFED_BYTES = 16_384;
    private static final Pattern VERTEX = Pattern.compile("(?m)(^|\u00bf)[ \\t]*+v([ \\t]++[-+.\\d][-+.\\deE]*+){3}");

    @Override
    public Class<ModelData> type() {
        return ModelData.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("obj");
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        String start = StandardCharsets.ISO_8859_1
                .decode(content.limit(Math.min(content.limit(), SNIFFED_BYTES)))
                .toString();
        return start.indexOf('\0') < 0 && VERTEX.matcher(start).find();
    }

    @Override
    public ModelData load(LoadContext context) {
        var file = new ObjFile(context);
        var materials = new ObjMaterials(context, file.libraries);
        var geometry = new ObjGeometry(context, file);
        var nodes = new ArrayList<ModelData.Node>();
        var meshes = new ArrayList<ModelData.Mesh>();
        var boxes = new ArrayList<Bounds>();
        file.groups.forEach((group, styles) -> {
            var primitives = new ArrayList<ModelData.Primitive>();
            styles.forEach((style, elements) -> {
                ObjMaterials.Used material = materials.use(style.material());
                MeshData mesh = geometry.build(style.topology(), elements, material.needsTangents());
                boxes.add(mesh.bounds());
                var part = context.part(MeshData.class, "mesh/" + meshes.size() + "/" + primitives.size(), mesh);
                primitives.add(new ModelData.Primitive(part, material.asset(), Map.of()));
            });
            ModelData.Node node = node(group, nodes.size());
            nodes.add(node);
            meshes.add(new ModelData.Mesh(node.name(), primitives, List.of()));
        });
        context.part(Double.class, "area", geometry.area());
        var scene = new ModelData.Scene(
                "",
                IntStream.range(0, nodes.size()).boxed().toList(),
                boxes.stream().reduce(Bounds::union).orElseThrow());
        return new ModelData(
                nodes, List.of(scene), 0, meshes, materials.assets, List.of(), List.of(), List.of(), List.of());
    }

    private static ModelData.Node node(ObjFile.Group group, int index) {
        String name = group.name().isEmpty() ? group.object() : group.name();
        return new ModelData.Node(
                name.isEmpty() ? "node" + index : name,
                new ModelData.Pose(new Vector3f(), new Quaternionf(), new Vector3f(1)),
                List.of(),
                index,
                ModelData.NONE,
                List.of(),
                List.of(),
                List.of(),
                null,
                null);
    }

    @Override
    public long byteSize(ModelData model) {
        return model.nodes().size() * 256L;
    }

    @Override
    public Map<String, Object> facts(Asset<ModelData> asset, AssetManager assets) {
        long triangles = assets.load(asset).meshes().stream()
                .flatMap(mesh -> mesh.primitives().stream())
                .mapToLong(primitive -> assets.load(primitive.geometry()).triangleCount())
                .sum();
        var facts = new LinkedHashMap<String, Object>();
        facts.put("triangles", triangles);
        facts.put("area", assets.load(asset.part(Double.class, "area")));
        return facts;
    }
}

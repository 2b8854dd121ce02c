package dev.basalt.formats.internal.gltf;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads glTF 2.0 and GLB. Its parts are {@code mesh/M/P}, {@code material/N}, {@code image/N} and {@code rest/N/P}. */
public final class GltfLoader implements AssetLoader<ModelData> {
    private static final Set<String> EXTENSIONS = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "KHR_draco_mesh_compression",
            "KHR_lights_punctual",
            "KHR_materials_clearcoat",
            "KHR_materials_emissive_strength",
            "KHR_materials_ior",
            "KHR_materials_sheen",
            "KHR_materials_specular",
            "KHR_materials_transmission",
            "KHR_materials_unlit",
            "KHR_materials_variants",
            "KHR_materials_volume",
            "KHR_mesh_quantization",
            "KHR_meshopt_compression",
            "KHR_texture_basisu",
            "KHR_texture_transform");

    @Override
    public Class<ModelData> type() {
        return ModelData.class;
    }

    @Override
    public String kind() {
        return "gltf";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("gltf", "glb");
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        return Document.recognizes(content);
    }

    @Override
    public ModelData load(LoadContext context) {
        Document document = Document.read(context);
        Json root = document.root();
        checkVersion(root.get("asset"));
        List<String> required = checkExtensions(context, root);
        for (String list : List.of("nodes", "scenes", "meshes", "materials", "skins", "animations")) {
            AssetLimits.check(root.get(list).size(), context.limits().objects(), list);
        }
        var views = new BufferViews(context, document);
        var accessors = new Accessors(context, root, views);
        var materials = new MaterialReader(context, root, views);
        var meshes = new MeshReader(context, root, accessors, views, materials);
        var scenes = new SceneReader(context, root, accessors, meshes);
        return new ModelData(
                scenes.nodes,
                scenes.scenes,
                root.get("scenes").size() == 0
                        ? 0
                        : Math.max(0, root.get("scene").optionalIndexInto(root.get("scenes"))),
                meshes.meshes,
                materials.assets,
                scenes.skins,
                new AnimationReader(context, root, accessors, scenes.nodes).read(),
                meshes.variantNames(),
                required);
    }

    private static void checkVersion(Json asset) {
        String version = asset.get("version").text();
        String needed = asset.get("minVersion").text(version.startsWith("2.") ? "2.0" : version);
        if (!needed.equals("2.0")) throw new BasaltException("needs glTF " + needed + "; export it again as glTF 2.0");
    }

    private static List<String> checkExtensions(LoadContext context, Json root) {
        List<String> required =
                root.get("extensionsRequired").items().stream().map(Json::text).toList();
        List<String> unknown =
                required.stream().filter(name -> !EXTENSIONS.contains(name)).toList();
        if (!unknown.isEmpty()) {
            throw new BasaltException("requires the unsupported extension " + String.join(" and ", unknown)
                    + "; export it again without that");
        }
        for (Json name : root.get("extensionsUsed").items()) {
            if (!EXTENSIONS.contains(name.text())) context.warn("ignoring the unsupported extension " + name.text());
        }
        return required;
    }

    @Override
    public long byteSize(ModelData model) {
        long floats = model.animations().stream()
                .flatMap(clip -> clip.channels().stream())
                .mapToLong(channel ->
                        (long) channel.times().limit() + channel.values().limit())
                .sum();
        long poses = model.nodes().stream()
                .mapToLong(node -> 2L + node.instances().size())
                .sum();
        return floats * Float.BYTES + (poses + 1) * 128;
    }

    @Override
    public Map<String, Object> facts(Asset<ModelData> asset, AssetManager assets) {
        ModelData model = assets.load(asset);
        List<MeshData> primitives = model.meshes().stream()
                .flatMap(mesh -> mesh.primitives().stream())
                .map(primitive -> assets.load(primitive.geometry()))
                .toList();
        var facts = new LinkedHashMap<String, Object>();
        facts.put("meshes", model.meshes().size());
        facts.put("primitives", primitives.size());
        facts.put(
                "triangles",
                primitives.stream().mapToLong(MeshData::triangleCount).sum());
        facts.put("nodes", model.nodes().size());
        facts.put("materials", model.materials().size());
        facts.put("animations", model.animations().size());
        facts.put("skins", model.skins().size());
        if (!model.requiredExtensions().isEmpty()) facts.put("required", String.join(",", model.requiredExtensions()));
        facts.put("area", primitives.stream().mapToDouble(MeshData::area).sum());
        return facts;
    }
}

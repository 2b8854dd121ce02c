package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads a file's meshes. Primitives that differ only in material share one asset, so they can be drawn as instances. */
final class MeshReader {
    final List<ModelData.Mesh> meshes = new ArrayList<>();

    private final LoadContext context;
    private final Accessors accessors;
    private final BufferViews views;
    private final MaterialReader materials;
    private final Json variants;
    private final Map<String, Asset<MeshData>> byDefinition = new HashMap<>();
    private final Map<Asset<MeshData>, MeshData> geometry = new HashMap<>();

    MeshReader(LoadContext context, Json root, Accessors accessors, BufferViews views, MaterialReader materials) {
        this.context = context;
        this.accessors = accessors;
        this.views = views;
        this.materials = materials;
        this.variants = root.extension("KHR_materials_variants").get("variants");
        long total = 0;
        for (Json mesh : root.get("meshes").items()) {
            total += mesh.get("primitives").size();
            AssetLimits.check(total, context.limits().objects(), "or more primitives");
            var primitives = new ArrayList<ModelData.Primitive>();
            for (Json primitive : mesh.get("primitives").items()) {
                primitives.add(read(primitive, "mesh/" + meshes.size() + "/" + primitives.size()));
            }
            var morphNames = new ArrayList<String>();
            mesh.node().path("extras").path("targetNames").forEach(name -> morphNames.add(name.asText()));
            meshes.add(new ModelData.Mesh(mesh.name(), primitives, morphNames));
        }
    }

    List<String> variantNames() {
        return variants.items().stream().map(Json::name).toList();
    }

    MeshData geometry(ModelData.Primitive primitive) {
        return Objects.requireNonNull(geometry.get(primitive.geometry()));
    }

    private ModelData.Primitive read(Json primitive, String label) {
        int tangentUvSet = materials.normalUvSet(primitive.get("material"));
        var variantMaterials = new HashMap<Integer, Asset<Material>>();
        for (Json mapping :
                primitive.extension("KHR_materials_variants").get("mappings").items()) {
            if (tangentUvSet < 0) tangentUvSet = materials.normalUvSet(mapping.get("material"));
            for (Json variant : mapping.get("variants").items()) {
                variantMaterials.put(variant.indexInto(variants), materials.asset(mapping.get("material")));
            }
        }
        var definition = new StringBuilder().append(tangentUvSet);
        for (String key : List.of("attributes", "indices", "mode", "targets")) {
            definition.append(' ').append(primitive.get(key).node());
        }
        definition.append(primitive.extension("KHR_draco_mesh_compression").node());
        Asset<MeshData> asset = byDefinition.get(definition.toString());
        if (asset == null) {
            MeshData data = new PrimitiveReader(context, accessors, views, primitive).read(tangentUvSet);
            asset = context.part(MeshData.class, label, data);
            byDefinition.put(definition.toString(), asset);
            geometry.put(asset, data);
        }
        return new ModelData.Primitive(asset, materials.asset(primitive.get("material")), variantMaterials);
    }
}

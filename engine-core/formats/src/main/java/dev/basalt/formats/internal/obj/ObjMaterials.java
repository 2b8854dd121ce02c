package dev.basalt.formats.internal.obj;

import dev.basalt.asset.Asset;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.Material;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The materials that an OBJ file uses. Its geometry is still worth having without them, so missing ones only warn. */
final class ObjMaterials {
    private static final Pattern BETWEEN_LIBRARIES = Pattern.compile("(?i)(?<=\\.mtl)\\s++");

    record Used(Asset<Material> asset, boolean needsTangents) {}

    final List<Asset<Material>> assets = new ArrayList<>();

    private final LoadContext context;
    private final Map<String, MtlMaterial> defined = new LinkedHashMap<>();
    private final Map<String, Used> used = new HashMap<>();
    private final Set<String> opened = new HashSet<>();
    private boolean libraryMissing;

    ObjMaterials(LoadContext context, Collection<String> libraries) {
        this.context = context;
        for (String line : libraries) {
            // One line may name several files, and one name may hold spaces.
            for (String name : BETWEEN_LIBRARIES.split(line, -1)) {
                if (!name.isEmpty() && !name.startsWith("#")) open(name);
            }
        }
        new ArrayList<>(defined.keySet()).forEach(name -> {
            if (name.contains("# ")) defined.putIfAbsent(Statements.uncommented(name), defined.get(name));
        });
    }

    private void open(String name) {
        Optional<String> path = MtlMaterial.find(context, name);
        if (path.isEmpty()) {
            libraryMissing = true;
            context.warn("the material library " + name + " is not in the asset root; using plain grey");
        } else if (opened.add(path.get())) {
            MtlMaterial.read(context.open(path.get()), defined);
        }
    }

    Used use(String name) {
        return used.computeIfAbsent(MtlMaterial.key(name), this::build);
    }

    private Used build(String name) {
        MtlMaterial source = defined.getOrDefault(name, defined.get(Statements.uncommented(name)));
        if (source == null) {
            if (!name.isEmpty() && !libraryMissing) {
                context.warn("the material " + name + " is not defined; using plain grey");
            }
            return new Used(context.part(Material.class, "material/default", MtlMaterial.PLAIN), false);
        }
        Material material = source.build();
        Asset<Material> asset = context.part(Material.class, "material/" + assets.size(), material);
        assets.add(asset);
        return new Used(asset, material.texture(Material.Slot.NORMAL) != null);
    }
}

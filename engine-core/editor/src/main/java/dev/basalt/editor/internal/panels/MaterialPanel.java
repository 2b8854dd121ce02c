package dev.basalt.editor.internal.panels;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Values;
import dev.basalt.graphics.Mesh;
import dev.basalt.model.Model;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.scene.internal.shared.MaterialValues;
import dev.basalt.transform.Hierarchy;
import imgui.ImGui;
import imgui.flag.ImGuiTreeNodeFlags;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Edits the selected mesh's material, or one that was opened from the assets. */
final class MaterialPanel implements Panel {
    private static final Map<String, List<String>> GROUPS = groups();
    private static final Set<String> FRACTIONS =
            Set.of("metallic", "roughness", "occlusionStrength", "alphaCutoff", "transmission");

    private final Workspace workspace;
    private final World world;
    private final AssetManager assets;
    private final Form form;
    private final Gesture gesture;
    private @Nullable Asset<Material> opened;
    /** An opened material shows until the selection changes. */
    private int openedAt;

    MaterialPanel(Workspace workspace, Catalogue catalogue) {
        this.workspace = workspace;
        world = workspace.world();
        assets = world.resource(AssetManager.class);
        form = new Form(workspace, catalogue);
        gesture = new Gesture(workspace);
    }

    private static Map<String, List<String>> groups() {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        groups.put(
                "Surface",
                List.of(
                        "baseColor",
                        "metallic",
                        "roughness",
                        "normalScale",
                        "occlusionStrength",
                        "emissive",
                        "emissiveStrength"));
        groups.put("Drawing", List.of("alphaMode", "alphaCutoff", "doubleSided", "unlit", "castsShadows"));
        groups.put("Layers and glass", List.of("ior", "transmission", "specular", "clearcoat", "sheen", "volume"));
        return Collections.unmodifiableMap(groups);
    }

    @Override
    public String title() {
        return "Material";
    }

    @Override
    public Home home() {
        return Home.RIGHT;
    }

    void open(Asset<Material> material) {
        opened = material;
        openedAt = workspace.selection().version();
        workspace.show(title());
    }

    @Override
    public void update() {
        gesture.update();
    }

    @Override
    public void draw() {
        Asset<Material> asset =
                opened != null && openedAt == workspace.selection().version() ? opened : ofSelection();
        Tweak chosen = Form.table("choice", () -> form.assetRow("Material", asset, Material.class, false));
        if (chosen != null && chosen.apply(Tweak.wrap(asset)) instanceof Asset<?> other) {
            open(Asset.of(Material.class, other.path()));
        }
        if (asset == null) {
            Widgets.wrapped(Palette.DIM, "Select a mesh, or choose a material.");
            return;
        }
        Material material = assets.get(asset);
        if (material == null || assets.state(asset) == AssetManager.State.FAILED) {
            Widgets.wrapped(Palette.DIM, assets.error(asset).orElse("Loading"));
            return;
        }
        Widgets.wrapped(Palette.DIM, "A change shows on all that uses it.");
        MaterialValues values = MaterialValues.of(material);
        Tweak tweak = null;
        for (Map.Entry<String, List<String>> group : GROUPS.entrySet()) {
            boolean first = group.getKey().equals("Surface");
            tweak = Tweak.either(tweak, section(group.getKey(), first, () -> fields(values, group.getValue())));
            if (first) tweak = Tweak.either(tweak, section("Textures", true, () -> textures(values)));
        }
        if (!values.parameters().isEmpty()) {
            tweak = Tweak.either(tweak, section("Shader", true, () -> parameters(values)));
        }
        Tweak made = tweak;
        if (made != null) {
            gesture.show(() -> Edit.material(asset, ((MaterialValues) made.apply(values)).over(material)));
        }
    }

    private @Nullable Asset<Material> ofSelection() {
        long entity = workspace.selection().active();
        if (world.has(entity, Mesh.class)) return world.get(entity, Mesh.class).material();
        if (!world.has(entity, Model.class)) return null;
        for (long part : world.resource(Hierarchy.class).descendants(entity)) {
            if (world.has(part, Mesh.class)) return world.get(part, Mesh.class).material();
        }
        return null;
    }

    private static @Nullable Tweak section(String title, boolean open, Supplier<@Nullable Tweak> rows) {
        return ImGui.collapsingHeader(title, open ? ImGuiTreeNodeFlags.DefaultOpen : 0)
                ? Form.table(title + " rows", rows)
                : null;
    }

    private @Nullable Tweak fields(MaterialValues values, List<String> names) {
        @Nullable Object[] all = Values.fieldsOf(values);
        Tweak tweak = null;
        for (String name : names) {
            int index = indexOf(name);
            Slot slot = Slot.of(Stored.fields(MaterialValues.class).get(index).getGenericType());
            Tweak inner = form.row(
                    Widgets.words(name), all[index], slot.within(0, FRACTIONS.contains(name) ? 1 : Float.MAX_VALUE));
            if (inner != null) tweak = Form.ofField(MaterialValues.class, index, inner);
        }
        return tweak;
    }

    /** The slots that few materials use show only while they hold a texture, or under "More". */
    private @Nullable Tweak textures(MaterialValues values) {
        Tweak tweak = null;
        List<Material.Slot> rare = new ArrayList<>();
        for (Material.Slot slot : Material.Slot.values()) {
            if (values.textures().containsKey(slot) || slot.compareTo(Material.Slot.EMISSIVE) <= 0) {
                tweak = Tweak.either(tweak, texture(slot, values.textures().get(slot)));
            } else {
                rare.add(slot);
            }
        }
        Form.beginRow();
        if (Form.branch("More", false)) {
            for (Material.Slot slot : rare) tweak = Tweak.either(tweak, texture(slot, null));
            ImGui.treePop();
        }
        return tweak == null ? null : Form.ofField(MaterialValues.class, indexOf("textures"), tweak);
    }

    private @Nullable Tweak texture(Material.Slot slot, @Nullable TextureBinding bound) {
        ImGui.pushID(slot.name());
        Tweak image = form.assetRow(
                Widgets.words(slot.name()), bound == null ? null : bound.image(), TextureData.class, true);
        Tweak detail = null;
        if (bound != null) {
            Form.beginRow();
            boolean open = Form.branch("Mapping", false);
            ImGui.image(workspace.textureId(bound.image()), Widgets.em(2.2f), Widgets.em(2.2f));
            if (open) {
                detail = form.fields(bound, Slot.of(TextureBinding.class));
                ImGui.treePop();
            }
        }
        ImGui.popID();
        if (image == null && detail == null) return null;
        Tweak change = detail != null
                ? detail
                : old -> withImage(bound, Objects.requireNonNull(image).apply(old));
        return ContainerRows.onEntries(
                textures -> textures.compute(slot, (key, old) -> Tweak.unwrap(change.apply(Tweak.wrap(old)))));
    }

    private static Object withImage(@Nullable TextureBinding bound, Object chosen) {
        if (!(chosen instanceof Asset<?> asset)) return Tweak.Missing.VALUE;
        Asset<TextureData> image = Asset.texture(asset.path());
        return bound == null
                ? TextureBinding.of(image)
                : new TextureBinding(image, bound.sampler(), bound.uvSet(), bound.transform());
    }

    /** The shader's code fixes the names and the sizes, so only the numbers can change. */
    private @Nullable Tweak parameters(MaterialValues values) {
        Tweak tweak = null;
        for (Map.Entry<String, List<Float>> parameter : values.parameters().entrySet()) {
            List<Float> numbers = parameter.getValue();
            for (int i = 0; i < numbers.size(); i++) {
                Tweak one = form.row(
                        parameter.getKey() + (numbers.size() > 1 ? "." + "xyzw".charAt(i) : ""),
                        numbers.get(i),
                        Slot.of(float.class));
                if (one == null) continue;
                List<Float> changed = new ArrayList<>(numbers);
                changed.set(i, (Float) one.apply(numbers.get(i)));
                tweak = Form.ofField(
                        MaterialValues.class,
                        indexOf("parameters"),
                        ContainerRows.onEntries(all -> all.put(parameter.getKey(), changed)));
            }
        }
        return tweak;
    }

    private static int indexOf(String field) {
        return Stored.fields(MaterialValues.class).stream()
                .map(Field::getName)
                .toList()
                .indexOf(field);
    }
}

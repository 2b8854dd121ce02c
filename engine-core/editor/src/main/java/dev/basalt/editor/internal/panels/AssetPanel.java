package dev.basalt.editor.internal.panels;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.TextureData;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Values;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.scene.InScene;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import imgui.ImGui;
import imgui.flag.ImGuiSelectableFlags;
import imgui.type.ImString;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Lists the game's assets, to be dragged into the scene or onto a field, with what each needs and is needed by. */
final class AssetPanel implements Panel {
    private static final String ALL_FOLDERS = "All folders";
    private static final String ALL_KINDS = "All kinds";

    private final Workspace workspace;
    private final World world;
    private final AssetManager assets;
    private final Catalogue catalogue;
    private final Consumer<Asset<Material>> materialEditor;
    private final ImString typed = Widgets.buffer("");
    private String folder = ALL_FOLDERS;
    private String kind = ALL_KINDS;
    private List<Asset<?>> shown = List.of();
    /** All that {@link #shown} was worked out from. */
    private List<Object> shownFor = List.of();
    /** A path, since a handle would keep a class of the game's from being unloaded. */
    private String chosen = "";

    AssetPanel(Workspace workspace, Catalogue catalogue, Consumer<Asset<Material>> materialEditor) {
        this.workspace = workspace;
        this.catalogue = catalogue;
        this.materialEditor = materialEditor;
        world = workspace.world();
        assets = world.resource(AssetManager.class);
    }

    @Override
    public String title() {
        return "Assets";
    }

    @Override
    public Home home() {
        return Home.BOTTOM_LEFT;
    }

    @Override
    public void update() {
        // The handles may be of a class that a reload has replaced.
        if (shownFor.isEmpty() || catalogue.isCurrent(shownFor.get(0))) return;
        shown = List.of();
        shownFor = List.of();
    }

    @Override
    public void draw() {
        List<Asset<?>> all = catalogue.all();
        Asset<?> detailed = all.stream()
                .filter(asset -> asset.path().equals(chosen))
                .findFirst()
                .orElse(null);
        ImGui.beginChild("browser", detailed == null ? 0 : 0.56f * ImGui.getContentRegionAvailX(), 0);
        float third = (ImGui.getContentRegionAvailX() - 2 * ImGui.getStyle().getItemSpacingX()) / 3;
        Widgets.search("##search", typed, third);
        folder = filter(folder, ALL_FOLDERS, third, all, Catalogue::folderOf);
        kind = filter(kind, ALL_KINDS, third, all, Catalogue::kindOf);
        list(all, detailed == null);
        ImGui.endChild();
        if (detailed == null) return;
        ImGui.sameLine();
        ImGui.beginChild("details");
        details(detailed);
        ImGui.endChild();
    }

    private static String filter(
            String present, String any, float width, List<Asset<?>> all, Function<Asset<?>, String> property) {
        ImGui.sameLine();
        ImGui.setNextItemWidth(width);
        if (!ImGui.beginCombo("##" + any, present)) return present;
        String picked = ImGui.selectable(any, present.equals(any)) ? any : present;
        for (String value : all.stream()
                .map(property)
                .filter(text -> !text.isEmpty())
                .distinct()
                .sorted()
                .toList()) {
            if (ImGui.selectable(value, value.equals(present))) picked = value;
        }
        ImGui.endCombo();
        return picked;
    }

    private void list(List<Asset<?>> all, boolean roomy) {
        List<Object> inputs = List.of(all, folder, kind, typed.get());
        if (!inputs.equals(shownFor)) {
            shownFor = inputs;
            // What is in use comes first, and the engine's own last.
            shown = all.stream()
                    .filter(this::passes)
                    .sorted(Comparator.comparingInt(this::rank))
                    .toList();
        }
        if (!ImGui.beginTable(roomy ? "assets" : "names", roomy ? 3 : 2, Widgets.LIST)) return;
        Widgets.stretching("Name", 3);
        Widgets.column("Kind", roomy ? 7.2f : 4.6f);
        if (roomy) Widgets.stretching("Folder", 2);
        Widgets.clipped(shown.size(), index -> row(shown.get(index), roomy));
        ImGui.endTable();
    }

    private int rank(Asset<?> asset) {
        if (asset.path().startsWith("@")) return 2;
        return assets.state(asset) == AssetManager.State.UNLOADED ? 1 : 0;
    }

    /** A file has many parts, so they are listed only when asked for. */
    private boolean passes(Asset<?> asset) {
        if (!asset.path().equals(asset.file()) && kind.equals(ALL_KINDS) && typed.isEmpty()) return false;
        return (folder.equals(ALL_FOLDERS) || asset.path().startsWith(folder + "/"))
                && (kind.equals(ALL_KINDS) || kind.equals(Catalogue.kindOf(asset)))
                && Widgets.matches(asset.path(), typed);
    }

    private void row(Asset<?> asset, boolean withFolder) {
        ImGui.tableNextRow();
        ImGui.tableNextColumn();
        ImGui.pushID(asset.path());
        float x = ImGui.getCursorScreenPosX(), y = ImGui.getCursorScreenPosY();
        boolean isChosen = asset.path().equals(chosen);
        if (ImGui.selectable("##row", isChosen, ImGuiSelectableFlags.SpanAllColumns)) {
            chosen = isChosen ? "" : asset.path();
        }
        offerToDrag(asset);
        boolean failed = assets.state(asset) == AssetManager.State.FAILED;
        iconOf(asset).draw(x + Widgets.em(0.55f), y + Widgets.em(0.5f), failed ? Palette.ERROR : Palette.ACCENT);
        ImGui.getWindowDrawList()
                .addText(x + Widgets.em(1.5f), y, failed ? Palette.ERROR : Palette.TEXT, Catalogue.nameOf(asset));
        ImGui.tableNextColumn();
        Widgets.dim(Catalogue.kindOf(asset));
        if (withFolder && ImGui.tableNextColumn()) Widgets.dim(Catalogue.folderOf(asset));
        ImGui.popID();
    }

    private static void offerToDrag(Asset<?> asset) {
        if (!ImGui.beginDragDropSource()) return;
        ImGui.setDragDropPayload(Workspace.DRAGGED_ASSET, asset);
        ImGui.textUnformatted(asset.path());
        ImGui.endDragDropSource();
    }

    private static Icon iconOf(Asset<?> asset) {
        return switch (Catalogue.kindOf(asset)) {
            case "Mesh", "Model" -> Icon.CUBE;
            case "Scene" -> Icon.PREFAB;
            case "Texture", "Sprite sheet" -> Icon.IMAGE;
            case "Tile map" -> Icon.LAYERS;
            case "Material" -> Icon.BODY;
            case "Sound" -> Icon.SOUND;
            case "Particle effect" -> Icon.SPARKS;
            default -> Icon.DOT;
        };
    }

    private void details(Asset<?> asset) {
        Object data = assets.get(asset);
        Optional<String> error = assets.error(asset);
        if (data instanceof TextureData && error.isEmpty()) {
            ImGui.image(workspace.textureId(Asset.texture(asset.path())), Widgets.em(4), Widgets.em(4));
            ImGui.sameLine();
        }
        ImGui.beginGroup();
        Widgets.wrapped(Palette.TEXT, Catalogue.nameOf(asset));
        Widgets.tip(assets.exists(asset.file()) ? assets.location(asset) : "Made in code");
        Widgets.wrapped(error.isPresent() ? Palette.ERROR : Palette.DIM, error.orElseGet(() -> factsOf(asset, data)));
        if (error.isEmpty()) actions(asset, data);
        ImGui.endGroup();
        for (String warning : assets.warnings(asset)) Widgets.wrapped(Palette.WARNING, warning);
        links("Needs", assets.dependencies(asset));
        links("Needed by", assets.dependents(asset));
    }

    private static String factsOf(Asset<?> asset, @Nullable Object data) {
        if (data instanceof TextureData image) return image.width() + " \u00d7 " + image.height();
        if (data instanceof MeshData mesh) {
            return count(mesh.triangleCount(), "triangle", "triangles") + ", "
                    + Widgets.bytes((double) mesh.byteSize());
        }
        if (data instanceof ModelData model) {
            return count(model.nodes().size(), "node", "nodes") + ", "
                    + count(model.meshes().size(), "mesh", "meshes");
        }
        if (data instanceof SceneData scene) return count(scene.entityCount(), "entity", "entities");
        return data == null ? "Loading" : Catalogue.kindOf(asset);
    }

    private static String count(long number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    private void actions(Asset<?> asset, @Nullable Object data) {
        if (data instanceof Material && ImGui.smallButton("Edit")) {
            materialEditor.accept(Asset.of(Material.class, asset.path()));
        }
        boolean stands = data instanceof MeshData
                || data instanceof ModelData
                || data instanceof SceneData
                || data instanceof SoundData;
        if (stands && ImGui.smallButton("Add")) {
            Edit edit = Edit.addAsset(asset, new Vector3f(), Entities.NONE);
            workspace.attempt(() ->
                    workspace.selection().set(world.resource(EditSession.class).apply(edit)));
        }
        if (stands || data instanceof Material) ImGui.sameLine();
        if (ImGui.smallButton("Select users")) {
            long[] users = usersOf(asset);
            workspace.selection().set(users);
            workspace.inform(count(users.length, "entity uses ", "entities use ") + asset);
        }
    }

    /** Finds the entities with a field that holds the asset, or one that needs it. */
    private long[] usersOf(Asset<?> asset) {
        Set<Asset<?>> wanted = new HashSet<>(List.of(asset));
        for (Deque<Asset<?>> work = new ArrayDeque<>(wanted); !work.isEmpty(); ) {
            assets.dependents(work.pop()).stream().filter(wanted::add).forEach(work::push);
        }
        return SnapshotData.of(world.snapshot()).tables().stream()
                .flatMapToLong(rows -> Arrays.stream(rows.entities(), 0, rows.size()))
                .filter(entity -> !Documents.isMadeByModel(world, entity))
                .filter(entity -> world.components(entity).stream()
                        .filter(type -> type != InScene.class && Stored.hasFields(type))
                        .anyMatch(type -> Arrays.stream(Values.fieldsOf(world.get(entity, type)))
                                .anyMatch(wanted::contains)))
                .toArray();
    }

    private void links(String title, List<Asset<?>> linked) {
        if (linked.isEmpty()) return;
        Widgets.dim(title);
        ImGui.pushID(title);
        for (Asset<?> other : linked) {
            if (Catalogue.isFact(other)) continue;
            if (Widgets.chip(Catalogue.nameOf(other) + "##" + other.path(), Palette.RAISED, false)) {
                assets.prefetch(other);
                catalogue.refresh();
                chosen = other.path();
            }
            offerToDrag(other);
        }
        ImGui.popID();
    }
}

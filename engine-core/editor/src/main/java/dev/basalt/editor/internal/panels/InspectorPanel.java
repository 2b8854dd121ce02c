package dev.basalt.editor.internal.panels;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.editor.Edit;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Composing;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.graphics.Mesh;
import dev.basalt.model.Model;
import dev.basalt.scene.Locked;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.transform.Transform;
import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiTreeNodeFlags;
import imgui.type.ImBoolean;
import imgui.type.ImString;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The components that the selected entities share, or with no selection the world's resources. */
final class InspectorPanel implements Panel {
    private final Workspace workspace;
    private final World world;
    private final Catalogue catalogue;
    private final Form form;
    private final Gesture gesture;
    private final ImString typed = Widgets.buffer("");
    /** What the open list of components offers. */
    private List<ComponentSchema<?>> addable = List.of();

    private WeakReference<ClassLoader> code = new WeakReference<>(null);

    InspectorPanel(Workspace workspace, Catalogue catalogue) {
        this.workspace = workspace;
        this.catalogue = catalogue;
        world = workspace.world();
        form = new Form(workspace, catalogue);
        gesture = new Gesture(workspace);
    }

    @Override
    public String title() {
        return "Inspector";
    }

    @Override
    public Home home() {
        return Home.RIGHT;
    }

    @Override
    public void update() {
        gesture.update();
        if (workspace.app().classLoader().equals(code.get())) return;
        code = new WeakReference<>(workspace.app().classLoader());
        addable = List.of();
        form.forget();
        catalogue.refresh();
    }

    @Override
    public void draw() {
        long active = workspace.selection().active();
        if (!world.isAlive(active)) {
            resources();
            return;
        }
        long[] selected = workspace.selection().toArray();
        String fixed = whyFixed(active);
        // A field that is being typed in must not carry its text over to the next entity.
        ImGui.pushID(Long.toString(active));
        heading(active, selected, fixed);
        ImGui.popID();
        for (Class<?> type : shownOf(active, selected)) {
            // An edit above may have taken it.
            if (world.has(active, type)) component(type, active, selected, fixed.isEmpty());
        }
        if (fixed.isEmpty()) adder(active, selected);
    }

    private String whyFixed(long entity) {
        if (Entities.isLocal(entity)) return "Local state is not part of the scene.";
        if (world.has(entity, Locked.class)) return "It is locked.";
        boolean editing = gesture.session().timeline().state() == Timeline.State.EDITING;
        if (!editing) return "";
        if (Documents.isMadeByModel(world, entity)) return "It comes from a model's file.";
        Documents documents = world.resource(Workbench.class).documents();
        return documents.isPartOfAddedMap(world, entity) ? "It comes from a tile map's file." : "";
    }

    private void heading(long entity, long[] selected, String fixed) {
        boolean hidden = world.has(entity, Disabled.class), locked = world.has(entity, Locked.class);
        if ((hidden ? Icon.EYE_SHUT : Icon.EYE).button(hidden ? "Show" : "Hide", hidden)) {
            gesture.apply(() -> Edit.hide(!hidden, selected));
        }
        ImGui.sameLine(0, 0);
        if ((locked ? Icon.LOCKED : Icon.UNLOCKED).button(locked ? "Unlock" : "Lock", locked)) {
            gesture.apply(() -> Edit.lock(!locked, selected));
        }
        ImGui.sameLine();
        ImString name = Widgets.buffer(
                world.has(entity, Name.class) ? world.get(entity, Name.class).text() : "");
        ImGui.setNextItemWidth(-1);
        ImGui.beginDisabled(!fixed.isEmpty());
        if (ImGui.inputTextWithHint("##name", Kinds.label(world, entity), name)) {
            gesture.show(() -> Edit.rename(entity, name.get()));
        }
        ImGui.endDisabled();
        Widgets.tip("Entity " + Entities.describe(entity));
        if (selected.length > 1) {
            Widgets.wrapped(Palette.DIM, "And " + (selected.length - 1) + " more. A change goes to all.");
        }
        if (!fixed.isEmpty()) Widgets.wrapped(Palette.WARNING, fixed);
        if (gesture.session().timeline().state() != Timeline.State.EDITING) {
            Widgets.wrapped(Palette.WARNING, "Changes last until Stop.");
        }
        if (!Entities.isLocal(entity)) {
            world.resource(Workbench.class).documents().prefabOf(entity).ifPresent(prefab -> instance(entity, prefab));
        }
    }

    private void instance(long entity, Asset<SceneData> prefab) {
        Widgets.text(Palette.ACCENT, Catalogue.nameOf(prefab));
        Widgets.tip("An instance of " + prefab);
        ImGui.sameLine();
        if (ImGui.smallButton("Apply")) {
            gesture.guarded(() -> workspace.inform("Saved " + gesture.session().savePrefab(entity, prefab.path())));
        }
        Widgets.tip("Saves this instance over its prefab. Other instances follow when the scene is next opened.");
        ImGui.sameLine();
        if (ImGui.smallButton("Unpack")) gesture.apply(() -> Edit.unpack(entity));
    }

    private List<Class<?>> shownOf(long active, long[] selected) {
        return world.components(active).stream()
                .filter(type -> type != Name.class && type != Local.class)
                .filter(type -> Composing.isFree(ComponentSchema.of(type))
                        || ComponentSchema.of(type).local())
                .filter(type -> Arrays.stream(selected).allMatch(entity -> world.has(entity, type)))
                .sorted(Comparator.<Class<?>>comparingInt(InspectorPanel::rank))
                .toList();
    }

    /** The game's own types are the ones that get tuned, so they are never below the fold. */
    private static int rank(Class<?> type) {
        if (type == Transform.class) return 0;
        if (!Schema.of(type).name().startsWith("basalt.")) return 1;
        return type == Mesh.class || type == Model.class ? 2 : 3;
    }

    private void component(Class<?> type, long active, long[] selected, boolean editable) {
        ComponentSchema<?> schema = ComponentSchema.of(type);
        ImGui.pushID(schema.name());
        ImBoolean kept = new ImBoolean(true);
        String title = Widgets.words(type.getSimpleName());
        int flags = ImGuiTreeNodeFlags.DefaultOpen;
        boolean open = editable ? ImGui.collapsingHeader(title, kept, flags) : ImGui.collapsingHeader(title, flags);
        if (editable && ImGui.beginPopupContextItem()) {
            Widgets.dim(schema.name());
            if (ImGui.menuItem("Reset")) gesture.apply(() -> changing(type, selected, old -> schema.defaults()));
            if (ImGui.menuItem("Remove")) kept.set(false);
            ImGui.endPopup();
        }
        if (open) {
            ImGui.beginDisabled(!editable);
            Tweak tweak = form.whole(world.get(active, type));
            ImGui.endDisabled();
            if (tweak != null) gesture.show(() -> changing(type, selected, tweak));
        }
        if (!kept.get()) gesture.apply(() -> Edit.remove(type, selected));
        ImGui.popID();
    }

    private Edit changing(Class<?> type, long[] entities, Tweak tweak) {
        return Edit.all(
                "Set " + type.getSimpleName(),
                Arrays.stream(entities)
                        .mapToObj(entity -> Edit.set(entity, tweak.apply(world.get(entity, type))))
                        .toList());
    }

    private void adder(long active, long[] selected) {
        ImGui.spacing();
        if (ImGui.button("Add component", -1, 0)) {
            addable = Composing.components(workspace.app()).stream()
                    .filter(schema -> Composing.isFree(schema)
                            && !schema.type().getPackageName().matches("dev\\.basalt\\..*\\.internal\\b.*"))
                    .filter(schema -> schema.type() != Name.class && !world.has(active, schema.type()))
                    .sorted(Comparator.comparing(schema -> schema.type().getSimpleName()))
                    .toList();
            typed.clear();
            ImGui.openPopup("add");
        }
        ImGui.setNextWindowSize(Widgets.em(22), Widgets.em(22));
        if (!ImGui.beginPopup("add")) return;
        if (ImGui.isWindowAppearing()) ImGui.setKeyboardFocusHere();
        ImGui.setNextItemWidth(-1);
        boolean entered = ImGui.inputTextWithHint("##search", "Search", typed, ImGuiInputTextFlags.EnterReturnsTrue);
        ImGui.beginChild("list");
        ComponentSchema<?> chosen = null;
        for (ComponentSchema<?> schema : addable) {
            String title = Widgets.words(schema.type().getSimpleName());
            if (!Widgets.matches(title + " " + schema.name(), typed)) continue;
            if (ImGui.selectable(title + "##" + schema.name()) || (entered && chosen == null)) chosen = schema;
            ImGui.sameLine(Widgets.em(10));
            Widgets.dim(schema.name());
        }
        ImGui.endChild();
        if (chosen != null) {
            Class<?> type = chosen.type();
            gesture.apply(() -> Edit.add(type, selected));
            ImGui.closeCurrentPopup();
        }
        ImGui.endPopup();
    }

    private void resources() {
        Widgets.wrapped(Palette.DIM, "Nothing is selected. These are the world's resources.");
        ImGui.spacing();
        List<Class<?>> shown = world.resources().stream()
                .filter(Composing::isFree)
                .sorted(Comparator.<Class<?>>comparingInt(InspectorPanel::rank))
                .toList();
        for (Class<?> type : shown) {
            ImGui.pushID(Schema.of(type).name());
            if (ImGui.collapsingHeader(Widgets.words(type.getSimpleName()), ImGuiTreeNodeFlags.DefaultOpen)) {
                Tweak tweak = form.whole(world.resource(type));
                if (tweak != null) gesture.show(() -> Edit.resource(tweak.apply(world.resource(type))));
            }
            ImGui.popID();
        }
    }
}

package dev.basalt.editor.internal.panels;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Values;
import dev.basalt.save.internal.shared.HandleFormat;
import dev.basalt.save.internal.shared.Stored;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiTableFlags;
import imgui.flag.ImGuiTreeNodeFlags;
import imgui.type.ImString;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * Draws any value that a save can hold as rows of a label and a widget, from its declared type alone. It changes
 * nothing: it returns what the user did, if anything, for the caller to make into an edit.
 */
final class Form {
    private static final int MOST_REMEMBERED = 64;

    private final NumberFields numbers = new NumberFields();
    private final ReferenceFields references;
    private final ContainerRows containers = new ContainerRows(this);
    /** Describing a handle may copy a whole mesh. */
    private final Map<Handle, Object> descriptions = new HashMap<>();

    private final Map<Class<?>, Optional<HandleFormat<Handle, Object>>> formats = new HashMap<>();

    Form(Workspace workspace, Catalogue catalogue) {
        references = new ReferenceFields(workspace, catalogue);
    }

    /** Lets go of the game's classes. */
    void forget() {
        descriptions.clear();
        formats.clear();
        containers.forget();
    }

    /** Puts rows in a table of their own. */
    static @Nullable Tweak table(String id, Supplier<@Nullable Tweak> rows) {
        if (!ImGui.beginTable(id, 2, ImGuiTableFlags.NoSavedSettings)) return null;
        Widgets.stretching("", 0.38f);
        Widgets.stretching("", 0.62f);
        ImGui.pushStyleVar(ImGuiStyleVar.IndentSpacing, Widgets.em(0.7f));
        Tweak tweak = rows.get();
        ImGui.popStyleVar();
        ImGui.endTable();
        return tweak;
    }

    /** Draws a whole component or resource. */
    @Nullable
    Tweak whole(Object value) {
        Slot slot = Slot.of(Values.typeOf(value));
        return table("fields", () -> hasFields(slot.raw()) ? fields(value, slot) : row("Value", value, slot));
    }

    @Nullable
    Tweak fields(Object owner, Slot slot) {
        List<Field> fields = Stored.fields(owner.getClass());
        @Nullable Object[] values = Values.fieldsOf(owner);
        Tweak tweak = null;
        for (int i = 0; i < values.length; i++) {
            Tweak inner = row(Widgets.words(fields.get(i).getName()), values[i], slot.field(fields.get(i)));
            if (inner != null) tweak = ofField(owner.getClass(), i, inner);
        }
        return tweak;
    }

    /** Another selected entity may hold another kind there, which is left alone. */
    static Tweak ofField(Class<?> type, int index, Tweak inner) {
        return old -> {
            if (old.getClass() != type) return old;
            @Nullable Object[] values = Values.fieldsOf(old);
            values[index] = Tweak.unwrap(inner.apply(Tweak.wrap(values[index])));
            return Stored.create(type, values);
        };
    }

    @Nullable
    Tweak row(String label, @Nullable Object value, Slot slot) {
        ImGui.pushID(label);
        beginRow();
        Tweak tweak = value == null ? missing(label, slot) : present(label, value, slot);
        ImGui.popID();
        return tweak;
    }

    /** Draws the row of an asset that no field declares. */
    @Nullable
    Tweak assetRow(String label, @Nullable Asset<?> value, Class<?> type, boolean optional) {
        beginRow();
        label(label);
        return references.asset(value, type, optional);
    }

    static void beginRow() {
        ImGui.tableNextRow();
        ImGui.tableNextColumn();
        ImGui.alignTextToFramePadding();
    }

    private @Nullable Tweak missing(String label, Slot slot) {
        label(label);
        if (slot.raw() == Asset.class) {
            return references.asset(null, slot.inner(0).raw(), true);
        }
        if (!ImGui.button("None", -1, 0)) return null;
        return old -> Tweak.wrap(slot.blank());
    }

    private @Nullable Tweak present(String label, Object value, Slot slot) {
        if (value instanceof Handle handle && !(value instanceof Asset<?>)) return handle(label, handle, slot);
        if (ContainerRows.isContainer(value)) return containers.rows(label, value, slot);
        if (Stored.kinds(slot.raw()).size() > 1) return kind(label, value, slot, Form::blankOf);
        if (!(value instanceof Color) && hasFields(value.getClass())) {
            if (!branch(label, false)) return null;
            Tweak tweak = fields(value, slot);
            ImGui.treePop();
            return tweak;
        }
        label(label);
        return widget(value, slot);
    }

    private @Nullable Tweak widget(Object value, Slot slot) {
        if (value instanceof Boolean on) return ImGui.checkbox("##v", on) ? Tweak.to(!on) : null;
        if (value instanceof Long id && slot.entity()) return references.entity(id);
        if (value instanceof Number number) return numbers.number(number, slot);
        if (value instanceof Color color) return numbers.color(color);
        if (value instanceof Quaternionfc rotation) return numbers.rotation(rotation);
        if (NumberFields.isVector(value)) return numbers.vector(value, slot);
        if (value instanceof Asset<?> asset) {
            return references.asset(asset, slot.inner(0).raw(), slot.optional());
        }
        if (value instanceof Enum<?> constant) {
            Enum<?> chosen = choice(
                    constant,
                    List.<Enum<?>>of(constant.getDeclaringClass().getEnumConstants()),
                    one -> Widgets.words(one.name()));
            return chosen == null ? null : Tweak.to(chosen);
        }
        if (value instanceof String || value instanceof Character) {
            ImString text = Widgets.buffer(value.toString());
            if (!ImGui.inputText("##v", text)) return null;
            if (value instanceof String) return Tweak.to(text.get());
            return text.isEmpty() ? null : Tweak.to(text.get().charAt(0));
        }
        Widgets.dim(value instanceof Snapshotted ? "Keeps its own state" : value.toString());
        return null;
    }

    private @Nullable Tweak handle(String label, Handle handle, Slot slot) {
        HandleFormat<Handle, Object> format =
                formats.computeIfAbsent(handle.getClass(), Values::formatOf).orElse(null);
        if (format == null) {
            label(label);
            Widgets.dim(handle.path());
            return null;
        }
        if (descriptions.size() > MOST_REMEMBERED) descriptions.clear();
        Object description = descriptions.computeIfAbsent(handle, format::describe);
        Slot inner = Slot.of(format.descriptionType()).within(slot.min(), slot.max());
        Tweak tweak = Stored.kinds(inner.raw()).size() > 1
                ? kind(label, description, inner, Form::unitOf)
                : present(label, description, inner);
        if (tweak == null) return null;
        return old -> format.create(tweak.apply(old instanceof Handle own ? format.describe(own) : description));
    }

    private @Nullable Tweak kind(String label, Object value, Slot slot, Function<Class<?>, Object> fresh) {
        Class<?> type = Values.typeOf(value);
        boolean open = branch(label, true);
        Class<?> chosen = choice(type, Stored.kinds(slot.raw()), kind -> Widgets.words(kind.getSimpleName()));
        Tweak tweak = chosen == null ? null : old -> fresh.apply(chosen);
        if (!open) return tweak;
        Tweak inner = hasFields(type) ? fields(value, slot) : row("Value", value, Slot.of(type));
        ImGui.treePop();
        return Tweak.either(tweak, inner);
    }

    private static Object blankOf(Class<?> kind) {
        Object blank = Stored.blank(kind);
        if (blank == null) {
            throw new BasaltException(
                    kind.getSimpleName() + " needs a constructor without arguments to be chosen here");
        }
        return blank;
    }

    /** A handle's description is mostly a form, which cannot have no size, so a new one is a metre across. */
    private static Object unitOf(Class<?> kind) {
        @Nullable Object[] values = Values.fieldsOf(blankOf(kind));
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Float) {
                values[i] = Stored.fields(kind).get(i).getName().equals("radius") ? 0.5f : 1f;
            }
        }
        return Stored.create(kind, values);
    }

    private static <T> @Nullable T choice(T present, List<T> all, Function<T, String> name) {
        if (!ImGui.beginCombo("##v", name.apply(present))) return null;
        T chosen = null;
        for (T one : all) {
            if (ImGui.selectable(name.apply(one), one.equals(present)) && !one.equals(present)) chosen = one;
        }
        ImGui.endCombo();
        return chosen;
    }

    /** A local component may hold anything, such as a class that extends one of the JDK's. */
    private static boolean hasFields(Class<?> type) {
        try {
            return Stored.hasFields(type) && Stored.fields(type) != null;
        } catch (IllegalArgumentException | InaccessibleObjectException closed) {
            return false;
        }
    }

    /** Writes a row's label, and moves on to its widget. */
    private static void label(String text) {
        boolean clipped = ImGui.calcTextSizeX(text) > ImGui.getContentRegionAvailX();
        Widgets.dim(text);
        if (clipped) Widgets.tip(text);
        ImGui.tableNextColumn();
        ImGui.setNextItemWidth(-1);
    }

    /** Does the same for a row that has rows below it, and returns whether those show. Then pop the tree after them. */
    static boolean branch(String text, boolean openAtFirst) {
        ImGui.pushStyleColor(ImGuiCol.Text, Palette.DIM);
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, 0, ImGui.getStyle().getFramePaddingY());
        boolean open = ImGui.treeNodeEx(
                text, ImGuiTreeNodeFlags.SpanAvailWidth | (openAtFirst ? ImGuiTreeNodeFlags.DefaultOpen : 0));
        ImGui.popStyleVar();
        ImGui.popStyleColor();
        ImGui.tableNextColumn();
        ImGui.setNextItemWidth(-1);
        return open;
    }
}

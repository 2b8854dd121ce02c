package dev.basalt.editor.internal.panels;

import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.input.Action;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiMouseButton;
import imgui.type.ImString;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rebinds the editor's hotkeys, and the game's actions. */
final class KeysPanel implements Panel {
    private static final String WAITING = "Press a key";

    private final Workspace workspace;
    private final Operations operations;
    private final ImString typed = Widgets.buffer("");
    private final ImString bindingText = Widgets.buffer("");
    private @Nullable Operation awaited;
    private boolean ofGame;

    KeysPanel(Workspace workspace) {
        this.workspace = workspace;
        operations = workspace.operations();
    }

    @Override
    public String title() {
        return "Keys";
    }

    @Override
    public Home home() {
        return Home.BOTTOM_LEFT;
    }

    @Override
    public void draw() {
        Bindings bindings = workspace.world().resource(Bindings.class);
        if (ImGui.radioButton("Editor", !ofGame)) ofGame = false;
        ImGui.sameLine();
        if (ImGui.radioButton("Game", ofGame)) ofGame = true;
        ImGui.sameLine();
        Widgets.search("##search", typed, -Widgets.em(5.6f));
        ImGui.sameLine();
        if (ImGui.button("Reset all", -1, 0)) {
            if (ofGame) bindings.reset(0);
            else operations.resetHotkeys();
        }
        if (!ImGui.beginTable("keys", 3, Widgets.LIST)) return;
        Widgets.stretching("What", 1);
        Widgets.stretching("Keys", 1);
        Widgets.column("", 3.4f);
        if (ofGame) {
            bindings.actions().stream()
                    .filter(action -> Widgets.matches(action.name(), typed))
                    .forEach(action -> row(bindings, action));
        } else {
            operations.all().stream()
                    .filter(one -> Widgets.matches(one.id() + " " + one.chord(), typed))
                    .forEach(this::row);
        }
        ImGui.endTable();
    }

    private void row(Operation operation) {
        ImGui.pushID(operation.id());
        ImGui.tableNextRow();
        ImGui.tableNextColumn();
        Widgets.dim(operation.menu());
        ImGui.sameLine();
        ImGui.textUnformatted(operation.label());
        ImGui.tableNextColumn();
        boolean waiting = operation.equals(awaited) && operations.isListening();
        Chord chord = operation.chord();
        String label = waiting ? WAITING : chord == null ? "None" : chord.toString();
        if (Widgets.chip(label + "###key", waiting ? Palette.CHOSEN : chord == null ? 0 : Palette.RAISED, true)) {
            awaited = operation;
            operations.listen(pressed -> rebind(operation, pressed));
        }
        if (ImGui.isItemClicked(ImGuiMouseButton.Right)) operations.rebind(operation, null);
        Widgets.tip("Click, and press the new keys. A right click takes them away.");
        ImGui.tableNextColumn();
        if (!Objects.equals(chord, operation.defaultChord()) && ImGui.smallButton("Reset")) {
            rebind(operation, operation.defaultChord());
        }
        ImGui.popID();
    }

    private void rebind(Operation operation, @Nullable Chord chord) {
        Optional.ofNullable(chord)
                .flatMap(operations::boundTo)
                .filter(other -> !other.equals(operation))
                .ifPresent(other -> workspace.inform(chord + " no longer does \"" + other.label() + "\""));
        operations.rebind(operation, chord);
    }

    private void row(Bindings bindings, Action action) {
        ImGui.pushID(action.name());
        ImGui.tableNextRow();
        ImGui.tableNextColumn();
        ImGui.textUnformatted(action.name());
        ImGui.tableNextColumn();
        List<Binding> bound = bindings.of(0, action);
        for (int i = 0; i <= bound.size(); i++) {
            ImGui.pushID(i);
            Binding binding = i < bound.size() ? bound.get(i) : null;
            String clashes = binding == null ? "" : clashes(bindings, action, binding);
            int color = clashes.isEmpty() ? Palette.RAISED : Palette.faded(Palette.WARNING, 0.35f);
            if (Widgets.chip(binding == null ? "+" : binding.label(), color, i == 0)) {
                bindingText.set(binding == null ? "" : binding.text());
                ImGui.openPopup("binding");
            }
            Widgets.tip(clashes.isEmpty() ? "" : "Also used by " + clashes);
            popup(bindings, action, i);
            ImGui.popID();
        }
        ImGui.tableNextColumn();
        if (!bound.equals(action.defaults()) && ImGui.smallButton("Reset")) bindings.reset(0, action);
        ImGui.popID();
    }

    private static String clashes(Bindings bindings, Action action, Binding binding) {
        return binding.controls().stream()
                .flatMap(control -> bindings.using(0, control).stream())
                .filter(other -> !other.equals(action))
                .map(Action::name)
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private void popup(Bindings bindings, Action action, int index) {
        if (!ImGui.beginPopup("binding")) return;
        ImGui.setNextItemWidth(Widgets.em(20));
        boolean done = ImGui.inputTextWithHint(
                "##text", "key:space, or pair(key:a, key:d)", bindingText, ImGuiInputTextFlags.EnterReturnsTrue);
        if (done) {
            try {
                put(bindings, action, index, Binding.parse(bindingText.get()));
            } catch (IllegalArgumentException e) {
                workspace.complain(String.valueOf(e.getMessage()));
            }
        }
        if (ImGui.button(WAITING)) {
            operations.listen(chord -> put(bindings, action, index, chord.key()));
            workspace.inform("Press the key for " + action.name());
            done = true;
        }
        ImGui.sameLine();
        if (ImGui.button("Remove")) {
            put(bindings, action, index, null);
            done = true;
        }
        if (done) ImGui.closeCurrentPopup();
        ImGui.endPopup();
    }

    private static void put(Bindings bindings, Action action, int index, @Nullable Binding binding) {
        List<Binding> list = new ArrayList<>(bindings.of(0, action));
        if (index < list.size()) list.remove(index);
        if (binding != null) list.add(Math.min(index, list.size()), binding);
        bindings.rebind(0, action, list.toArray(Binding[]::new));
    }
}

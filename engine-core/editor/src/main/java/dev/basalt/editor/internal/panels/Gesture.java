package dev.basalt.editor.internal.panels;

import dev.basalt.app.BasaltException;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.Workspace;
import imgui.ImGui;
import java.util.Objects;
import java.util.function.Supplier;

/** Makes all that a widget reports, from when it is taken until it is let go, into one step to undo. */
final class Gesture {
    private final Workspace workspace;
    private boolean open;

    Gesture(Workspace workspace) {
        this.workspace = workspace;
    }

    EditSession session() {
        return workspace.world().resource(EditSession.class);
    }

    /** Shows an edit. Making it runs the game's constructors, which may refuse a value in any way. */
    void show(Supplier<Edit> edit) {
        guarded(() -> {
            session().preview(edit.get());
            open = true;
        });
    }

    void apply(Supplier<Edit> edit) {
        guarded(() -> session().apply(edit.get()));
    }

    /** Call this in every frame, also while the panel is hidden. */
    void update() {
        if (!open || ImGui.isAnyItemActive()) return;
        open = false;
        guarded(session()::commit);
    }

    void guarded(Runnable action) {
        try {
            action.run();
        } catch (BasaltException | IllegalArgumentException | IllegalStateException | NullPointerException e) {
            workspace.complain(Objects.requireNonNullElse(e.getMessage(), "A value is missing"));
        }
    }
}

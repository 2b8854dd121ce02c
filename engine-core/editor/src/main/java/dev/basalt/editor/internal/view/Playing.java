package dev.basalt.editor.internal.view;

import dev.basalt.ecs.World;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.editor.internal.gui.GameInput;
import dev.basalt.input.Devices;
import dev.basalt.window.Window;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides when the game has the picture and the input: while it runs, its camera shows, and the scene has the focus. */
final class Playing {
    private final Workspace workspace;
    private final GameInput input;
    private final Lens lens;
    private Timeline.State state = Timeline.State.EDITING;
    private boolean editedThroughGame;
    /** Whether the game has paused itself, as for a menu, which then needs the input. */
    private boolean pausedByGame;

    private boolean focused;

    Playing(Workspace workspace, GameInput input, Lens lens) {
        this.workspace = workspace;
        this.input = input;
        this.lens = lens;
    }

    Timeline.State state() {
        return workspace.world().resource(EditSession.class).timeline().state();
    }

    boolean isLive() {
        return focused && lens.isThroughGame() && (state() == Timeline.State.PLAYING || pausedByGame);
    }

    void focused(boolean has) {
        focused = has;
    }

    /** A game may capture the cursor, which leaves only these keys. */
    private void tellTheWayBack() {
        workspace.inform(Stream.of("Pause", "Stop", "Game's camera")
                .map(label -> workspace.operations().get("Play/" + label))
                .filter(operation -> operation.chord() != null)
                .map(operation -> operation.label() + ": " + operation.chord())
                .collect(Collectors.joining("     ")));
    }

    /** What has changed since the editor's last frame is the game's doing. */
    void beginFrame() {
        if (state != Timeline.State.PLAYING || state() != Timeline.State.PAUSED) return;
        pausedByGame = !workspace.world().resource(Workbench.class).hasFailed();
    }

    void finishFrame(boolean shown) {
        Timeline.State now = state();
        focused &= shown;
        if (state == Timeline.State.EDITING && now != Timeline.State.EDITING) editedThroughGame = lens.isThroughGame();
        if (state == Timeline.State.EDITING && now == Timeline.State.PLAYING) lens.throughGame(true);
        if (state != Timeline.State.EDITING && now == Timeline.State.EDITING) lens.throughGame(editedThroughGame);
        if (state != now && now == Timeline.State.PLAYING && lens.isThroughGame()) workspace.show(ScenePanel.TITLE);
        if (state == Timeline.State.EDITING && now == Timeline.State.PLAYING) tellTheWayBack();
        state = now;
        pausedByGame &= now == Timeline.State.PAUSED;
        World world = workspace.world();
        input.route(
                isLive(),
                world.resource(Window.class).cursorCaptured(),
                world.resource(Devices.class).listening());
    }
}

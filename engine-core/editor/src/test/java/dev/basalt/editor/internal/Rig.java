package dev.basalt.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.World;
import dev.basalt.editor.EditSession;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** A game in the editor, with hands on its keyboard and mouse. It needs no window, and headless no renderer. */
public final class Rig implements AutoCloseable {
    public final App app;
    public final World world;
    public final Workspace workspace;
    public final Selection selection;
    public final EditSession session;
    public final Desktop desktop;

    public Rig(Game game) {
        this(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    }

    public Rig(Game game, LaunchOptions options) {
        app = App.start(game, options.edit(true).threads(1));
        world = app.world();
        workspace = world.resource(Workspace.class);
        selection = workspace.selection();
        session = world.resource(EditSession.class);
        desktop = world.resource(Desktop.class);
        frames(3);
    }

    public InputSink input() {
        return desktop.main().input();
    }

    /** Lets a sixtieth of a second pass, so many times. */
    public Rig frames(int count) {
        for (int i = 0; i < count; i++) app.advance(1_000_000_000 / 60 + 1);
        return this;
    }

    /** Presses keys in order and releases them, all within one frame. */
    public Rig keys(Key... chord) {
        for (Key key : chord) input().key(key, true);
        for (int i = chord.length - 1; i >= 0; i--) input().key(chord[i], false);
        return frames(1);
    }

    /** Taps keys one after another, all within one frame. */
    public Rig tap(Key... keys) {
        for (Key key : keys) {
            input().key(key, true);
            input().key(key, false);
        }
        return frames(1);
    }

    public Rig hold(Key key, boolean down) {
        input().key(key, down);
        return frames(1);
    }

    public Rig type(String text) {
        text.codePoints().forEach(input()::text);
        return frames(1);
    }

    public Rig point(Vector2fc at) {
        input().cursor(at.x(), at.y());
        return frames(1);
    }

    public Rig button(MouseButton button, boolean down) {
        input().mouseButton(button, down);
        return frames(1);
    }

    public Rig click(Vector2fc at) {
        return point(at)
                .button(MouseButton.LEFT, true)
                .button(MouseButton.LEFT, false)
                .frames(2);
    }

    public Rig drag(MouseButton button, Vector2fc from, Vector2fc to) {
        point(from)
                .button(button, true)
                .point(from.lerp(to, 0.5f, new Vector2f()))
                .point(to);
        return frames(1).button(button, false).frames(2);
    }

    /** Runs an operation by its id, as its menu item would. */
    public Rig run(String operation) {
        workspace.operations().get(operation).run();
        return frames(2);
    }

    /** Returns where a panel's content was in the last frame that showed it. */
    public Workspace.Area area(String panel) {
        return workspace.areaOf(panel);
    }

    /** Returns the top left corner of the game's picture, which fills the scene panel below its tools. */
    public Vector2f pictureCorner() {
        Workspace.Area scene = area("Scene");
        return new Vector2f(
                scene.left(), scene.bottom() - world.resource(Window.class).framebufferHeight());
    }

    /** Returns where a point of the world shows, going by the view that the renderer is given. */
    public Vector2f screen(float x, float y, float z) {
        Vector3f at = new Vector3f();
        assertThat(view().worldToScreen(new Vector3f(x, y, z), at))
                .as("%s, %s, %s is in view", x, y, z)
                .isTrue();
        return pictureCorner().add(at.x, at.y);
    }

    public ActiveCamera view() {
        return world.resource(ActiveCamera.class);
    }

    public Transform transform(String name) {
        return world.get(world.named(name), Transform.class);
    }

    public Rig select(String... names) {
        selection.set(Stream.of(names).mapToLong(world::named).toArray());
        return frames(1);
    }

    public List<String> selected() {
        return LongStream.of(selection.toArray())
                .mapToObj(entity -> Kinds.label(world, entity))
                .toList();
    }

    @Override
    public void close() {
        session.discardRecovery();
        app.close();
    }
}

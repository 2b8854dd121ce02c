package dev.basalt.editor.internal;

import static dev.basalt.editor.internal.TransformingTest.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.LaunchOptions;
import dev.basalt.math.Maths;
import dev.basalt.window.Window;
import imgui.ImGui;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A user's session with the editor in a real window. All input comes through the X server, from {@code xdotool}. */
final class WindowSession {
    static final String DONE = "The session went as expected";

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Rig rig;

    private WindowSession(Path folder) {
        rig = new Rig(
                new TwoCubes(),
                LaunchOptions.of(LaunchOptions.Mode.WINDOW)
                        .size(900, 520)
                        .validate(true)
                        .settings(folder.resolve("settings.json")));
        await("the window shows", () -> main().isPlaced());
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        WindowSession first = new WindowSession(folder);
        first.edit();
        Vector3f saved = new Vector3f(first.position());
        Vector2f detachedAt = first.detachTheHierarchy();
        first.quit();

        WindowSession second = new WindowSession(folder);
        assertThat(second.position()).isEqualTo(saved);
        assertThat(second.rig.session.isDirty() || second.rig.session.hasRecovery())
                .isFalse();
        second.useTheDetachedHierarchy(detachedAt);
        second.quit();
        System.out.println(DONE);
    }

    private void edit() {
        xdotool("search --sync --onlyvisible --name Basalt$ windowactivate --sync windowmove --sync %1 20 40");
        await("the window has moved", () -> main().x() < 40);
        point(rig.frames(2).screen(-2, 0, 0.5f));
        xdotool("click 1");
        await("the cube is selected", () -> rig.selected().equals(List.of("left")));

        float metres = 60 / rig.screen(-1, 0, 0).distance(rig.screen(-2, 0, 0));
        drag(rig.screen(-2, 0, 0).add(0, -50), rig.screen(-2, 0, 0).add(0, -110));
        await("the drag is an edit", () -> rig.session.undoLabel().equals(Optional.of("Move")));
        assertNear(position(), -2, metres, 0);

        point(positionField());
        xdotool("keydown ctrl click 1 keyup ctrl");
        await("the field takes text", () -> ImGui.getIO().getWantTextInput());
        xdotool("type 1.25");
        xdotool("key Return");
        await(
                "the field is set",
                () -> position().x() == 1.25f && !ImGui.getIO().getWantTextInput());

        xdotool("key ctrl+z");
        await("the field is undone", () -> position().x() == -2);
        xdotool("key ctrl+z");
        await("the drag is undone", () -> position().y() == 0);
        xdotool("key ctrl+shift+z ctrl+shift+z");
        await("both are redone", () -> position().x() == 1.25f);
        assertNear(position(), 1.25, metres, 0);

        assertThat(rig.session.isDirty()).isTrue();
        xdotool("key ctrl+s");
        await("the scene is saved", () -> !rig.session.isDirty());
    }

    /** The X of the transform, which is the inspector's first component. */
    private Vector2f positionField() {
        Workspace.Area inspector = rig.area("Inspector");
        return new Vector2f(Maths.lerp(inspector.left(), inspector.right(), 0.45f), inspector.top() + 65);
    }

    /** Drags its tab out of the main window, and returns where its content is then. */
    private Vector2f detachTheHierarchy() {
        Workspace.Area docked = rig.area("Hierarchy");
        drag(new Vector2f(docked.left() + 30, docked.top() - 18), new Vector2f(1050, 200));
        await("it has a window", () -> rig.desktop.windows().size() == 2 && side().x() > 950);
        assertThat(xdotool("search --sync --onlyvisible --name ^Hierarchy$ getwindowgeometry"))
                .contains(side().width() + "x" + side().height());
        Workspace.Area detached = rig.frames(2).area("Hierarchy");
        return new Vector2f(detached.left(), detached.top());
    }

    private void useTheDetachedHierarchy(Vector2f at) {
        await("the hierarchy's window is back", () -> rig.desktop.windows().size() == 2);
        xdotool("search --sync --onlyvisible --name ^Hierarchy$");
        point(new Vector2f(at).add(60, 27 + 2.5f * 21));
        xdotool("click 1");
        await("its third row is selected", () -> rig.selected().equals(List.of("lamp")));
        rig.run("Window/Reset layout");
        await("it is docked again", () -> rig.desktop.windows().size() == 1);
    }

    private void quit() {
        xdotool("search --onlyvisible --name Basalt$ windowactivate --sync key alt+F4");
        await("the editor quits", rig.app::isQuitting);
        rig.app.close();
    }

    private Vector3fc position() {
        return rig.transform("left").position();
    }

    private Window main() {
        return rig.desktop.main().state();
    }

    private Window side() {
        return rig.desktop.windows().get(1).state();
    }

    private void drag(Vector2f from, Vector2f to) {
        point(from);
        xdotool("mousedown 1");
        await("the button is down", () -> ImGui.isMouseDown(0));
        for (int step = 1; step <= 4; step++) point(from.lerp(to, step / 4f, new Vector2f()));
        rig.frames(2);
        xdotool("mouseup 1");
        await("the button is up", () -> !ImGui.isMouseDown(0));
    }

    private void point(Vector2f at) {
        int x = Math.round(at.x);
        int y = Math.round(at.y);
        xdotool("mousemove " + x + " " + y);
        await("the mouse is at " + x + ", " + y, () -> ImGui.getMousePosX() == x && ImGui.getMousePosY() == y);
    }

    private void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        do {
            rig.frames(1);
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                rig.app.screenshot(rig.app.info().dataFolder().resolve("stuck.png"));
                throw new AssertionError("It never came true that " + what + "; see "
                        + rig.app.info().dataFolder());
            }
        } while (!condition.getAsBoolean());
    }

    private String xdotool(String arguments) {
        try {
            Process process = new ProcessBuilder(("xdotool " + arguments).split(" "))
                    .redirectErrorStream(true)
                    .start();
            // Some commands wait for what only a frame brings about.
            while (!process.waitFor(200, TimeUnit.MILLISECONDS)) rig.frames(1);
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            assertThat(process.exitValue())
                    .as("xdotool %s: %s", arguments, output)
                    .isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

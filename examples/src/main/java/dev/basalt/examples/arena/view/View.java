package dev.basalt.examples.arena.view;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.dialog;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.title;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
import dev.basalt.asset.Color;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundMut;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.arena.rules.Controls;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Restart;
import dev.basalt.gameplay.PlayerCamera;
import dev.basalt.gameplay.PlayerCameraMut;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.ui.Panel;
import dev.basalt.ui.Role;
import dev.basalt.ui.Scaling;
import dev.basalt.ui.Theme;
import dev.basalt.ui.Ui;
import dev.basalt.window.Window;

/** This machine's camera, display, menus and music. */
public final class View {
    static final Button MENU = Button.local("arena.menu", Key.ESCAPE, GamepadButton.START);

    /** The seconds for which the end of a match is seen before its menu covers it. */
    private static final float AFTERMATH = 1.5f;

    private final App app;
    private final World world;
    private final Viewer viewer;
    private final Ui ui;
    private final Hud hud;
    private final long camera;
    private final long music;
    private Match match = new Match();
    private boolean paused;

    private View(App app, Viewer viewer) {
        this.app = app;
        this.viewer = viewer;
        world = app.world();
        ui = world.resource(Ui.class);
        hud = new Hud(world, viewer);
        camera = world.spawn(Camera.perspective(Maths.radians(55)), PlayerCamera.thirdPerson(viewer.seat, 3.6f));
        music = world.spawn(
                new Local(), Sound.music(Assets.Arena.CALM).volume(0.45f).fadeIn(2));
    }

    public static void install(App app, Viewer viewer) {
        World world = app.world();
        world.setResource(viewer);
        world.resource(Bindings.class).declare(Controls.class).declare(MENU);
        View view = new View(app, viewer);
        view.ui
                .theme(Theme.of(Color.srgb(0x141a24), Color.WHITE, Hud.GOLD))
                .scaling(Scaling.fit(Hud.WIDTH, Hud.HEIGHT));
        view.ui.show(view.hud.root());
        view.ui.open(view.ending());
        view.ui.open(view.pause());
        app.add(Stage.FRAME_UPDATE, "ArenaView", unused -> view.update());
        // After the camera has been placed, so that what marks the world does not trail it.
        app.add(Stage.INTERPOLATION, "ArenaHud", unused -> view.hud.update());
    }

    private void update() {
        Match before = match;
        match = Match.of(world);
        boolean fighting = match.phase() == Match.Phase.FIGHTING;
        if (fighting != (before.phase() == Match.Phase.FIGHTING)) {
            SoundMut piece = world.query(SoundMut.class).get(music);
            piece.crossfade(fighting ? Assets.Arena.BATTLE : Assets.Arena.CALM, 1.5f, piece.seconds());
        }
        if (world.resource(Devices.class).of(0).pressed(MENU)) pause(true);
        world.resource(Window.class)
                .cursorCaptured(!ui.hasMenu() && !app.options().autoplay());
        world.query(PlayerCameraMut.class).get(camera).seat(viewer.seat);
    }

    private void pause(boolean on) {
        paused = on;
        world.resource(Pace.class).paused(on && !viewer.shared);
    }

    private Panel pause() {
        return dialog(
                        title("Arena"),
                        button("Resume", () -> pause(false)).id("resume"),
                        button("Start again", this::restart),
                        button("Quit", app::quit))
                .onCancel(() -> pause(false))
                .visible(() -> paused);
    }

    private Panel ending() {
        return dialog(
                        label(() -> match.phase() == Match.Phase.WON ? "The temple is yours" : "The temple has fallen")
                                .role(Role.TITLE)
                                .id("verdict"),
                        label(() -> "Wave " + match.wave() + ", score " + match.score()),
                        button("Play again", this::restart).id("again"),
                        button("Quit", app::quit))
                .visible(() -> match.phase().isOver() && match.seconds() > AFTERMATH);
    }

    private void restart() {
        pause(false);
        world.resource(InputFeed.class).send(new Restart(0));
    }
}

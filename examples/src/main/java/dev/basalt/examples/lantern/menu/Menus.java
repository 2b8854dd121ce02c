package dev.basalt.examples.lantern.menu;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.dialog;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.panel;
import static dev.basalt.ui.Widgets.title;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
import dev.basalt.app.Time;
import dev.basalt.audio.Audio;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Assets.Lantern.Words;
import dev.basalt.examples.lantern.Order;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.locale.Localizer;
import dev.basalt.text.TextStyle;
import dev.basalt.ui.Align;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Feedback;
import dev.basalt.ui.Panel;
import dev.basalt.ui.Scaling;
import dev.basalt.ui.Ui;
import dev.basalt.window.Window;
import java.util.Locale;

/** The title, pause and ending screens. A screen that belongs to a phase is always open, and visible in that phase. */
public final class Menus {
    private final App app;
    private final World world;
    private final Ui ui;
    private final Session session;
    private final Options options;
    private final Panel pause;
    private boolean hadFocus;

    private Menus(App app) {
        this.app = app;
        world = app.world();
        ui = world.resource(Ui.class).theme(Look.theme()).scaling(Scaling.CANVAS);
        session = new Session(app);
        options = new Options(world);
        pause = pauseScreen();
    }

    public static void install(App app) {
        new Menus(app).show();
    }

    private void show() {
        Hud hud = new Hud(world, session);
        Dialogue dialogue = new Dialogue(world, session);
        ui.show(hud.root().on(Key.ESCAPE, this::pause).on(GamepadButton.START, this::pause));
        ui.open(dialogue.root().on(Key.ESCAPE, this::pause).on(GamepadButton.START, this::pause));
        ui.open(titleScreen());
        Panel ending = ui.open(endingScreen());
        ui.open(pause);
        ui.open(options.root());
        ui.show(label(session::notice).id("notice").anchor(Anchor.BOTTOM_END).margin(4));
        ui.onFeedback(what -> world.resource(Audio.class)
                .play(what == Feedback.MOVE ? Assets.Lantern.MENU_MOVE : Assets.Lantern.MENU_PICK));
        app.add(Stage.UI, "FollowAdventure", unused -> {
            session.follow();
            hud.follow();
            dialogue.follow();
            pauseIfLeft();
            // The beacon stands on the right in every language.
            boolean mirrored = world.resource(Localizer.class).rightToLeft();
            if (session.phase() == Phase.ENDED) ending.anchor(mirrored ? Anchor.END : Anchor.START);
        });
    }

    private Panel titleScreen() {
        Panel choices = panel(
                        button(Words.CONTINUE, session::load).id("continue").visible(session::hasSave),
                        button(Words.NEW_GAME, () -> session.send(Order.Kind.NEW_GAME, 0))
                                .id("new-game"),
                        button(Words.OPTIONS, options::open).id("options"),
                        button(Words.QUIT, app::quit).id("quit"))
                .width(96)
                .padding(5)
                .gap(0)
                .margin(4, 0, 0, 0);
        return column(label(Words.TITLE).role(Look.LOGO), image(Look.FLOURISH), label(Words.MOTTO), choices)
                .gap(2)
                .align(Align.CENTER)
                .anchor(Anchor.TOP)
                .margin(10)
                .opacity(() -> options.isOpen() ? 0 : 1)
                .visible(() -> session.phase() == Phase.TITLE);
    }

    private Panel pauseScreen() {
        return dialog(
                        title(Words.PAUSED),
                        image(Look.FLOURISH).margin(0, 0, 3, 0),
                        button(Words.RESUME, this::resume).id("resume"),
                        button(Words.SAVE, () -> session.save(() -> {})).id("save"),
                        button(Words.OPTIONS, options::open).id("options"),
                        button(Words.SAVE_AND_LEAVE, () -> session.save(this::leave))
                                .id("leave"))
                .onCancel(this::resume)
                .on(GamepadButton.START, this::resume)
                .opacity(() -> options.isOpen() ? 0 : 1)
                .visible(() -> world.resource(Pace.class).paused());
    }

    private Panel endingScreen() {
        return panel(
                        title(Words.ENDING),
                        image(Look.FLOURISH),
                        label(Words.ENDING_STORY).margin(2, 0, 3, 0),
                        label(() -> Words.endingEmbers(session.progress().embers, session.progress().emberTotal))
                                .role(Look.QUIET),
                        label(() -> Words.endingFalls(session.progress().deaths))
                                .role(Look.QUIET),
                        label(() -> Words.endingTime(clock())).role(Look.QUIET).margin(0, 0, 3, 0),
                        button(Words.TO_TITLE, () -> session.send(Order.Kind.TO_TITLE, 0))
                                .id("to-title"))
                .style(s -> s.text(text -> text.align(TextStyle.Align.CENTER)))
                .width(176)
                .anchor(Anchor.START)
                .margin(6)
                .opacity(session::secondsInPhase)
                .enabled(() -> session.secondsInPhase() > 1)
                .visible(() -> session.phase() == Phase.ENDED);
    }

    private String clock() {
        long seconds = session.progress().ticks / world.resource(Time.class).ticksPerSecond();
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private void pause() {
        world.resource(Pace.class).paused(true);
    }

    private void resume() {
        world.resource(Pace.class).paused(false);
    }

    private void leave() {
        session.send(Order.Kind.TO_TITLE, 0);
        resume();
    }

    private void pauseIfLeft() {
        boolean focused = world.resource(Window.class).focused();
        if (hadFocus && !focused && session.phase() == Phase.PLAYING && session.isPlayers()) pause();
        hadFocus = focused;
    }
}

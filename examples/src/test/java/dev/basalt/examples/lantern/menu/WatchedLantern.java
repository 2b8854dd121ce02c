package dev.basalt.examples.lantern.menu;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Pace;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.lantern.Controls;
import dev.basalt.examples.lantern.Lantern;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.input.Bindings;
import dev.basalt.locale.Localizer;
import dev.basalt.ui.Rect;
import dev.basalt.ui.Ui;
import dev.basalt.ui.Widget;
import dev.basalt.window.Window;

/** The game, printing a line whenever something that the menus can change does. */
final class WatchedLantern implements Game {
    private final Lantern lantern = new Lantern();
    private String last = "";

    @Override
    public GameInfo info() {
        return lantern.info();
    }

    @Override
    public void setup(App app) {
        lantern.setup(app);
        app.add(Stage.AUDIO, "Report", world -> {
            String now = describe(world);
            if (!now.equals(last)) System.out.println(now);
            last = now;
        });
    }

    private static String describe(World world) {
        Ui ui = world.resource(Ui.class);
        Window window = world.resource(Window.class);
        Widget<?> focus = ui.focused();
        Rect box = focus == null ? new Rect(0, 0, 0, 0) : focus.bounds();
        return "state " + world.resource(Phase.class)
                + (world.resource(Pace.class).paused() ? " paused" : " running")
                + " focus=" + (focus == null ? "none" : focus.id())
                + " at=" + (int) box.centerX() + "," + (int) box.centerY()
                + " language=" + world.resource(Localizer.class).language()
                + " volume=" + world.resource(AudioSettings.class).volume(Bus.MASTER)
                + " left="
                + world.resource(Bindings.class).of(0, Controls.LEFT).get(0).text()
                + " window=" + window.framebufferWidth() + "x" + window.framebufferHeight()
                + " cursor=" + window.cursor().getClass().getSimpleName()
                + " active=" + window.focused();
    }

    public static void main(String[] args) {
        Engine.run(new WatchedLantern(), args);
    }
}

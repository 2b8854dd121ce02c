package dev.basalt.examples.duel;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.net.Network;
import dev.basalt.net.Rollback;
import dev.basalt.ui.Ui;

/**
 * Shove the other marble off an island that sinks, column by column. W, A, S and D roll, and Space dashes. Alone you
 * play the computer; with {@code --host 7777} and {@code --join 127.0.0.1:7777}, each other. Only one line of this game
 * makes it networked.
 */
public final class Duel implements Game {
    static final Axis MOVE_X = Axis.of("move.x", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    static final Axis MOVE_Y = Axis.of("move.y", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);
    static final Button DASH = Button.of("dash", Key.SPACE, GamepadButton.SOUTH);

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Duel", "1");
    }

    @Override
    public void setup(App app) {
        Rollback.enable(app).offlinePlayers(2);

        World world = app.world();
        world.resource(Bindings.class).declare(Duel.class);
        world.setResource(new Bout());
        new Island(world).build();
        app.add(Stage.UPDATE, new Rules());
        if (app.options().mode() != LaunchOptions.Mode.HEADLESS) {
            world.resource(Ui.class).show(new Scoreboard(world).root());
        }

        // In a match only seat 0 of this machine's input counts, and it is moved to this player's seat.
        InputFeed feed = world.resource(InputFeed.class);
        Network network = world.resource(Network.class);
        feed.source((now, input) -> {
            feed.devices().fill(now, input);
            Bot.play(now, 1, input.of(1));
        });
        app.autoplay((now, input) -> {
            Bot.play(now, network.seat(), input.of(0));
            Bot.play(now, 1, input.of(1));
        });
    }

    public static void main(String[] args) {
        Engine.run(new Duel(), args);
    }
}

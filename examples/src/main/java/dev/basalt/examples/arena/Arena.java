package dev.basalt.examples.arena;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.examples.arena.looks.Looks;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Rules;
import dev.basalt.examples.arena.view.View;
import dev.basalt.examples.arena.view.Viewer;
import dev.basalt.input.TickInput;
import dev.basalt.math.Rng;
import dev.basalt.net.Network;

/** Hold a ruined temple against three waves of automata. Each {@code --seed} is another temple. */
public final class Arena implements Game {
    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Arena", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        Multiplayer.install(app);
        Rules.install(app, Level.build(app, world.resource(Rng.class).seed()));
        if (app.options().dedicated()) return;

        Viewer viewer = new Viewer();
        app.add(Stage.FRAME_UPDATE, "ArenaSeat", now -> viewer.follow(now.resource(Network.class)));
        Looks.install(app);
        View.install(app, viewer);
        Heroes.join(world, viewer.seat);
        app.autoplay(Arena::autoplay, Arena::hasEnded);
    }

    /** The viewer learns its seat after a frame's ticks, which is too late in the frame that brings it. */
    private static void autoplay(World world, TickInput input) {
        int seat = world.resource(Network.class).seat();
        if (seat != Network.NO_SEAT) Autoplayer.play(world, seat, input.of(seat));
    }

    private static boolean hasEnded(World world) {
        Match match = Match.of(world);
        return match.phase().isOver() && match.seconds() > 2;
    }

    public static void main(String[] args) {
        Engine.run(new Arena(), args);
    }
}

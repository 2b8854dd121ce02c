package dev.basalt.soak;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.Arena;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Restart;
import dev.basalt.examples.duel.Duel;
import dev.basalt.examples.lantern.Lantern;
import dev.basalt.examples.lantern.Order;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.graphics.Quality;
import dev.basalt.input.InputFeed;
import dev.basalt.replay.Replays;
import dev.basalt.save.Saves;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import dev.basalt.window.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;
import javax.management.JMException;
import org.jspecify.annotations.Nullable;

/**
 * Has a game play itself, and prints its footprint after each minute of game time. A game that ends is begun again
 * from its own menu, not from a save, so that whatever it leaves in the world piles up.
 */
final class Marathon {
    private static final Asset<SceneData> SCENE = Asset.scene("scenes/tree.scene");
    private static final int[][] SIZES = {{320, 180}, {201, 313}, {480, 200}, {64, 64}};
    private static final int TICKS_PER_SECOND = 60;
    /** A software driver could not draw every tick in any reasonable time. */
    private static final int TICKS_PER_DRAWN_FRAME = 30;

    enum Entrant {
        LANTERN(new Lantern(), world -> world.resource(Phase.class) == Phase.ENDED, new Order(Order.Kind.TO_TITLE, 0)),
        ARENA(new Arena(), world -> Match.of(world).phase().isOver(), new Restart(0)),
        /** It begins its next bout by itself. */
        DUEL(new Duel(), world -> false, null);

        final Game game;
        final Predicate<World> isOver;
        final @Nullable Record again;

        Entrant(Game game, Predicate<World> isOver, @Nullable Record again) {
            this.game = game;
            this.isOver = isOver;
            this.again = again;
        }
    }

    private Marathon() {}

    /** Takes the game, the mode and the minutes. */
    public static void main(String[] args) throws IOException, JMException {
        Entrant entrant = Entrant.valueOf(args[0]);
        LaunchOptions.Mode mode = LaunchOptions.Mode.valueOf(args[1]);
        int ticksPerFrame = mode == LaunchOptions.Mode.HEADLESS ? 1 : TICKS_PER_DRAWN_FRAME;
        LaunchOptions options =
                LaunchOptions.of(mode).autoplay(true).quality(Quality.HIGH).size(SIZES[0][0], SIZES[0][1]);
        try (App app = App.start(entrant.game, options)) {
            World world = app.world();
            // As a launched game does, for its crash reports.
            world.resource(Replays.class).keepRecent(5);
            int endings = 0;
            for (int second = 1; second <= Integer.parseInt(args[2]) * 60; second++) {
                for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
                    app.tick();
                    if (tick % ticksPerFrame == 0) app.frame();
                }
                if (second % 60 == 0) {
                    System.out.printf(
                            "minute %d, %d endings, %d entities: %s%n",
                            second / 60, endings, world.entityCount(), Footprint.measure(world));
                }
                if (second % 5 == 0 && entrant.isOver.test(world)) {
                    world.resource(InputFeed.class).send(entrant.again);
                    endings++;
                }
                disturb(world, second);
            }
        }
    }

    /** The pattern repeats each minute, so that every footprint is taken at the same point of it. */
    private static void disturb(World world, int second) {
        Path save = Path.of(System.getProperty("basalt.dataHome"), "soak.save");
        switch (second % 15) {
            case 2 -> world.resource(Scenes.class).add(SCENE);
            case 4 -> world.resource(Saves.class).write(save);
            case 6 -> world.resource(Saves.class).read(save);
            case 8 -> world.resource(Scenes.class).remove(SCENE);
            case 9 -> {
                int[] size = SIZES[(second / 15 + 1) % SIZES.length];
                world.resource(Window.class).size(size[0], size[1]);
            }
            default -> {}
        }
    }
}

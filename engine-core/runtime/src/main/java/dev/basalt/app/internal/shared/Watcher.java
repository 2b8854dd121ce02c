package dev.basalt.app.internal.shared;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What {@code --watch} finds on the class path: it compiles a game's sources as they change. */
public interface Watcher extends Plugin {
    /**
     * One version of a game's code.
     *
     * @param game makes the game afresh, for each set-up
     * @param classes defines the classes of this version, and of no other
     * @param scripts starts the scripts, after the game's set-up and its add-ons
     */
    record Code(Supplier<Game> game, ClassLoader classes, Consumer<App> scripts) {}

    /** Puts other code into a running app. */
    @FunctionalInterface
    interface Swapper {
        /**
         * Sets the code up in place of the present one. Call it between ticks and frames.
         *
         * @param keepWorld whether the world goes on as it was, or starts as the new set-up leaves it
         * @return why the code could not be used, if so; the code that ran before then runs on
         */
        Optional<Throwable> swap(Code code, boolean keepWorld);
    }

    /** Returns the first version of the game's code. It is called before {@link #start}. */
    Code open(Game game, LaunchOptions options);

    /** Hands over the means to change the code, after {@link #start} and before the game is set up. */
    void attach(Swapper swapper);

    /** Returns the project's folders of assets, which hide those on the class path. */
    List<Path> assetFolders();

    /** Tries to mend a game whose tick or frame has failed, and returns whether it can go on. */
    boolean recover(Throwable failure);
}

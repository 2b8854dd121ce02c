package dev.basalt.console.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Pace;
import dev.basalt.app.Plugin;
import dev.basalt.console.Console;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.module.Modules;
import dev.basalt.save.Saves;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the world its {@link Console}, with the commands that every game has. */
public final class ConsolePlugin implements Plugin, Reloadable {
    private final java.util.logging.Logger log = java.util.logging.Logger.getLogger("");
    private @Nullable Interpreter console;

    private record Topic(String command) {
        @SuppressWarnings("unused") // The default of the argument.
        Topic() {
            this("");
        }
    }

    private record Echo(List<String> words) {}

    private record Slot(String slot) {
        @SuppressWarnings("unused") // The default of the argument.
        Slot() {
            this("quick");
        }
    }

    @Override
    public void start(App app) {
        Interpreter interpreter = new Interpreter(app);
        console = interpreter;
        app.world().setResource(interpreter);
        // In a frame, the world itself refuses a command that would change the simulation behind a replay's back.
        app.add(Stage.FRAME_UPDATE, "Console", world -> interpreter.runWaiting());
        addCommands(app, interpreter);
        addVariables(app.world(), interpreter);
        historyFile(app).ifPresent(interpreter.history::read);
        log.addHandler(interpreter.transcript);
    }

    @Override
    public void forget(Reload reload) {
        Objects.requireNonNull(console).forget(reload);
    }

    @Override
    public void stop(App app) {
        Interpreter interpreter = Objects.requireNonNull(console);
        log.removeHandler(interpreter.transcript);
        historyFile(app).ifPresent(interpreter.history::write);
    }

    private static Optional<Path> historyFile(App app) {
        return app.options().settings().map(file -> file.toAbsolutePath().resolveSibling("console-history.txt"));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed save or load is logged.
    private static void addCommands(App app, Interpreter console) {
        World world = app.world();
        Saves saves = world.resource(Saves.class);
        console.command(
                        "help",
                        "lists the commands, or those that begin so",
                        Topic.class,
                        topic -> help(console, topic))
                .suggest("command", console.commands::keySet);
        console.command("echo", "prints its words", Echo.class, echo -> console.print(String.join(" ", echo.words)));
        console.command(
                "modules",
                "lists the game and its add-ons",
                () -> world.resource(Modules.class)
                        .loaded()
                        .forEach(module -> console.print(
                                (module.id() + " " + module.version() + "  " + module.description()).strip())));
        console.command("clear", "empties the console", console::clear);
        console.command("quit", "ends the game", app::quit);
        console.command(
                "status",
                "shows the tick, the number of entities and the world's hash",
                () -> console.print(String.format(
                        Locale.ROOT,
                        "tick %d, %d entities, hash %016x",
                        world.tick(),
                        world.entityCount(),
                        world.hash())));
        console.command(
                        "save",
                        "saves the game",
                        Slot.class,
                        slot -> saves.save(slot.slot).thenRun(() -> console.print("Saved " + slot.slot)))
                .suggest("slot", saves::slots);
        console.command(
                        "load",
                        "loads a saved game",
                        Slot.class,
                        slot -> saves.load(slot.slot).thenRun(() -> console.print("Loaded " + slot.slot)))
                .suggest("slot", saves::slots);
    }

    private static void addVariables(World world, Console console) {
        Pace pace = world.resource(Pace.class);
        console.variable("time.paused", "whether ticks are held", Boolean.class, pace::paused, pace::paused);
        console.variable(
                "time.scale", "how fast ticks follow each other", Float.class, pace::timeScale, pace::timeScale);
        console.variable(
                "frame.cap", "frames a second, or 0 for no limit", Integer.class, pace::frameCap, pace::frameCap);
        GraphicsSettings graphics = world.resource(GraphicsSettings.class);
        console.variable("graphics.quality", "the preset", Quality.class, graphics::quality, graphics::quality);
        console.variable(
                "graphics.scale", "the render scale", Float.class, graphics::renderScale, graphics::renderScale);
        console.variable(
                "graphics.exposure", "the picture's brightness", Float.class, graphics::exposure, graphics::exposure);
    }

    private static void help(Interpreter console, Topic topic) {
        List<String> lines = console.commands.values().stream()
                .filter(command -> command.name.startsWith(Command.key(topic.command)))
                .map(Command::describe)
                .toList();
        if (lines.isEmpty()) throw new BasaltException(console.unknown(topic.command));
        lines.forEach(console::print);
    }
}

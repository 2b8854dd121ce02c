package dev.basalt.app.internal;

import dev.basalt.app.GameInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import org.jspecify.annotations.Nullable;

/**
 * For the length of a run, sends the log to standard error in plain lines and to the game's log file in full. The file
 * of the run before is kept beside it.
 */
public final class GameLog implements AutoCloseable {
    private final Logger root = Logger.getLogger("");
    private final Logger engine = Logger.getLogger("dev.basalt");
    private final @Nullable Level engineLevel = engine.getLevel();
    private final List<Handler> replaced = new ArrayList<>();
    private final List<Handler> added = new ArrayList<>();

    private GameLog() {}

    public static GameLog open(GameInfo game) {
        GameLog log = new GameLog();
        for (Handler handler : log.root.getHandlers()) {
            if (handler.getClass() == ConsoleHandler.class) log.replaced.add(handler);
        }
        log.replaced.forEach(log.root::removeHandler);
        log.engine.setLevel(Level.FINE);
        log.add(new ConsoleHandler(), Level.INFO, false);
        try {
            log.add(openFile(game.logFile()), Level.FINE, true);
        } catch (IOException | IllegalArgumentException e) {
            log.engine.warning("This run has no log file: " + e);
        }
        log.engine.fine(String.join(
                " ",
                game.name(),
                game.version(),
                "on Java",
                Runtime.version().toString(),
                "and",
                System.getProperty("os.name"),
                System.getProperty("os.arch")));
        return log;
    }

    private static Handler openFile(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        if (Files.exists(file)) {
            Files.move(file, file.resolveSibling("previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        StreamHandler handler =
                new StreamHandler(
                        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND),
                        new Lines(true)) {
                    @Override
                    public synchronized void publish(LogRecord record) {
                        super.publish(record);
                        flush();
                    }
                };
        handler.setEncoding(StandardCharsets.UTF_8.name());
        return handler;
    }

    private void add(Handler handler, Level level, boolean stamped) {
        handler.setLevel(level);
        handler.setFormatter(new Lines(stamped));
        root.addHandler(handler);
        added.add(handler);
    }

    @Override
    public void close() {
        added.forEach(root::removeHandler);
        added.forEach(Handler::close);
        replaced.forEach(root::addHandler);
        engine.setLevel(engineLevel);
    }

    private static final class Lines extends Formatter {
        private final boolean stamped;

        Lines(boolean stamped) {
            this.stamped = stamped;
        }

        @Override
        public String format(LogRecord record) {
            StringWriter text = new StringWriter();
            PrintWriter out = new PrintWriter(text);
            if (stamped) out.print(record.getInstant() + " ");
            int level = record.getLevel().intValue();
            if (level >= Level.WARNING.intValue()) {
                out.print(level >= Level.SEVERE.intValue() ? "error: " : "warning: ");
            }
            out.println(formatMessage(record));
            if (record.getThrown() != null) record.getThrown().printStackTrace(out);
            return text.toString();
        }
    }
}

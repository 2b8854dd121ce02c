package dev.basalt.console.internal;

import dev.basalt.console.Console;
import dev.basalt.ecs.SystemException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The latest lines, with those of the log among them. Any thread may add to it. */
final class Transcript extends Handler {
    private static final int MAX_LINES = 1000;
    private static final int MAX_LENGTH = 2000;
    private static final int SHOWN_FRAMES = 3;

    private final ArrayDeque<Console.Line> lines = new ArrayDeque<>();
    private final SimpleFormatter formatter = new SimpleFormatter();
    private @Nullable List<Console.Line> view;
    private long count;

    synchronized void add(Console.Kind kind, String text) {
        for (String line : text.isEmpty() ? List.of("") : text.lines().toList()) {
            if (lines.size() == MAX_LINES) lines.removeFirst();
            String shown = line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line;
            lines.add(new Console.Line(count++, kind, shown.replace("\t", "    ")));
        }
        view = null;
    }

    synchronized List<Console.Line> lines() {
        if (view == null) view = List.copyOf(lines);
        return view;
    }

    synchronized void clear() {
        lines.clear();
        view = null;
    }

    @Override
    public void publish(LogRecord record) {
        int level = record.getLevel().intValue();
        if (level < Level.INFO.intValue()) return;
        Console.Kind kind = level >= Level.SEVERE.intValue()
                ? Console.Kind.ERROR
                : level >= Level.WARNING.intValue() ? Console.Kind.WARNING : Console.Kind.INFO;
        String text = String.valueOf(formatter.formatMessage(record));
        Throwable thrown = record.getThrown();
        if (thrown != null) text += ": " + (thrown instanceof SystemException ? thrown.getMessage() : thrown);
        add(kind, thrown != null && kind == Console.Kind.ERROR ? text + placeOf(thrown) : text);
    }

    /** The log's file has the whole trace. A few frames outside the JDK are enough to find the line. */
    private static String placeOf(Throwable thrown) {
        Throwable cause = thrown.getCause() != null ? thrown.getCause() : thrown;
        return Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .limit(SHOWN_FRAMES)
                .map(frame -> "\n    at " + frame.getMethodName() + " (" + frame.getFileName() + ":"
                        + frame.getLineNumber() + ")")
                .collect(Collectors.joining());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

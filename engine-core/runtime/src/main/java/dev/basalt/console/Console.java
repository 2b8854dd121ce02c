package dev.basalt.console;

import dev.basalt.ecs.Service;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Commands and variables that are typed while the game runs, and the latest lines of the log: a service. A tick may
 * {@link #print}, and must use nothing else of it.
 *
 * <p>A command's arguments are the fields of a record, in order: numbers, booleans, enums, strings, JOML vectors (a
 * word for each number) and, as the last, a {@code List<String>} for all other words. If the record has a constructor
 * without arguments, that gives the values of those that are left out.
 *
 * <p>A name is made of letters, digits, dots, hyphens and underscores, and may be typed in any case. Adding one again
 * replaces it.
 */
@Service
public interface Console {
    /** What a line is, which decides its colour. */
    enum Kind {
        /** What was typed. */
        INPUT,
        /** A command's answer. */
        OUTPUT,
        /** News from the log. */
        INFO,
        /** A warning from the log. */
        WARNING,
        /** A failed command, or an error from the log. */
        ERROR
    }

    /**
     * One line of the console.
     *
     * @param number how many lines came before it, cleared and forgotten ones included
     * @param kind what it is
     * @param text what it says, with no line break
     */
    record Line(long number, Kind kind, String text) {}

    /**
     * What could be typed in place of the last word of a line.
     *
     * @param line the line, with as much of that word as all candidates share
     * @param candidates the words that fit, in alphabetical order
     * @param usage the arguments and purpose of the command that is being typed, or nothing if none is known
     */
    record Completion(String line, List<String> candidates, String usage) {}

    /** A command or variable that has been added. */
    interface Entry {
        /** Offers words for completing a field of a command's record, or {@code "value"} for a variable. */
        Entry suggest(String argument, Supplier<? extends Collection<String>> words);
    }

    /** Adds a command with no arguments. It runs in a frame, so it may change only local state. */
    Entry command(String name, String help, Runnable action);

    /** Adds a command with arguments. It runs in a frame, so it may change only local state. */
    <A extends Record> Entry command(String name, String help, Class<A> arguments, Consumer<A> action);

    /**
     * Adds a command that changes the simulation: its arguments make a {@link dev.basalt.input.TickCommand}, which the
     * next tick's systems receive and replays keep. A field {@code int seat} is not typed.
     */
    Entry simulatedCommand(String name, String help, Class<? extends Record> tickCommand);

    /** Adds a variable of local state. Its name alone shows it, and its name and a value sets it. */
    <T> Entry variable(String name, String help, Class<T> type, Supplier<T> getter, Consumer<T> setter);

    /**
     * Adds a variable of simulated state. A new value travels in the tick input, and the setter is called as the next
     * tick begins, so replays keep it. Only seat 0 can set it. Call this in set-up.
     */
    <T> Entry simulatedVariable(String name, String help, Class<T> type, Supplier<T> getter, Consumer<T> setter);

    /**
     * Takes a line as if it had been typed, and runs it in the next frame. Semicolons part commands, double quotes keep
     * words together, and {@code #} before a word begins a comment. A failure becomes an {@link Kind#ERROR} line. Any
     * thread may call this.
     */
    void run(String line);

    /** Completes the last word of a line. */
    Completion complete(String line);

    /** Returns the latest 200 lines that were run, oldest first. Games in a window keep them from run to run. */
    List<String> history();

    /** Shows text as a command's answer. Any thread may call this. */
    void print(String text);

    /** Returns the latest 1,000 lines, oldest first. It is the same unmodifiable list until they change. */
    List<Line> lines();

    /** Forgets the lines, but not the history. */
    void clear();
}

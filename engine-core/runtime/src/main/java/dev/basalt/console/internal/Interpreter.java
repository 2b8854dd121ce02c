package dev.basalt.console.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.console.Console;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Stage;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickCommand;
import dev.basalt.save.internal.tree.Spelling;
import dev.basalt.spi.Reload;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The console's commands, and the lines that wait for a frame. */
public final class Interpreter implements Console {
    private static final Logger LOG = LoggerFactory.getLogger(Interpreter.class);

    final Transcript transcript = new Transcript();
    final History history = new History();
    final NavigableMap<String, Command> commands = new TreeMap<>();

    private final App app;
    private final InputFeed feed;
    private final SimulatedVariables simulated = new SimulatedVariables();
    private final ConcurrentLinkedQueue<String> waiting = new ConcurrentLinkedQueue<>();
    private volatile Consumer<String> answers = text -> {};
    private boolean failed;

    Interpreter(App app) {
        this.app = app;
        feed = app.world().resource(InputFeed.class);
    }

    /** Shows what commands print to a terminal too, where their failures already go through the log. */
    public void echoTo(Consumer<String> terminal) {
        answers = terminal;
    }

    /** Runs the lines of a stream as they come, until it ends. */
    public void readFrom(InputStream terminal) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(terminal, Charset.defaultCharset()));
        Thread reader = new Thread(() -> lines.lines().forEach(this::run), "basalt-console");
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns whether any line has failed. */
    public boolean hasFailed() {
        return failed;
    }

    void forget(Reload reload) {
        commands.values().removeIf(command -> reload.isOld(command.origin));
        simulated.setters.keySet().retainAll(commands.keySet());
    }

    @Override
    public Entry command(String name, String help, Runnable action) {
        return add(new Command(name, help, action, List.of(), false, none -> action.run()));
    }

    @Override
    public <A extends Record> Entry command(String name, String help, Class<A> arguments, Consumer<A> action) {
        return add(name, help, action, new RecordArguments<>(arguments, false), action);
    }

    @Override
    public Entry simulatedCommand(String name, String help, Class<? extends Record> tickCommand) {
        Event event = tickCommand.getAnnotation(Event.class);
        if (event == null || event.local() || !tickCommand.isAnnotationPresent(TickCommand.class)) {
            throw new IllegalArgumentException(tickCommand.getName() + " is not a tick command. Annotate it with"
                    + " @TickCommand and with an @Event that is not local.");
        }
        return add(name, help, tickCommand, new RecordArguments<>(tickCommand, true), this::send);
    }

    @Override
    public <T> Entry variable(String name, String help, Class<T> type, Supplier<T> getter, Consumer<T> setter) {
        return add(new Command(name, help, getter, List.of(new Argument("value", type)), true, values -> {
            if (values.isEmpty()) {
                print(name + " is " + Argument.show(getter.get()));
            } else {
                setter.accept(cast(type, values.get(0)));
            }
        }));
    }

    @Override
    public <T> Entry simulatedVariable(
            String name, String help, Class<T> type, Supplier<T> getter, Consumer<T> setter) {
        String systems = SimulatedVariables.class.getSimpleName() + ".";
        if (app.schedule().stats().stream().noneMatch(system -> system.name().startsWith(systems))) {
            app.add(Stage.INPUT, simulated);
        }
        Command inTick = new Command(
                name,
                help,
                setter,
                List.of(new Argument("value", type)),
                false,
                values -> setter.accept(cast(type, values.get(0))));
        Entry entry = variable(
                name,
                help,
                type,
                getter,
                value -> send(new SetVariable(0, inTick.name, new Words(Argument.show(value)).last())));
        simulated.setters.put(inTick.name, inTick);
        return entry;
    }

    @Override
    public void run(String text) {
        text.lines().map(String::strip).filter(line -> !line.isEmpty()).forEach(line -> {
            history.add(line);
            waiting.add(line);
        });
    }

    /** Runs the lines that wait. Those that they run in turn wait for the next frame, so none can loop for ever. */
    void runWaiting() {
        for (int left = waiting.size(); left > 0; left--) {
            String line = waiting.remove();
            transcript.add(Kind.INPUT, line);
            Words words = new Words(line);
            if (words.quoteIsOpen) {
                LOG.error("A quote is not closed in: {}", line);
                failed = true;
                continue;
            }
            for (List<String> command : words.commands) {
                if (command.isEmpty() || execute(command)) continue;
                failed = true;
                break;
            }
        }
    }

    private boolean execute(List<String> words) {
        String name = words.get(0);
        Command command = commands.get(Command.key(name));
        if (command == null) {
            LOG.error("{}", unknown(name));
            return false;
        }
        try {
            command.run(words.subList(1, words.size()));
            return true;
        } catch (RuntimeException e) {
            boolean explained = e instanceof BasaltException
                    || e instanceof IllegalArgumentException
                    || e instanceof IllegalStateException;
            LOG.error("{}: {}", command.name, explained && e.getMessage() != null ? e.getMessage() : e.toString());
            LOG.debug("Where it was thrown", e);
            return false;
        }
    }

    String unknown(String name) {
        return "There is no command \"" + name + "\"" + Spelling.suggest(name, commands.keySet());
    }

    @Override
    public Completion complete(String line) {
        Words words = new Words(line);
        List<String> typed = words.last();
        int index = typed.size() - (words.endsInWord ? 1 : 0);
        Command command = typed.isEmpty() ? null : commands.get(Command.key(typed.get(0)));
        String usage = command == null ? "" : command.describe();
        if (words.endsInComment || (index > 0 && command == null)) return new Completion(line, List.of(), usage);
        String start = words.endsInWord ? typed.get(index) : "";
        Collection<String> all = index == 0 || command == null ? commands.keySet() : command.suggestions(index - 1);
        List<String> fitting = all.stream()
                .filter(word -> word.regionMatches(true, 0, start, 0, start.length()))
                .distinct()
                .sorted()
                .toList();
        if (fitting.isEmpty()) return new Completion(line, fitting, usage);
        String before = line.substring(0, words.lastWordAt);
        if (fitting.size() == 1) return new Completion(before + Words.quoted(fitting.get(0)) + " ", fitting, usage);
        String shared = sharedStart(fitting.get(0), fitting.get(fitting.size() - 1));
        if (shared.length() <= start.length()) return new Completion(line, fitting, usage);
        String quoted = Words.quoted(shared);
        return new Completion(
                before + (quoted.equals(shared) ? shared : quoted.substring(0, quoted.length() - 1)), fitting, usage);
    }

    private static String sharedStart(String first, String last) {
        int length = Arrays.mismatch(first.toCharArray(), last.toCharArray());
        return first.substring(
                0, length > 0 && Character.isHighSurrogate(first.charAt(length - 1)) ? length - 1 : length);
    }

    @Override
    public List<String> history() {
        return history.lines();
    }

    @Override
    public void print(String text) {
        transcript.add(Kind.OUTPUT, text);
        answers.accept(text);
    }

    @Override
    public List<Line> lines() {
        return transcript.lines();
    }

    @Override
    public void clear() {
        transcript.clear();
    }

    private void send(Record command) {
        if (!feed.source().takesCommands()) throw new BasaltException("a replay is playing, and cannot be changed");
        feed.send(command);
    }

    private <A extends Record> Entry add(
            String name, String help, Object origin, RecordArguments<A> record, Consumer<? super A> action) {
        return add(new Command(
                name,
                help,
                origin,
                record.arguments,
                record.hasDefaults(),
                values -> action.accept(record.create(values))));
    }

    private Entry add(Command command) {
        simulated.setters.remove(command.name);
        commands.put(command.name, command);
        return command;
    }

    @SuppressWarnings({"unchecked", "UnusedVariable"}) // Class.cast would refuse a boxed value for float.class.
    private static <T> T cast(Class<T> type, Object value) {
        return (T) value;
    }
}

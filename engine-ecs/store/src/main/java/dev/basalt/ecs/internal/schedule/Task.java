package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.CommandBuffer;
import dev.basalt.ecs.internal.EventChannel;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.Cursors;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.RangeCursor;
import dev.basalt.ecs.spi.RunContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A share of one system's rows, with the commands, events and temporaries that belong to it.
 *
 * <p>A system's tasks cover its rows in order and are merged in that order, so where one ends and the next begins,
 * which depends on the thread count, cannot be observed.
 */
final class Task implements RunContext {
    final SystemNode node;
    final List<CommandBuffer> commands = new ArrayList<>();

    @Nullable
    Throwable failure;

    long nanos;

    private final Store store;
    private final Parameter[] parameters;
    private final @Nullable Object[] arguments;
    private final List<EventChannel> channels = new ArrayList<>();
    private final List<EventQueue> sent = new ArrayList<>();
    // The share, as a start in the system's stretches and a number of rows.
    private int firstRun;
    private int skippedRows;
    private int rowCount;
    // The range that the runner is working on.
    private @Nullable Table table;
    private int firstRow;
    private int endRow;

    Task(SystemNode node, World world, Store store) {
        this.node = node;
        this.store = store;
        parameters = node.terms.parameters.toArray(Parameter[]::new);
        arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) arguments[i] = createArgument(parameters[i], world);
    }

    private @Nullable Object createArgument(Parameter parameter, World world) {
        if (parameter instanceof Parameter.Deferred deferred) {
            CommandBuffer buffer = new CommandBuffer(store, deferred.spawns());
            commands.add(buffer);
            return buffer;
        }
        if (parameter instanceof Parameter.Sender sender) {
            EventQueue queue = new EventQueue();
            channels.add(sender.channel());
            sent.add(queue);
            return sender.channel().schema.sender(queue);
        }
        if (parameter instanceof Parameter.Lookup lookup) return lookup.query();
        if (parameter instanceof Parameter.Temporary temporary) {
            return temporary.factory().get();
        }
        return parameter instanceof Parameter.WholeWorld ? world : null;
    }

    void assign(int run, int skipped, int rows) {
        firstRun = run;
        skippedRows = skipped;
        rowCount = rows;
    }

    void execute() {
        long start = System.nanoTime();
        try {
            if (node.terms.eachEntity) {
                visitRows();
            } else {
                node.runner.run(this);
            }
        } catch (Throwable thrown) {
            failure = thrown;
        }
        nanos = System.nanoTime() - start;
    }

    private void visitRows() {
        RowRuns runs = node.runs;
        for (int run = firstRun, left = rowCount; left > 0; run++) {
            table = runs.tables[run];
            int row = runs.starts[run] + (run == firstRun ? skippedRows : 0);
            int end = Math.min(runs.ends[run], row + left);
            left -= end - row;
            for (; row < end; row = endRow) {
                firstRow = row;
                endRow = Math.min(end, row + Table.RANGE_ROWS);
                node.runner.run(this);
            }
        }
    }

    void publishEvents() {
        for (int i = 0; i < sent.size(); i++) channels.get(i).publish(sent.get(i));
    }

    void discard() {
        commands.forEach(CommandBuffer::discard);
        sent.forEach(EventQueue::clear);
        failure = null;
    }

    @Override
    public int firstRow() {
        return firstRow;
    }

    @Override
    public int endRow() {
        return endRow;
    }

    @Override
    public long[] entities() {
        return table == null ? node.runs.looseEntities : table.entities;
    }

    @Override
    public boolean has(int parameter) {
        return Objects.requireNonNull(table).has(((Parameter.Row) parameters[parameter]).component());
    }

    @Override
    public Columns columns(int parameter) {
        return Objects.requireNonNull(table).column(((Parameter.Row) parameters[parameter]).component()).data;
    }

    @Override
    @SuppressWarnings("unchecked") // A parameter's slot holds only what its own function made.
    public <C extends RangeCursor> C range(int parameter, Function<Columns, C> create) {
        C cursor = (C) arguments[parameter];
        if (cursor == null) {
            cursor = create.apply(columns(parameter));
            arguments[parameter] = cursor;
        }
        return Cursors.span(cursor, columns(parameter), firstRow, endRow);
    }

    @Override
    public <T> T object(int row, Class<T> type) {
        return store.objects.get(entities()[row], type);
    }

    @Override
    public Object argument(int parameter) {
        Object argument = arguments[parameter];
        return argument != null
                ? argument
                : ((Parameter.Shared) parameters[parameter]).slot().require();
    }

    @Override
    public EventQueue events() {
        EventQueue events = Objects.requireNonNull(node.received);
        events.buffer().rewind();
        return events;
    }
}

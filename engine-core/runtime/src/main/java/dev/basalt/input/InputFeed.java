package dev.basalt.input;

import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.spi.Reload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where tick inputs come from, and who is told of them: a local resource. */
@Resource(local = true)
public final class InputFeed {
    private final TickInput input = new TickInput();
    private final List<Consumer<TickInput>> listeners = new ArrayList<>();
    private final Queue<SentCommand> waiting = new ConcurrentLinkedQueue<>();
    private final InputSource devices;
    private final Consumer<World> sampleDevices;
    private InputSource source;
    private @Nullable TickInput given;

    InputFeed(InputSource devices, Consumer<World> sampleDevices) {
        this.sampleDevices = sampleDevices;
        this.devices = devices;
        this.source = devices;
    }

    /** Returns the usual source: this machine's devices, through their bindings. It replaces all of an input. */
    public InputSource devices() {
        return devices;
    }

    /** Returns the source of the next tick's input. */
    public InputSource source() {
        return source;
    }

    /** Takes every tick's input from a source. Frames still see the devices. */
    public InputFeed source(InputSource source) {
        this.source = Objects.requireNonNull(source, "source");
        return this;
    }

    /**
     * Shows each tick's input to a listener just before it takes effect. The input is reused, so copy it to keep it.
     */
    public InputFeed onTick(Consumer<TickInput> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Puts a {@link TickCommand} from seat 0 into the next tick's input. This is how a menu changes the game. */
    public InputFeed send(Record command) {
        return send(0, command);
    }

    /** Puts a {@link TickCommand} from a seat into the next tick's input. It waits while the game is paused. */
    public InputFeed send(int seat, Record command) {
        waiting.add(SentCommand.of(TickInput.checkSeat(seat), command));
        return this;
    }

    /**
     * Takes one tick's worth of input from the source and the waiting commands, without running a tick. A network
     * session sends it, and later hands it to {@link #give}. The result is reused.
     */
    public TickInput sample(World world) {
        // Sampled whatever the source, so that no backlog waits for the devices' turn.
        sampleDevices.accept(world);
        source.fill(world, input.clear());
        if (!source.takesCommands()) waiting.clear();
        while (!waiting.isEmpty() && input.commands.size() < TickInput.MAX_COMMANDS) input.add(waiting.remove());
        return input;
    }

    /** Makes the next tick take exactly this input. The devices, the source and waiting commands are left for later. */
    public InputFeed give(TickInput exact) {
        given = Objects.requireNonNull(exact, "exact");
        return this;
    }

    void forget(Reload reload) {
        listeners.removeIf(reload::isOld);
        if (reload.isOld(source)) source = devices;
    }

    TickInput next(World world) {
        TickInput next = given == null ? sample(world) : given;
        given = null;
        for (int i = 0; i < listeners.size(); i++) listeners.get(i).accept(next);
        return next;
    }
}

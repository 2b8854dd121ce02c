package dev.basalt.net.internal.replica;

import dev.basalt.app.App;
import dev.basalt.app.internal.shared.InputRehearsal;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.input.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3fc;

/**
 * Checks a client's predictions against the server, and mends those that were wrong.
 *
 * <p>To mend one, it takes a snapshot, puts the client's own entities back to the server's state, runs the ticks since
 * with the same inputs, and restores the snapshot. Only the predicted components are kept from that run, so nothing
 * else that systems did in it happens twice, and a prediction that was right costs no snapshot at all.
 */
final class Prediction {
    private final App app;
    private final World world;
    private final RawAccess raw;
    private final Timelines timelines;
    private final EntityMap entities;
    private final InputHistory inputs;
    private final List<Forecast> forecasts = new ArrayList<>();
    private final Snapshot present = new Snapshot();
    private final TickInput noInput = new TickInput();
    private boolean rehearsing;
    private long corrections;

    Prediction(App app, Timelines timelines, EntityMap entities, InputHistory inputs) {
        this.app = app;
        this.timelines = timelines;
        this.entities = entities;
        this.inputs = inputs;
        world = app.world();
        raw = world.resource(RawAccess.class);
    }

    /** Returns whether the running tick is one that will be thrown away. */
    boolean isRehearsing() {
        return rehearsing;
    }

    long corrections() {
        return corrections;
    }

    void beginTick() {
        for (int i = 0; i < forecasts.size(); i++) forecasts.get(i).beginTick(world.tick());
    }

    /** Begins and ends forecasts, as the client gains and loses entities and their components. */
    void follow(List<Replicas.Replica> predicted) {
        for (int i = 0; i < forecasts.size(); i++) forecasts.get(i).wanted = false;
        for (int i = 0; i < predicted.size(); i++) {
            Replicas.Replica replica = predicted.get(i);
            State shown = Objects.requireNonNull(replica.shown);
            for (Part part : shown.layout.parts) {
                if (part.exact) forecastOf(replica, shown, part).wanted = true;
            }
        }
        forecasts.removeIf(forecast -> !forecast.wanted);
    }

    void endTick() {
        for (int i = 0; i < forecasts.size(); i++) {
            forecasts.get(i).record(world.tick() + 1);
            if (!rehearsing) forecasts.get(i).disguise();
        }
    }

    void skip(long from, long to) {
        for (Forecast forecast : forecasts) forecast.skip(from, to);
    }

    /** Call it between ticks, with a tick at which the timelines are known to hold all of the client's entities. */
    void reconcile(long tick) {
        boolean right = true;
        for (int i = 0; i < forecasts.size(); i++) {
            Forecast forecast = forecasts.get(i);
            State actual = Objects.requireNonNull(timelines.get(forecast.slot)).latestAt(tick);
            right &= forecast.check(tick, actual, entities);
        }
        if (right) return;
        corrections++;
        long now = world.tick();
        // With a clock that is far out, the server's state is the best that can be had.
        rehearse(tick > now || now - tick >= InputHistory.LENGTH - 1 ? now : tick, now);
    }

    private void rehearse(long from, long now) {
        InputRehearsal input = world.resource(InputRehearsal.class);
        Audio audio = world.resource(Audio.class);
        List<Forecast> begun =
                forecasts.stream().filter(forecast -> forecast.has(now)).toList();
        world.snapshot(present);
        world.setResource(new Muted());
        rehearsing = true;
        try {
            raw.renumber(from);
            for (Forecast forecast : forecasts) forecast.rewind(from, now);
            input.assume(inputs.forReplay(from - 1, noInput));
            for (long tick = from; tick < now; tick++) {
                input.apply(inputs.forReplay(tick, noInput));
                app.schedule().tick();
            }
        } finally {
            rehearsing = false;
            world.setResource(audio);
        }
        world.restore(present);
        for (Forecast forecast : forecasts) forecast.corrected(now, begun.contains(forecast));
    }

    private Forecast forecastOf(Replicas.Replica replica, State shown, Part part) {
        for (int i = 0; i < forecasts.size(); i++) {
            Forecast known = forecasts.get(i);
            if (known.entity == replica.local && known.part == part) return known;
        }
        Forecast made = new Forecast(replica.slot, shown.entity, replica.local, part, raw);
        forecasts.add(made);
        return made;
    }

    /** A restore cannot take a sound back. */
    private static final class Muted implements Audio {
        @Override
        public long play(Sound sound) {
            return 0;
        }

        @Override
        public long play(Sound sound, Vector3fc position) {
            return 0;
        }

        @Override
        public void stop(long voice) {}

        @Override
        public void volume(long voice, float volume) {}

        @Override
        public void pitch(long voice, float pitch) {}

        @Override
        public void fade(Bus bus, float level, float seconds) {}

        @Override
        public void duck(Bus lowered, Bus by, float level, float attack, float release) {}
    }
}

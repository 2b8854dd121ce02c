package dev.basalt.console.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls the setters of simulated variables as a tick begins. Its systems are added with the first variable. */
final class SimulatedVariables {
    private static final Logger LOG = LoggerFactory.getLogger(SimulatedVariables.class);

    final Map<String, Command> setters = new TreeMap<>();
    /** Filled and emptied within one stage, since a method cannot take both an event and the world. */
    private final List<SetVariable> arrived = new ArrayList<>();

    @Each
    void receive(SetVariable change) {
        arrived.add(change);
    }

    @Run
    void apply(World world) {
        for (int i = 0; i < arrived.size(); i++) {
            SetVariable change = arrived.get(i);
            try {
                Command setter = setters.get(change.name());
                if (change.seat() != 0) throw new BasaltException("seat " + change.seat() + " may not change it");
                if (setter == null) throw new BasaltException("this game has no such variable");
                setter.run(change.words());
            } catch (RuntimeException e) {
                LOG.warn("{} is not set at tick {}: {}", change.name(), world.tick(), e.getMessage());
            }
        }
        arrived.clear();
    }
}

package dev.basalt.timing;

import dev.basalt.ecs.Service;
import dev.basalt.ecs.World;
import dev.basalt.spi.Reload;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The actions and conditions that {@link Sequence}s name. A save holds only the names, so define them in {@code setup},
 * and keep each name for as long as saves may use it. What they do must depend on the world alone.
 */
@Service
public final class Cues {
    private final Map<String, Action> actions = new TreeMap<>();
    private final Map<String, Condition> conditions = new TreeMap<>();

    Cues() {}

    /** A step of a sequence. */
    @FunctionalInterface
    public interface Action {
        /** Acts, with the entity that has the sequence. It may change anything, that entity too. */
        void run(World world, long entity);
    }

    /** What a sequence waits for. */
    @FunctionalInterface
    public interface Condition {
        /** Returns whether the entity's sequence may go on. It must change nothing. */
        boolean holds(World world, long entity);
    }

    /** Defines an action for {@link Sequence#run}. */
    public Cues action(String name, Action action) {
        return define(actions, name, action);
    }

    /** Defines a condition for {@link Sequence#waitUntil}. */
    public Cues condition(String name, Condition condition) {
        return define(conditions, name, condition);
    }

    void forget(Reload reload) {
        actions.values().removeIf(reload::isOld);
        conditions.values().removeIf(reload::isOld);
    }

    Action action(String name) {
        return find(actions, name, "action");
    }

    Condition condition(String name) {
        return find(conditions, name, "condition");
    }

    private <T> Cues define(Map<String, T> defined, String name, T cue) {
        if (defined.putIfAbsent(name, Objects.requireNonNull(cue)) != null) {
            throw new IllegalArgumentException("The cue \"" + name + "\" is already defined");
        }
        return this;
    }

    private static <T> T find(Map<String, T> defined, String name, String kind) {
        T cue = defined.get(name);
        if (cue == null) {
            throw new IllegalArgumentException("A sequence names the " + kind + " \"" + name + "\", but there are only "
                    + defined.keySet() + ". Define it first, with Cues." + kind + ".");
        }
        return cue;
    }
}

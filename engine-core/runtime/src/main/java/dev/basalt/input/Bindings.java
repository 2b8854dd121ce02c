package dev.basalt.input;

import dev.basalt.ecs.Resource;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The game's actions, and each seat's changes to their bindings: a local resource. An action becomes known when a
 * system first reads it, and works from the next tick or frame. Declare it to have it listed, and working, from the
 * start.
 */
@Resource(local = true)
public final class Bindings {
    // Tick systems add to these two from any thread.
    private final Map<String, Action> byName = new ConcurrentHashMap<>();
    private volatile List<Action> sorted = List.of();
    // By action name, so that the settings of an action that is not known yet are kept.
    private final List<Map<String, List<Binding>>> changes = new ArrayList<>();

    /** The actions of code that has been replaced, which the new code may declare otherwise. */
    private final Set<String> changeable = new HashSet<>();

    Bindings() {
        for (int seat = 0; seat < TickInput.MAX_SEATS; seat++) changes.add(new HashMap<>());
    }

    /**
     * Makes actions known. Declaring one again does nothing.
     *
     * @throws IllegalArgumentException if a different action has the same name
     */
    public Bindings declare(Action... actions) {
        for (Action action : actions) notice(action);
        return this;
    }

    /** Declares every action in a static field of a class. */
    public Bindings declare(Class<?> constants) {
        List<Action> found = new ArrayList<>();
        for (Field field : constants.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) || !Action.class.isAssignableFrom(field.getType())) continue;
            try {
                field.setAccessible(true);
                found.add((Action) field.get(null));
            } catch (IllegalAccessException e) {
                throw new IllegalArgumentException("Cannot read " + field + "; declare the action itself", e);
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(constants.getName() + " has no static Button or Axis fields to declare");
        }
        return declare(found.toArray(Action[]::new));
    }

    /** Returns the known actions, in the order of their names. */
    public List<Action> actions() {
        return sorted;
    }

    /** Returns the bindings that drive an action at a seat. */
    public List<Binding> of(int seat, Action action) {
        return changesAt(seat).getOrDefault(action.name(), action.defaults());
    }

    /** Replaces an action's bindings at a seat. With none, nothing drives it. */
    public Bindings rebind(int seat, Action action, Binding... bindings) {
        notice(action);
        List<Binding> list = List.of(bindings);
        if (list.equals(action.defaults())) return reset(seat, action);
        changesAt(seat).put(action.name(), list);
        return this;
    }

    /** Gives an action its default bindings again at a seat. */
    public Bindings reset(int seat, Action action) {
        changesAt(seat).remove(action.name());
        return this;
    }

    /** Gives every action its default bindings again at a seat. */
    public Bindings reset(int seat) {
        changesAt(seat).clear();
        return this;
    }

    /** Returns the known actions that read a control at a seat, so that a menu can warn of a clash. */
    public List<Action> using(int seat, Control control) {
        return sorted.stream()
                .filter(action ->
                        of(seat, action).stream().anyMatch(b -> b.controls().contains(control)))
                .toList();
    }

    /** Returns a seat's changes as text, by action name, for a settings file. Defaults are left out. */
    public SortedMap<String, List<String>> save(int seat) {
        SortedMap<String, List<String>> saved = new TreeMap<>();
        changesAt(seat)
                .forEach((name, list) ->
                        saved.put(name, list.stream().map(Binding::text).toList()));
        return Collections.unmodifiableSortedMap(saved);
    }

    /**
     * Replaces a seat's changes with those that {@link #save} gave.
     *
     * @throws IllegalArgumentException naming the action whose text is wrong; nothing has changed then
     */
    public Bindings load(int seat, Map<String, List<String>> saved) {
        Map<String, List<Binding>> parsed = new HashMap<>();
        saved.forEach((name, texts) -> {
            try {
                parsed.put(name, texts.stream().map(Binding::parse).toList());
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Action " + name + ": " + e.getMessage(), e);
            }
        });
        changes.set(TickInput.checkSeat(seat), parsed);
        return this;
    }

    void notice(Action action) {
        Action known = byName.get(action.name());
        if (known == null || (known != action && !action.equals(known))) add(action);
    }

    synchronized void allowChanges() {
        changeable.addAll(byName.keySet());
    }

    private synchronized void add(Action action) {
        boolean replaces = changeable.remove(action.name());
        for (Action known : sorted) {
            if (known.equals(action)) return;
            if (known.id == action.id && !replaces) {
                throw new IllegalArgumentException(
                        "Two different actions share a name: " + known + " and " + action + ". Rename one of them");
            }
        }
        byName.put(action.name(), action);
        Action[] all = byName.values().toArray(Action[]::new);
        Arrays.sort(all, Comparator.comparing(Action::name));
        sorted = List.of(all);
    }

    private Map<String, List<Binding>> changesAt(int seat) {
        return changes.get(TickInput.checkSeat(seat));
    }
}

package dev.basalt.input;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Something that a player can do, with the controls that do it unless rebound. Actions are immutable: keep them in
 * constants. The name alone identifies one in replays, settings and on the network.
 */
public abstract sealed class Action permits Button, Axis {
    static final int ID_BITS = 56;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.-]+");

    final long id;
    private final String name;
    private final List<Binding> defaults;
    private final boolean local;

    Action(String name, List<Binding> defaults, boolean local) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "An action's name is letters, digits, '.', '-' and '_', such as move.x, but got '" + name + "'");
        }
        this.name = name;
        this.defaults = defaults;
        this.local = local;
        this.id = hash(name);
    }

    /** Returns the name. */
    public final String name() {
        return name;
    }

    /** Returns the bindings that apply until a player changes them. */
    public final List<Binding> defaults() {
        return defaults;
    }

    /** Returns whether only frames see this action, so that it never enters a tick input. */
    public final boolean isLocal() {
        return local;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Action action
                && (this instanceof Button) == (action instanceof Button)
                && name.equals(action.name)
                && local == action.local
                && defaults.equals(action.defaults);
    }

    @Override
    public final int hashCode() {
        return Objects.hash(name, local);
    }

    @Override
    public final String toString() {
        return (local ? "local " : "") + (this instanceof Button ? "button " : "axis ") + name + " "
                + defaults.stream().map(Binding::text).toList();
    }

    /** The top bits of 64-bit FNV-1a over UTF-16 units, after a multiply that spreads the last unit into them. */
    private static long hash(String name) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < name.length(); i++) hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        return (hash * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - ID_BITS);
    }
}

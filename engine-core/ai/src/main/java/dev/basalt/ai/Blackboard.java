package dev.basalt.ai;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What an agent's behaviour tree and the game's systems tell each other, by name: numbers, flags, entities and points.
 * It comes with a {@link Brain}; spawn one of your own to give it first values. A name holds one kind of value, and
 * asking for another kind throws an {@link IllegalArgumentException}.
 */
@Component("basalt.blackboard")
public final class Blackboard {
    /** In order of name, so that equal boards hash alike. */
    final List<Entry> entries = new ArrayList<>();

    enum Kind {
        NUMBER,
        FLAG,
        ENTITY,
        POINT
    }

    static final class Entry {
        String name = "";
        Kind kind = Kind.NUMBER;
        float x, y, z;

        @EntityRef
        long entity;
    }

    /** Creates an empty board. */
    public Blackboard() {}

    /** Sets a number. */
    public Blackboard set(String name, float number) {
        if (Float.isNaN(number)) throw new IllegalArgumentException("The blackboard's " + name + " cannot be NaN");
        entry(name, Kind.NUMBER).x = number;
        return this;
    }

    /** Sets a flag. */
    public Blackboard set(String name, boolean flag) {
        entry(name, Kind.FLAG).x = flag ? 1 : 0;
        return this;
    }

    /** Sets a point in the world, which keeps its place when the origin moves. */
    public Blackboard set(String name, Vector3fc point) {
        if (!point.isFinite()) throw new IllegalArgumentException("The blackboard's " + name + " cannot be " + point);
        Entry entry = entry(name, Kind.POINT);
        entry.x = point.x();
        entry.y = point.y();
        entry.z = point.z();
        return this;
    }

    /** Sets an entity. */
    public Blackboard setEntity(String name, long entity) {
        entry(name, Kind.ENTITY).entity = entity;
        return this;
    }

    /** Adds to a number, and returns the sum. */
    public float add(String name, float amount) {
        return set(name, number(name) + amount).number(name);
    }

    /** Returns a number, which is 0 until it is set. */
    public float number(String name) {
        Entry entry = find(name, Kind.NUMBER);
        return entry == null ? 0 : entry.x;
    }

    /** Returns a flag, which is false until it is set. */
    public boolean flag(String name) {
        Entry entry = find(name, Kind.FLAG);
        return entry != null && entry.x != 0;
    }

    /** Returns an entity, which is {@link Entities#NONE} until it is set. */
    public long entity(String name) {
        Entry entry = find(name, Kind.ENTITY);
        return entry == null ? Entities.NONE : entry.entity;
    }

    /** Stores a point, and returns whether it has been set. */
    public boolean point(String name, Vector3f dest) {
        Entry entry = find(name, Kind.POINT);
        if (entry != null) dest.set(entry.x, entry.y, entry.z);
        return entry != null;
    }

    /** Returns whether a name has a value. */
    public boolean has(String name) {
        return indexOf(name) >= 0;
    }

    /** Takes a name's value away. */
    public Blackboard clear(String name) {
        int index = indexOf(name);
        if (index >= 0) entries.remove(index);
        return this;
    }

    boolean holds(String name, Kind kind) {
        int index = indexOf(name);
        return index >= 0 && entries.get(index).kind == kind;
    }

    private int indexOf(String name) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).name.equals(name)) return i;
        }
        return -1;
    }

    private @Nullable Entry find(String name, Kind kind) {
        int index = indexOf(name);
        if (index < 0) return null;
        Entry entry = entries.get(index);
        if (entry.kind != kind) {
            throw new IllegalArgumentException(
                    "The blackboard's " + name + " is of the kind " + entry.kind + ", not " + kind);
        }
        return entry;
    }

    private Entry entry(String name, Kind kind) {
        Entry entry = find(name, kind);
        if (entry != null) return entry;
        entry = new Entry();
        entry.name = Objects.requireNonNull(name, "A blackboard's value needs a name");
        entry.kind = kind;
        int at = 0;
        while (at < entries.size() && entries.get(at).name.compareTo(name) < 0) at++;
        entries.add(at, entry);
        return entry;
    }
}

package dev.basalt.ai;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.physics.QueryFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What an entity with {@link Senses} knows: a trace for each subject, which says where that was last seen or heard. A
 * trace has strength 1 while its subject is in sight, and then fades until it is forgotten. A noise with no source is
 * a trace of {@link Entities#NONE}.
 *
 * <p>Traces are kept in order of importance: those in sight, the one seen for longest first, and then the others by
 * strength. The first is the <i>focus</i>.
 */
@Component("basalt.awareness")
public final class Awareness {
    /** When there would be more traces, the least important is forgotten. */
    static final int CAPACITY = 16;

    final List<Trace> traces = new ArrayList<>();

    transient @Nullable QueryFilter filter;

    static final class Trace {
        @EntityRef
        long subject;

        float x, y, z, strength;
        boolean inSight;
    }

    /** Creates one that knows nothing. */
    public Awareness() {}

    /** Returns how many traces it has. */
    public int count() {
        return traces.size();
    }

    /** Returns the subject of a trace; 0 is the most important. */
    public long subject(int index) {
        return traces.get(index).subject;
    }

    /** Returns the subject of its most important trace, or {@link Entities#NONE}. */
    public long focus() {
        return traces.isEmpty() ? Entities.NONE : subject(0);
    }

    /** Returns whether anything is in sight, in which case its focus is. */
    public boolean seesAnything() {
        return !traces.isEmpty() && traces.get(0).inSight;
    }

    /** Returns whether it has any trace. */
    public boolean isAlert() {
        return !traces.isEmpty();
    }

    /** Returns whether a subject is in sight. */
    public boolean sees(long subject) {
        Trace trace = find(subject);
        return trace != null && trace.inSight;
    }

    /** Returns the strength of a subject's trace, from 1 down to 0 for one that it does not know of. */
    public float strength(long subject) {
        Trace trace = find(subject);
        return trace == null ? 0 : trace.strength;
    }

    /** Stores where a subject was last seen or heard, and returns whether it knows. */
    public boolean lastKnown(long subject, Vector3f dest) {
        Trace trace = find(subject);
        if (trace != null) dest.set(trace.x, trace.y, trace.z);
        return trace != null;
    }

    /** Gives it a trace of full strength, as when it is shot from behind or warned by another. */
    public void learn(long subject, Vector3fc position) {
        if (!position.isFinite()) throw new IllegalArgumentException("A trace cannot be at " + position);
        hear(subject, position.x(), position.y(), position.z(), 1);
    }

    /** Drops a subject's trace. If that is in sight, it is noticed again. */
    public void forget(long subject) {
        traces.remove(find(subject));
    }

    /** Returns whether the subject is new to it. */
    boolean hear(long subject, float x, float y, float z, float strength) {
        Trace known = find(subject), trace = known != null ? known : add(subject, strength, false);
        if (trace == null || trace.inSight) return false;
        trace.x = x;
        trace.y = y;
        trace.z = z;
        trace.strength = Math.max(trace.strength, strength);
        sort();
        return known == null;
    }

    /** Returns a new trace, or null if all that it has are more important. */
    @Nullable
    Trace add(long subject, float strength, boolean inSight) {
        if (traces.size() >= CAPACITY) {
            Trace last = traces.get(traces.size() - 1);
            if (last.inSight || (!inSight && last.strength > strength)) return null;
            traces.remove(traces.size() - 1);
        }
        Trace trace = new Trace();
        trace.subject = subject;
        traces.add(trace);
        return trace;
    }

    @Nullable
    Trace find(long subject) {
        for (int i = 0; i < traces.size(); i++) {
            if (traces.get(i).subject == subject) return traces.get(i);
        }
        return null;
    }

    /** A stable sort, so that among equals the focus stays. */
    void sort() {
        for (int i = 1; i < traces.size(); i++) {
            for (int at = i; at > 0 && rank(traces.get(at)) > rank(traces.get(at - 1)); at--) {
                Collections.swap(traces, at, at - 1);
            }
        }
    }

    private static float rank(Trace trace) {
        return trace.inSight ? 2 : trace.strength;
    }
}

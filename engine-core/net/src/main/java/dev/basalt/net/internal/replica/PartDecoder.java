package dev.basalt.net.internal.replica;

import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.math.Maths;
import dev.basalt.save.internal.shared.ValueBytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns one part of a client's states into the values of its world. A record passes through a row of its own. */
final class PartDecoder {
    private static final int MAX_CACHED_HANDLES = 1024;

    private final Part part;
    private final EntityMap entities;
    private final Columns row;
    private final List<Map<Blob, Handle>> handles = new ArrayList<>();

    PartDecoder(Part part, RawAccess raw, EntityMap entities) {
        this.part = part;
        this.entities = entities;
        row = raw.scratch(part.schema.type());
        if (part.hasOmitted) writeDefaults((ColumnSchema<?>) part.schema);
        for (int i = 0; i < part.handles.length; i++) handles.add(new HashMap<>());
    }

    private <T> void writeDefaults(ColumnSchema<T> schema) {
        schema.write(row, 0, schema.defaults());
    }

    /** Takes the part at a place in a state's layout. */
    PartDecoder load(State state, int place) {
        int at = state.layout.wordAt[place];
        for (int i = 0; i < part.words.length; i++) {
            Lane lane = part.words[i];
            long word = state.words[at + i];
            lane.write(row, 0, lane.kind() == Lane.Kind.ENTITY ? entities.local(word) : word);
        }
        for (int i = 0; i < part.handles.length; i++) {
            part.handles[i].write(row, 0, row.intern(handle(i, state.blobs[state.layout.blobAt[place] + i])));
        }
        if (!part.exact) normalise();
        return this;
    }

    /** Moves the interpolated fields some of the way to another state's, and returns whether any differs there. */
    boolean blend(State next, int place, float fraction) {
        int at = next.layout.wordAt[place];
        for (int first : part.quaternions) {
            // A quaternion and its negative are one rotation, and the short way is between those that are alike.
            double dot = 0;
            for (int i = first; i < first + 4; i++) dot += value(i) * part.words[i].real(next.words[at + i]);
            for (int i = first; dot < 0 && i < first + 4; i++) set(i, -value(i));
        }
        boolean moved = false;
        for (int i = 0; i < part.words.length; i++) {
            if (!part.words[i].interpolated()) continue;
            float target = (float) part.words[i].real(next.words[at + i]);
            if (target == value(i) || !Float.isFinite(target - value(i))) continue;
            set(i, Maths.lerp(value(i), target, fraction));
            moved = true;
        }
        normalise();
        return moved;
    }

    boolean differsFrom(Columns columns, int at) {
        for (Lane lane : part.words) {
            if (!lane.same(row, columns, at)) return true;
        }
        for (Lane lane : part.handles) {
            if (!lane.same(row, columns, at)) return true;
        }
        return false;
    }

    void copyTo(Columns columns, int at) {
        for (Lane lane : part.words) lane.copy(row, columns, at);
        for (Lane lane : part.handles) lane.copy(row, columns, at);
    }

    Object record() {
        return ((ColumnSchema<?>) part.schema).read(row, 0);
    }

    private @Nullable Handle handle(int field, Blob blob) {
        if (blob.bytes.length == 0) return null;
        Map<Blob, Handle> known = handles.get(field);
        Handle handle = known.get(blob);
        if (handle != null) return handle;
        if (known.size() >= MAX_CACHED_HANDLES) known.clear();
        handle = (Handle) ValueBytes.read(blob.bytes, part.handles[field].type(), LongUnaryOperator.identity());
        known.put(blob, handle);
        return handle;
    }

    /** Rounding and blending both shorten a quaternion, which would scale what it turns. */
    private void normalise() {
        for (int first : part.quaternions) {
            if (part.words[first].step() == 0 && !part.words[first].interpolated()) continue;
            float squared = 0;
            for (int i = first; i < first + 4; i++) squared += value(i) * value(i);
            if (!(squared > 0) || Math.abs(squared - 1) < 1e-6f) continue;
            float unit = 1 / Maths.sqrt(squared);
            for (int i = first; i < first + 4; i++) set(i, value(i) * unit);
        }
    }

    private float value(int word) {
        return row.floats[part.words[word].array()][0];
    }

    private void set(int word, float value) {
        row.floats[part.words[word].array()][0] = value;
    }
}

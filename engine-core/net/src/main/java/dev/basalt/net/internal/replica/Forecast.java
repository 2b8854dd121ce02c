package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.transform.Transform;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a client has predicted for one component of one of its entities, tick by tick, as exact words. */
final class Forecast {
    /** The share of a correction that is still hidden a tick later. */
    private static final float FADE = 0.85f;
    /** A larger correction, in metres, is shown as the jump that it is. */
    private static final float MOST_HIDDEN = 2;

    final int slot;
    final long onServer;
    final long entity;
    final Part part;
    /** Whether the client still predicts it. */
    boolean wanted;

    private final RawAccess raw;
    private final long[][] words = new long[InputHistory.LENGTH][];
    private final long[] ticks = new long[InputHistory.LENGTH];
    private final long[] actual;
    /** The first word of the position if this is a transform, or else -1. */
    private final int position;
    /** How far from its true place the entity is shown, so that a correction is spread over some ticks. */
    private final Vector3f offset = new Vector3f();

    private boolean hasActual;
    private boolean overwritten;
    private boolean jumped;

    Forecast(int slot, long onServer, long entity, Part part, RawAccess raw) {
        this.slot = slot;
        this.onServer = onServer;
        this.entity = entity;
        this.part = part;
        this.raw = raw;
        actual = new long[part.words.length];
        position = part.schema.type() == Transform.class ? part.wordOf("position.x") : -1;
        Arrays.setAll(words, i -> new long[part.words.length]);
        Arrays.fill(ticks, -1);
    }

    /** Takes what the server had at a tick, and returns whether that is what was predicted. */
    boolean check(long tick, @Nullable State state, EntityMap entities) {
        int place = state == null || state.entity != onServer ? -1 : state.layout.find(part);
        hasActual = place >= 0;
        if (state == null || !hasActual) return true;
        long[] predicted = at(tick);
        for (int i = 0; i < actual.length; i++) {
            long word = state.words[state.layout.wordAt[place] + i];
            boolean refers = part.words[i].kind() == Lane.Kind.ENTITY && word != Entities.NONE;
            actual[i] = refers ? entities.local(word) : word;
            // The client cannot tell which entity the server means, such as ground from a scene: its own guess stands.
            if (refers && actual[i] == Entities.NONE && predicted != null) actual[i] = predicted[i];
        }
        return predicted != null && part.agree(predicted, actual);
    }

    /** Puts the entity back to a tick that was checked, so that the ticks since can be run again. */
    void rewind(long tick, long now) {
        long[] current = at(now);
        if (current != null) shift(current, 1);
        long[] start = hasActual ? actual : at(tick);
        if (start == null) start = current;
        if (start != null) write(start);
        record(tick);
    }

    /** Notes that the ticks up to now have been run again. The world is told at the start of the next one. */
    void corrected(long now, boolean hadPrediction) {
        long[] current = at(now);
        overwritten = current != null;
        if (current != null && hadPrediction) shift(current, -1);
        jumped = !hadPrediction || !(offset.lengthSquared() < MOST_HIDDEN * MOST_HIDDEN);
        if (jumped) offset.zero();
    }

    boolean has(long tick) {
        return at(tick) != null;
    }

    /** Follows the client's clock over ticks that it skipped, in which nothing is taken to have happened. */
    void skip(long from, long to) {
        long[] last = at(from);
        if (last == null) return;
        System.arraycopy(last, 0, words[ring(to)], 0, last.length);
        ticks[ring(to)] = to;
    }

    /** Gives the entity its true state for a tick that is beginning. */
    void beginTick(long tick) {
        long[] truth = at(tick);
        if (overwritten && truth != null) write(truth);
        RawAccess.Cells cells = cells();
        if (jumped && cells != null && part.snapWord >= 0) cells.data().snap(raw.rowOf(entity));
        overwritten = false;
        jumped = false;
    }

    void record(long tick) {
        RawAccess.Cells cells = cells();
        ticks[ring(tick)] = cells == null ? -1 : tick;
        if (cells != null) part.capture(cells.data(), raw.rowOf(entity), words[ring(tick)], 0);
    }

    /** Moves the entity, until the next tick begins, by what is left of its corrections. */
    void disguise() {
        RawAccess.Cells cells = cells();
        if (offset.mul(FADE).lengthSquared() < 1e-8f) offset.zero();
        if (cells == null || offset.equals(0, 0, 0)) return;
        int row = raw.rowOf(entity);
        for (int axis = 0; axis < 3; axis++) {
            cells.data().floats[part.words[position + axis].array()][row] += offset.get(axis);
        }
        cells.markRow(row, raw.writeStamp());
        overwritten = true;
    }

    private void shift(long[] state, int sign) {
        for (int axis = 0; position >= 0 && axis < 3; axis++) {
            float value = (float) part.words[position + axis].real(state[position + axis]);
            offset.setComponent(axis, offset.get(axis) + sign * value);
        }
    }

    private void write(long[] state) {
        RawAccess.Cells cells = cells();
        if (cells == null) return;
        int row = raw.rowOf(entity);
        for (int i = 0; i < state.length; i++) part.words[i].write(cells.data(), row, state[i]);
        cells.markRow(row, raw.writeStamp());
    }

    private RawAccess.@Nullable Cells cells() {
        RawAccess.Rows table = raw.tableOf(entity);
        return table == null ? null : table.cells(part.schema.type());
    }

    private long @Nullable [] at(long tick) {
        return tick >= 0 && ticks[ring(tick)] == tick ? words[ring(tick)] : null;
    }

    private static int ring(long tick) {
        return (int) (tick % InputHistory.LENGTH);
    }
}

package dev.basalt.ecs.spi;

import dev.basalt.ecs.internal.ColumnLayout;
import dev.basalt.ecs.internal.HandleTable;
import dev.basalt.ecs.internal.TickClock;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of one component in one table: {@code floats[field][row]} and so on.
 *
 * <p>Fields take the next array of their kind in the order of {@link ColumnSchema#fields}. Booleans, bytes, shorts,
 * chars and enum ordinals widen to ints, and a handle is a long. The previous values of interpolated fields follow all
 * other floats, and such a component has a last int column with the tick in which the row last snapped.
 */
public final class Columns {
    /** The float fields. */
    public final float[][] floats;
    /** The fields that fit an int. */
    public final int[][] ints;
    /** The long, entity and handle fields. */
    public final long[][] longs;
    /** The double fields. */
    public final double[][] doubles;
    /** The entity of each row. */
    public long[] entities = new long[0];

    private final TickClock clock;
    private final HandleTable handles;

    /** For {@code Store}. */
    Columns(ColumnLayout layout, TickClock clock, HandleTable handles) {
        floats = new float[layout.floats][0];
        ints = new int[layout.ints][0];
        longs = new long[layout.longs][0];
        doubles = new double[layout.doubles][0];
        this.clock = clock;
        this.handles = handles;
    }

    /** Returns the number that stands for a handle in a column. */
    public long intern(@Nullable Handle handle) {
        return handles.intern(handle);
    }

    /** Returns the handle that a number in a column stands for. */
    public @Nullable Handle handle(long id) {
        return handles.resolve(id);
    }

    /** Stops a row from being interpolated until another tick has run. */
    public void snap(int row) {
        ints[ints.length - 1][row] = clock.writing;
    }

    /** Returns whether a row snapped in the latest tick, or since. */
    public boolean snapped(int row) {
        return ints[ints.length - 1][row] - clock.latest >= 0;
    }
}

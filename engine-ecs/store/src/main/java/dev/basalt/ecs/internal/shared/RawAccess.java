package dev.basalt.ecs.internal.shared;

import dev.basalt.ecs.Service;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.EventQueue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's tables without their types, for code that works from schemas, such as replication. It checks nothing: use
 * it between ticks, or in a system that takes the world.
 */
@Service
public interface RawAccess {
    /** The entities that have one set of components. It lasts as long as its world, and so can be a key. */
    interface Rows {
        /** Returns how many there are. */
        int size();

        /** Returns the entity in a row. */
        long entity(int row);

        /** Returns a component's column, or null if these entities lack it. */
        @Nullable
        Cells cells(Class<?> component);
    }

    /** One component of those entities. */
    interface Cells {
        /** Returns its arrays, of which an object component has none. */
        Columns data();

        /** Returns whether a row may have changed since a {@link #stamp} of this epoch. */
        boolean rowChangedSince(int row, long stamp);

        /** Counts a row as changed at a stamp, which must be {@link #writeStamp}. */
        void markRow(int row, long stamp);
    }

    /** Returns every table, in the order in which queries visit them. */
    List<? extends Rows> tables();

    /** Returns an entity's table, or null if it is not alive. */
    @Nullable
    Rows tableOf(long entity);

    /** Returns a live entity's row in its table. */
    int rowOf(long entity);

    /** Returns a stamp that is earlier than every write from now on. */
    long stamp();

    /** Returns the stamp of a write that is made now. */
    long writeStamp();

    /** Returns arrays for one row of a record component that belong to no entity. */
    Columns scratch(Class<?> component);

    /** Returns a queue that gets each event of a type from now on. Snapshots skip it, and its owner must clear it. */
    EventQueue tap(Class<?> event);

    /** Sets the number of the next tick, as a client does to follow its server. Allowed only between ticks. */
    void renumber(long tick);
}

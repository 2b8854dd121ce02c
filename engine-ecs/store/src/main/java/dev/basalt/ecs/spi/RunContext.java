package dev.basalt.ecs.spi;

import java.util.function.Function;

/** What one call of a {@link SystemRunner} works on. Parameters are numbered as in its {@link Signature}. */
public interface RunContext {
    /** Returns the first row. */
    int firstRow();

    /** Returns the row after the last. */
    int endRow();

    /** Returns the entity of each row. */
    long[] entities();

    /** Returns whether the rows have the component of an optional parameter. */
    boolean has(int parameter);

    /** Returns the columns of a component parameter. */
    Columns columns(int parameter);

    /** Returns a parameter's raw columns for these rows. The object is made once, and serves every later call. */
    <C extends RangeCursor> C range(int parameter, Function<Columns, C> create);

    /** Returns a row's object component. */
    <T> T object(int row, Class<T> type);

    /** Returns the value of a parameter that is the same for all rows. */
    Object argument(int parameter);

    /** Returns the events to receive, ready to read. */
    EventQueue events();
}

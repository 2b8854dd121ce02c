package dev.basalt.ecs.spi;

import dev.basalt.ecs.InsertCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The description of a record component.
 *
 * @param <T> the record
 */
public abstract class ColumnSchema<T> extends ComponentSchema<T> {
    private final List<Field> fields;

    /** Takes the record's fields, flattened. */
    protected ColumnSchema(Declaration<T> declaration, List<Class<?>> requires, List<Field> fields) {
        super(declaration, requires);
        this.fields = fields;
    }

    /** Returns the flattened fields in the order of their declaration. */
    public final List<Field> fields() {
        return fields;
    }

    /** Returns what refuses a value with a field outside its range, or null if no field has one. */
    public @Nullable InsertCheck<T> rangeCheck() {
        return null;
    }

    /** Stores a value in a row, leaving the previous tick's values alone. */
    public abstract void write(Columns columns, int row, T value);

    /** Returns a link that writes as {@link #write} does to the present arrays, then calls the next if there is one. */
    public abstract RowSink sink(Columns columns, @Nullable RowSink next);

    /** Builds the value that a row holds. */
    public abstract T read(Columns columns, int row);

    /** Returns an unbound query for the component's view, mut or columns class. */
    public abstract CursorQuery<?> newQuery(Class<?> cursorType);
}

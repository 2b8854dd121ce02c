package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Declaration;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.ObjectSchema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the schema of a component whose class was unloaded. Its tables stay, empty, since queries know them by
 * their ids, and the next class of the same name and shape takes them over.
 */
final class Vacancy extends ObjectSchema<Vacancy> {
    private final List<Object> shape;

    Vacancy(ComponentSchema<?> unloaded) {
        super(new Declaration<>(Declaration.SPI_VERSION, Vacancy.class, unloaded.name(), 1, false, true), List.of());
        shape = shapeOf(unloaded);
    }

    boolean fits(ComponentSchema<?> schema) {
        return name().equals(schema.name()) && shape.equals(shapeOf(schema));
    }

    @Override
    public @Nullable Codec<Vacancy> codec() {
        return null;
    }

    @Override
    public Vacancy defaults() {
        throw new IllegalStateException("The class of " + name() + " was unloaded");
    }

    /** Returns all that a table's arrays and flags depend on, with no class in it. */
    private static List<Object> shapeOf(ComponentSchema<?> schema) {
        List<Object> shape =
                new ArrayList<>(List.of(schema.local(), schema.requires().isEmpty()));
        if (!(schema instanceof ColumnSchema<?> columns)) return shape;
        shape.add("columns");
        for (Field field : columns.fields()) {
            shape.add(field.type().getName() + " " + Handle.class.isAssignableFrom(field.type()) + " " + field.role());
        }
        return shape;
    }
}

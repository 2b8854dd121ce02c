package dev.basalt.ecs.spi;

/**
 * One column of a record component.
 *
 * @param path the way to it from the record, such as {@code position.x}
 * @param type the declared type: a primitive, an enum or a {@link Handle}
 * @param role how to treat its values
 */
public record Field(String path, Class<?> type, Role role) {
    /** What a field's values mean beyond their type. */
    public enum Role {
        /** Nothing more. */
        PLAIN,
        /** An entity's id. */
        ENTITY,
        /** A float whose value in the previous tick is kept. */
        INTERPOLATED
    }
}

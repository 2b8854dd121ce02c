package dev.basalt.ecs.internal;

import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The place of one resource or service in a world, which exists whether or not it is filled. */
public final class ResourceSlot {
    public final Class<?> type;
    public final boolean local;
    /** Present exactly for simulated resources. */
    public final @Nullable ResourceSchema<Object> schema;

    public @Nullable Object value;
    final Latch inTicks = new Latch();
    final Latch inFrames = new Latch();

    /** A game state as it stood when the current tick or frame began, and the one before. */
    public static final class Latch {
        public @Nullable Object current;
        public @Nullable Object previous;
    }

    @SuppressWarnings("unchecked") // Values reach a slot only after their class was matched to it.
    ResourceSlot(Class<?> type) {
        this.type = type;
        Resource resource = type.getAnnotation(Resource.class);
        if (resource == null && !type.isAnnotationPresent(Service.class)) {
            throw new IllegalArgumentException(type.getName() + " is not a resource. "
                    + Schemas.advice(type, "Annotate it with @Resource or @Service."));
        }
        local = resource != null && resource.local();
        schema = resource == null || local ? null : (ResourceSchema<Object>) Schemas.of(type);
    }

    public Latch latch(boolean forTicks) {
        return forTicks ? inTicks : inFrames;
    }

    public Object require() {
        if (value == null) {
            throw new NoSuchElementException(
                    "The world has no " + this + ". Add one with world.setResource during set-up.");
        }
        return value;
    }

    /** Writes a simulated resource and its latched state. */
    public void save(StateBuffer out) {
        Objects.requireNonNull(schema).codec().write(value, out);
        out.putReference(inTicks.current);
    }

    void load(StateBuffer in) {
        value = Objects.requireNonNull(schema).codec().read(value, in);
        inTicks.current = in.getReference();
    }

    @Override
    public String toString() {
        return type.getSimpleName();
    }
}

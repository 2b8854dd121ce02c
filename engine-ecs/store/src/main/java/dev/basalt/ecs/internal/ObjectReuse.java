package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which existing object components a restore may overwrite, given that entities can share one. */
final class ObjectReuse {
    private final Set<Object> claimed = Collections.newSetFromMap(new IdentityHashMap<>());
    /** An object of each read-only component that no entity holds, to read into without garbage. */
    private final IdentityHashMap<ComponentInfo, Object> spares = new IdentityHashMap<>();

    private final StateBuffer scratch = new StateBuffer();

    void forget() {
        if (!claimed.isEmpty()) claimed.clear();
    }

    /** Returns whether this is the first time since {@link #forget} that the object was met. */
    boolean claim(Object object) {
        return claimed.add(object);
    }

    /** Reads an entity's object, which is the existing one if that can be. */
    Object read(ComponentInfo component, @Nullable Object existing, StateBuffer in) {
        Codec<Object> codec = Objects.requireNonNull(component.codec());
        if (existing == null || !component.schema.readOnly()) {
            return Objects.requireNonNull(codec.read(existing != null && claim(existing) ? existing : null, in));
        }
        // A read-only object may be one of the game's constants, so it is kept as it is or replaced.
        Object restored = Objects.requireNonNull(codec.read(spares.remove(component), in));
        if (hash(codec, restored) != hash(codec, existing)) return restored;
        spares.put(component, restored);
        return existing;
    }

    private long hash(Codec<Object> codec, Object object) {
        scratch.clear();
        codec.write(object, scratch);
        return scratch.hash(0);
    }
}

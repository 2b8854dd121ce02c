package dev.basalt.ecs.internal.codec;

import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** How a set or map orders its keys, which a copy must keep. */
enum KeyOrder {
    INSERTION,
    SORTED,
    /** The order depends on history and identity hashes, so the keys are written sorted. */
    HASHED;

    private static final KeyOrder[] ALL = values();

    static KeyOrder of(Object container) {
        if (container instanceof SortedSet<?> || container instanceof SortedMap<?, ?>) return SORTED;
        if (container instanceof EnumSet<?> || container instanceof EnumMap<?, ?>) return SORTED;
        if (container instanceof LinkedHashSet<?> || container instanceof LinkedHashMap<?, ?>) return INSERTION;
        return container instanceof Set<?> || container instanceof Map<?, ?> ? HASHED : INSERTION;
    }

    static KeyOrder read(StateBuffer in) {
        return ALL[in.getInt()];
    }

    /** Writes this order and the container's comparator, and returns the keys in the order to write them in. */
    <K> Collection<K> write(Object container, Collection<K> keys, StateBuffer out) {
        out.putInt(ordinal());
        out.putInt(keys.size());
        if (this == SORTED) out.putReference(comparatorOf(container));
        if (this != HASHED || keys.size() < 2) return keys;
        List<K> sorted = new ArrayList<>(keys);
        try {
            sorted.sort(null);
        } catch (ClassCastException | NullPointerException e) {
            throw new IllegalStateException(
                    "A " + container.getClass().getSimpleName() + " whose keys are not Comparable"
                            + " has no repeatable order. Use a LinkedHashMap or a LinkedHashSet.",
                    e);
        }
        return sorted;
    }

    @SuppressWarnings("unchecked") // It was written from a container of the same keys.
    <K> @Nullable Comparator<K> readComparator(StateBuffer in) {
        return this == SORTED ? (Comparator<K>) in.getReference() : null;
    }

    private static @Nullable Object comparatorOf(Object container) {
        if (container instanceof SortedSet<?> set) return set.comparator();
        return container instanceof SortedMap<?, ?> map ? map.comparator() : null;
    }
}

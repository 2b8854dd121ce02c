package dev.basalt.save.internal.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes the collections and maps that keep the order which a stored one had. */
final class Containers {
    private Containers() {}

    static Tree.Hint orderOf(@Nullable Object container) {
        if (container instanceof SortedSet<?>
                || container instanceof SortedMap<?, ?>
                || container instanceof EnumSet<?>
                || container instanceof EnumMap<?, ?>) {
            return Tree.Hint.SORTED;
        }
        if (container instanceof LinkedHashSet<?> || container instanceof LinkedHashMap<?, ?>) return Tree.Hint.NONE;
        return container instanceof Set<?> || container instanceof Map<?, ?> ? Tree.Hint.HASHED : Tree.Hint.NONE;
    }

    @SuppressWarnings("unchecked") // It goes back into a container of the same keys.
    static @Nullable Comparator<Object> comparatorOf(@Nullable Object container) {
        if (container instanceof SortedSet<?> set) return (Comparator<Object>) set.comparator();
        return container instanceof SortedMap<?, ?> map ? (Comparator<Object>) map.comparator() : null;
    }

    static Collection<@Nullable Object> collection(Class<?> declared, Tree.Hint order, @Nullable Object template) {
        if (declared.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        if (Deque.class.isAssignableFrom(declared)) return new ArrayDeque<>();
        if (SortedSet.class.isAssignableFrom(declared) || (declared == Set.class && order == Tree.Hint.SORTED)) {
            return new TreeSet<>(comparatorOf(template));
        }
        return order == Tree.Hint.HASHED && declared != LinkedHashSet.class ? new HashSet<>() : new LinkedHashSet<>();
    }

    static Map<@Nullable Object, @Nullable Object> map(Class<?> declared, Tree.Hint order, @Nullable Object template) {
        if (SortedMap.class.isAssignableFrom(declared) || (declared == Map.class && order == Tree.Hint.SORTED)) {
            return new TreeMap<>(comparatorOf(template));
        }
        return order == Tree.Hint.HASHED && declared != LinkedHashMap.class ? new HashMap<>() : new LinkedHashMap<>();
    }

    /** Returns the keys in an order that is the same in every run. */
    static List<@Nullable Object> inOrder(Collection<?> keys, Tree.Hint order) {
        List<@Nullable Object> ordered = new ArrayList<>(keys);
        if (order == Tree.Hint.HASHED && ordered.stream().allMatch(Comparable.class::isInstance)) ordered.sort(null);
        return ordered;
    }
}

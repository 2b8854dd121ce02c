package dev.basalt.ecs.internal.codec;

import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Copies a list, set or deque. */
public final class CollectionCodec<E, C extends Collection<E>> extends Codec<C> {
    private final Class<?> declared;
    private final Codec<E> element;

    public CollectionCodec(Class<?> declared, Codec<E> element) {
        this.declared = declared;
        this.element = element;
    }

    @Override
    protected void encode(C items, StateBuffer out) {
        for (E item : KeyOrder.of(items).write(items, items, out)) element.write(item, out);
    }

    @Override
    @SuppressWarnings("unchecked") // The processor admits only the types that create() can give.
    protected C decode(@Nullable C reuse, StateBuffer in) {
        KeyOrder order = KeyOrder.read(in);
        int size = in.getInt();
        Comparator<E> comparator = order.readComparator(in);
        Collection<E> items = create(order, comparator);
        for (int i = 0; i < size; i++) items.add(element.read(null, in));
        if (reuse == null) return (C) items;
        try {
            reuse.clear();
            reuse.addAll(items);
            return reuse;
        } catch (UnsupportedOperationException unmodifiable) {
            return sameItems(reuse, items) ? reuse : (C) items;
        }
    }

    private boolean sameItems(Collection<E> some, Collection<E> others) {
        if (some instanceof Set<E>) return some.size() == others.size() && some.containsAll(others);
        return new ArrayList<>(some).equals(new ArrayList<>(others));
    }

    private Collection<E> create(KeyOrder order, @Nullable Comparator<E> comparator) {
        if (List.class.isAssignableFrom(declared)) return new ArrayList<>();
        if (Deque.class.isAssignableFrom(declared)) return new ArrayDeque<>();
        return switch (order) {
            case INSERTION -> new LinkedHashSet<>();
            case SORTED -> new TreeSet<>(comparator);
            case HASHED -> new HashSet<>();
        };
    }
}

package dev.basalt.ecs.internal.codec;

import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies a map. */
public final class MapCodec<K, V, M extends Map<K, V>> extends Codec<M> {
    private final Codec<K> keys;
    private final Codec<V> values;

    public MapCodec(Codec<K> keys, Codec<V> values) {
        this.keys = keys;
        this.values = values;
    }

    @Override
    protected void encode(M map, StateBuffer out) {
        KeyOrder order = KeyOrder.of(map);
        Collection<K> ordered = order.write(map, map.keySet(), out);
        for (K key : ordered) keys.write(key, out);
        // A look-up would reorder a LinkedHashMap that is in access order.
        if (order == KeyOrder.HASHED) {
            for (K key : ordered) values.write(map.get(key), out);
        } else {
            for (V value : map.values()) values.write(value, out);
        }
    }

    @Override
    @SuppressWarnings("unchecked") // The processor admits only the types that are created here.
    protected M decode(@Nullable M reuse, StateBuffer in) {
        KeyOrder order = KeyOrder.read(in);
        int size = in.getInt();
        Comparator<K> comparator = order.readComparator(in);
        Map<K, V> map = switch (order) {
            case INSERTION -> new LinkedHashMap<>();
            case SORTED -> new TreeMap<>(comparator);
            case HASHED -> new HashMap<>();
        };
        List<K> ordered = new ArrayList<>(size);
        for (int i = 0; i < size; i++) ordered.add(keys.read(null, in));
        for (K key : ordered) map.put(key, values.read(null, in));
        if (reuse == null) return (M) map;
        try {
            reuse.clear();
            reuse.putAll(map);
            return reuse;
        } catch (UnsupportedOperationException unmodifiable) {
            return reuse.equals(map) ? reuse : (M) map;
        }
    }
}

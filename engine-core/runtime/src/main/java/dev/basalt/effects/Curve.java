package dev.basalt.effects;

import java.util.ArrayList;
import java.util.List;

/**
 * A value that changes over a particle's life, from 0 at its birth to 1 at its death, in straight lines between keys.
 *
 * <pre>{@code
 * Curve<Float> size = Curve.from(0f).to(0.1f, 0.5f).to(1, 0f);
 * Curve<Color> color = Curve.of(Color.YELLOW, Color.RED, Color.TRANSPARENT);
 * }</pre>
 *
 * @param keys from one to {@link #MAX_KEYS}, in order of time; the first and last hold before and after
 * @param <T> {@link Float} or {@link dev.basalt.asset.Color}
 */
public record Curve<T>(List<Curve.Key<T>> keys) {
    /** The most keys that a curve may have. */
    public static final int MAX_KEYS = 8;

    /** A value at a share of the life. */
    public record Key<T>(float time, T value) {}

    /** Checks the keys. */
    public Curve {
        keys = List.copyOf(keys);
        if (keys.isEmpty() || keys.size() > MAX_KEYS) {
            throw new IllegalArgumentException("A curve has from 1 to " + MAX_KEYS + " keys, not " + keys.size());
        }
        float earliest = 0;
        for (Key<T> key : keys) {
            Checks.between("The time of a curve's next key", key.time(), earliest, 1);
            earliest = key.time();
        }
    }

    /** Returns a curve through evenly spaced values. One value makes a constant. */
    @SafeVarargs
    public static <T> Curve<T> of(T... values) {
        List<Key<T>> keys = new ArrayList<>();
        for (T value : values) keys.add(new Key<>(keys.size() / (float) Math.max(1, values.length - 1), value));
        return new Curve<>(keys);
    }

    /** Returns a curve that starts at a value, to be continued with {@link #to}. */
    public static <T> Curve<T> from(T value) {
        return of(value);
    }

    /** Returns this curve with one more key. Two keys at one time make a step. */
    public Curve<T> to(float time, T value) {
        List<Key<T>> longer = new ArrayList<>(keys);
        longer.add(new Key<>(time, value));
        return new Curve<>(longer);
    }
}

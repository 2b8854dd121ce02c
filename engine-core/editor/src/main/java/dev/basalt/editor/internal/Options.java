package dev.basalt.editor.internal;

import dev.basalt.math.Maths;
import java.util.Map;
import java.util.TreeMap;

/** The panels' small choices, such as the snapping steps, which the layout file remembers. */
public final class Options {
    /** A number within limits. As a switch it is 0 or 1. */
    public static final class Option {
        private final float least;
        private final float most;
        private float value;

        private Option(float value, float least, float most) {
            this.value = value;
            this.least = least;
            this.most = most;
        }

        public float get() {
            return value;
        }

        public void set(float wanted) {
            if (!Float.isNaN(wanted)) value = Maths.clamp(wanted, least, most);
        }

        public boolean isOn() {
            return value != 0;
        }

        public void toggle() {
            set(isOn() ? 0 : 1);
        }
    }

    private final Map<String, Option> byName = new TreeMap<>();

    public Option number(String name, float initial, float least, float most) {
        return byName.computeIfAbsent(name, unused -> new Option(initial, least, most));
    }

    public Option flag(String name, boolean initial) {
        return number(name, initial ? 1 : 0, 0, 1);
    }

    public Map<String, Float> values() {
        Map<String, Float> values = new TreeMap<>();
        byName.forEach((name, option) -> values.put(name, option.value));
        return values;
    }

    public void load(Map<String, Float> values) {
        byName.forEach((name, option) -> option.set(values.getOrDefault(name, option.value)));
    }
}

package dev.basalt.input;

import java.util.List;
import java.util.Objects;

/** The bindings that are built from others. */
final class Composite {
    private Composite() {}

    record Pair(Binding low, Binding high) implements Binding {
        Pair {
            Objects.requireNonNull(low, "negative");
            Objects.requireNonNull(high, "positive");
        }

        @Override
        public String toString() {
            return text();
        }
    }

    record Chord(Binding modifier, Binding inner) implements Binding {
        Chord {
            Objects.requireNonNull(modifier, "modifier");
        }

        @Override
        public String toString() {
            return text();
        }
    }

    record Scaled(Binding inner, float factor) implements Binding {
        Scaled {
            factor = finite(factor, "factor");
        }

        @Override
        public String toString() {
            return text();
        }
    }

    record Rate(Binding inner, float rate) implements Binding {
        Rate {
            rate = finite(rate, "rate");
            if (isMotion(inner)) {
                throw new IllegalArgumentException(
                        inner.text() + " is a motion already; scale it with times instead of perSecond");
            }
        }

        @Override
        public String toString() {
            return text();
        }
    }

    record Half(Binding inner, boolean upper) implements Binding {
        @Override
        public String toString() {
            return text();
        }
    }

    static boolean isMotion(Binding binding) {
        if (binding instanceof Control) return binding instanceof MouseAxis;
        if (binding instanceof Pair pair) return isMotion(pair.low()) || isMotion(pair.high());
        return binding instanceof Rate || isMotion(inner(binding));
    }

    static void collect(Binding binding, List<Control> controls) {
        if (binding instanceof Control control) {
            controls.add(control);
        } else if (binding instanceof Pair pair) {
            collect(pair.low(), controls);
            collect(pair.high(), controls);
        } else {
            if (binding instanceof Chord chord) collect(chord.modifier(), controls);
            collect(inner(binding), controls);
        }
    }

    /** The binding that a chord, scale, rate or half wraps. */
    static Binding inner(Binding binding) {
        if (binding instanceof Chord chord) return chord.inner();
        if (binding instanceof Scaled scaled) return scaled.inner();
        if (binding instanceof Rate rate) return rate.inner();
        return ((Half) binding).inner();
    }

    private static float finite(float value, String name) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("A binding's " + name + " must be finite, but is " + value);
        }
        return value + 0f; // Turns -0 into 0, which is all that the text form can say.
    }
}

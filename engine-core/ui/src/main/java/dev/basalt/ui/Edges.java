package dev.basalt.ui;

/** A length for each side. Start is the left, unless mirrored. */
record Edges(float top, float end, float bottom, float start) {
    static final Edges NONE = new Edges(0, 0, 0, 0);

    Edges {
        if (!Float.isFinite(top + end + bottom + start)) throw new IllegalArgumentException("An edge must be finite");
    }

    static float length(String what, float value) {
        if (value >= 0 && Float.isFinite(value)) return value;
        throw new IllegalArgumentException("A " + what + " must be 0 or more, not " + value);
    }

    float left(boolean mirrored) {
        return mirrored ? end : start;
    }

    float across() {
        return start + end;
    }

    float down() {
        return top + bottom;
    }
}

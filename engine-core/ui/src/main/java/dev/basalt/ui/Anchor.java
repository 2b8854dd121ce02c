package dev.basalt.ui;

/** A corner, an edge or the middle of a parent. Start is the left, unless the language runs from right to left. */
public enum Anchor {
    TOP_START(0, 0),
    TOP(0.5f, 0),
    TOP_END(1, 0),
    START(0, 0.5f),
    CENTER(0.5f, 0.5f),
    END(1, 0.5f),
    BOTTOM_START(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_END(1, 1);

    final float across;
    final float down;

    Anchor(float across, float down) {
        this.across = across;
        this.down = down;
    }
}

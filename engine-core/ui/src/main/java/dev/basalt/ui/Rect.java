package dev.basalt.ui;

/** A rectangle in window pixels, from the top left. */
public record Rect(float x, float y, float width, float height) {
    /** Returns the x of its middle. */
    public float centerX() {
        return x + width / 2;
    }

    /** Returns the y of its middle. */
    public float centerY() {
        return y + height / 2;
    }
}

package dev.basalt.sprite;

/** A rectangle of whole pixels, with its origin at the top left and y running down. */
public record PixelRect(int x, int y, int width, int height) {
    /** Returns whether it covers no pixel. */
    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }
}

package dev.basalt.ui;

/** The part of the window that the UI covers, and how its units map to pixels. */
final class Viewport {
    /** Pixels to a unit. */
    float scale = 1;
    /** Places to a unit that an edge may lie on: every pixel, or over a canvas every unit. */
    float grid = 1;

    float width;
    float height;
    private float left;
    private float top;

    /** Returns whether the layout must change. */
    boolean set(float leftPixels, float topPixels, float across, float down, float pixelsPerUnit, float places) {
        boolean changed = across != width || down != height || pixelsPerUnit != scale || places != grid;
        left = leftPixels;
        top = topPixels;
        width = across;
        height = down;
        scale = pixelsPerUnit;
        grid = places;
        return changed;
    }

    float pixelX(float x) {
        return left + x * scale;
    }

    float pixelY(float y) {
        return top + y * scale;
    }

    float unitX(float pixel) {
        return (pixel - left) / scale;
    }

    float unitY(float pixel) {
        return (pixel - top) / scale;
    }

    float snap(float units) {
        return Math.round(units * grid) / grid;
    }
}

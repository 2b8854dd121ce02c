package dev.basalt.ui;

import dev.basalt.graphics.internal.shared.Overlay;

/**
 * Draws a box as outlines, one inside another, joined by strips. Each edge fades over a strip one pixel wide, which
 * smooths the corners and leaves the straight sides sharp, since they lie on pixel edges.
 */
final class RoundedBox {
    private static final int RGB = 0xffffff;
    private static final int MAX_STEPS = 12;

    private final Overlay overlay;
    private float left;
    private float top;
    private float right;
    private float bottom;
    private float radius;
    /** Segments to a corner. */
    private int steps;

    RoundedBox(Overlay overlay) {
        this.overlay = overlay;
    }

    RoundedBox at(int x0, int y0, int x1, int y1, float corners) {
        left = x0;
        top = y0;
        right = x1;
        bottom = y1;
        radius = Math.min(corners, Math.min(right - left, bottom - top) / 2);
        steps = Math.min(MAX_STEPS, (int) Math.ceil(1.5 * Math.sqrt(radius)));
        return this;
    }

    void draw(int fill, int borderPixels, int border) {
        float fade = steps == 0 ? 0 : 0.5f, half = Math.min(right - left, bottom - top) / 2;
        boolean filled = fill >>> 24 != 0;
        int inner = filled ? fill : border & RGB, edge = borderPixels > 0 ? border : fill;
        int ring = outline(fade, edge);
        if (fade > 0) strip(outline(-fade, edge & RGB), ring);
        if (borderPixels > 0) {
            int borderEnd = outline(Math.min(half, borderPixels - fade), border);
            strip(ring, borderEnd);
            ring = outline(Math.min(half, borderPixels + fade), inner);
            strip(borderEnd, ring);
        }
        for (int i = 2; filled && i < points(); i++) overlay.triangle(ring, ring + i - 1, ring + i);
    }

    private int points() {
        return 4 * (steps + 1);
    }

    /** Adds the vertices of the outline that lies some way inside the edge, clockwise, and returns the first. */
    private int outline(float inset, int color) {
        int first = overlay.vertexCount();
        float bend = steps == 0 ? 0 : Math.max(0, radius - inset), reach = inset + bend;
        for (int corner = 0; corner < 4; corner++) {
            float x = corner == 0 || corner == 3 ? right - reach : left + reach;
            float y = corner < 2 ? bottom - reach : top + reach;
            for (int step = 0; step <= steps; step++) {
                double angle = Math.PI / 2 * (corner + (double) step / Math.max(1, steps));
                overlay.vertex(
                        x + bend * (float) Math.cos(angle),
                        y + bend * (float) Math.sin(angle),
                        Overlay.PLAIN,
                        0,
                        color);
            }
        }
        return first;
    }

    private void strip(int outer, int inner) {
        for (int i = 0; i < points(); i++) {
            int next = (i + 1) % points();
            overlay.triangle(outer + i, outer + next, inner + next);
            overlay.triangle(outer + i, inner + next, inner + i);
        }
    }
}

package dev.basalt.camera;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Resource;
import java.util.Objects;

/**
 * A virtual resolution: the world is drawn at this size, and then scaled into the middle of the window. It is off until
 * it is given a size. While it is on, the screen positions of cameras are in its pixels.
 *
 * <pre>{@code
 * world.resource(Canvas.class).size(320, 180);
 * }</pre>
 *
 * <p>A canvas has no anti-aliasing or render scale. Tone mapping, bloom, ambient occlusion and screen-space reflections
 * are off unless the graphics settings name them, so that an artist's colours reach the screen exactly.
 */
@Resource(local = true)
public final class Canvas {
    private static final int MAX_SIDE = 4096;

    /** How a canvas grows to the window. Both keep its shape, and leave bars around it. */
    public enum Scaling {
        /** By the largest whole number that fits, so that each pixel is an exact block. A smaller window crops it. */
        WHOLE,
        /** As far as it fits. Only the window's pixels that lie across two of the canvas's are blended. */
        FIT
    }

    private int width;
    private int height;
    private Scaling scaling = Scaling.WHOLE;
    private Color bars = Color.BLACK;
    private int windowWidth = 1280;
    private int windowHeight = 720;

    /** Makes one that is off. */
    public Canvas() {}

    /** Switches it on, with a size in pixels. */
    public Canvas size(int pixelsAcross, int pixelsDown) {
        if (Math.min(pixelsAcross, pixelsDown) < 1 || Math.max(pixelsAcross, pixelsDown) > MAX_SIDE) {
            throw new IllegalArgumentException("A canvas's sides must be from 1 to " + MAX_SIDE + " pixels, not "
                    + pixelsAcross + "x" + pixelsDown);
        }
        width = pixelsAcross;
        height = pixelsDown;
        return this;
    }

    /** Goes back to drawing at the window's size. */
    public Canvas off() {
        width = 0;
        height = 0;
        return this;
    }

    /** Returns whether it has a size of its own. */
    public boolean isOn() {
        return width > 0;
    }

    /** Returns its width, or the window's if it is off. */
    public int width() {
        return isOn() ? width : windowWidth;
    }

    /** Returns its height, or the window's if it is off. */
    public int height() {
        return isOn() ? height : windowHeight;
    }

    /** Returns how it grows; {@link Scaling#WHOLE} at first. */
    public Scaling scaling() {
        return scaling;
    }

    /** Sets how it grows. */
    public Canvas scaling(Scaling other) {
        scaling = Objects.requireNonNull(other, "scaling");
        return this;
    }

    /** Returns the colour around it; black at first. */
    public Color bars() {
        return bars;
    }

    /** Sets the colour around it. */
    public Canvas bars(Color color) {
        bars = Objects.requireNonNull(color, "bars");
        return this;
    }

    /** Returns how many of the window's pixels lie along one of its own. */
    public float scale() {
        if (scaling == Scaling.FIT) return Math.min((float) windowWidth / width(), (float) windowHeight / height());
        return Math.max(1, Math.min(windowWidth / width(), windowHeight / height()));
    }

    /** Returns the column of the window at which it begins. */
    public int left() {
        return Math.floorDiv(windowWidth - Math.round(width() * scale()), 2);
    }

    /** Returns the row of the window at which it begins. */
    public int top() {
        return Math.floorDiv(windowHeight - Math.round(height() * scale()), 2);
    }

    /** Turns a window position, such as the cursor's, into canvas pixels. In a bar it is below 0 or beyond the width. */
    public float toCanvasX(float windowX) {
        return (windowX - left()) / scale();
    }

    /** Turns a window position into canvas pixels from the top. */
    public float toCanvasY(float windowY) {
        return (windowY - top()) / scale();
    }

    /** Turns canvas pixels from the left, such as {@link ActiveCamera#worldToScreen} gives, into a window position. */
    public float toWindowX(float canvasX) {
        return left() + canvasX * scale();
    }

    /** Turns canvas pixels from the top into a window position. */
    public float toWindowY(float canvasY) {
        return top() + canvasY * scale();
    }

    /** Returns the width of the window that it is shown in. */
    public int windowWidth() {
        return windowWidth;
    }

    /** Returns the height of the window that it is shown in. */
    public int windowHeight() {
        return windowHeight;
    }

    /** Takes the window's size in pixels. The engine calls this every frame; an empty size changes nothing. */
    public Canvas showIn(int framebufferWidth, int framebufferHeight) {
        if (framebufferWidth > 0 && framebufferHeight > 0) {
            windowWidth = framebufferWidth;
            windowHeight = framebufferHeight;
        }
        return this;
    }
}

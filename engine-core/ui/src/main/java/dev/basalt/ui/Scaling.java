package dev.basalt.ui;

import dev.basalt.camera.Canvas;
import dev.basalt.ecs.World;
import dev.basalt.window.Window;

/** How large the UI's unit is. Outline text is drawn at the window's own resolution whichever is chosen. */
public final class Scaling {
    /** A unit is a pixel of the {@link Canvas}, and the UI lies on its grid and inside its bars. */
    public static final Scaling CANVAS = new Scaling(0, 0, 0);

    private final float zoom;
    private final float width;
    private final float height;

    private Scaling(float zoom, float width, float height) {
        this.zoom = zoom;
        this.width = width;
        this.height = height;
    }

    /** A unit is a pixel times the display's scale, times a zoom that the player may choose. */
    public static Scaling display(float zoom) {
        if (!(zoom >= 0.1f && zoom <= 100)) {
            throw new IllegalArgumentException("A zoom is from 0.1 to 100, not " + zoom);
        }
        return new Scaling(zoom, 0, 0);
    }

    /** The UI grows and shrinks with the window, so that a design of this size always just fits. */
    public static Scaling fit(float width, float height) {
        if (!(width >= 1 && height >= 1 && Float.isFinite(width + height))) {
            throw new IllegalArgumentException("A design must be at least 1 by 1, not " + width + " by " + height);
        }
        return new Scaling(0, width, height);
    }

    /** Returns whether the layout must change. */
    boolean apply(World world, Viewport view) {
        Window window = world.resource(Window.class);
        if (window.minimized()) return false;
        if (this == CANVAS) {
            // The canvas learns of a new size only later in the frame, after the input.
            Canvas canvas = world.resource(Canvas.class).showIn(window.framebufferWidth(), window.framebufferHeight());
            return view.set(canvas.left(), canvas.top(), canvas.width(), canvas.height(), canvas.scale(), 1);
        }
        float across = window.framebufferWidth(), down = window.framebufferHeight();
        float scale = width > 0 ? Math.min(across / width, down / height) : zoom * window.contentScale();
        return view.set(0, 0, across / scale, down / scale, scale, scale);
    }
}

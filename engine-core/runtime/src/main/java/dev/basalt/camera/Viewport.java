package dev.basalt.camera;

import dev.basalt.ecs.Component;

/**
 * Shows its camera in a part of the picture, over the main camera's view if there is one. Every enabled camera with a
 * viewport is drawn, the highest priority on top. All four numbers are shares of the picture, from its top left corner.
 *
 * <pre>{@code
 * world.spawn(Camera.perspective(), new Viewport(0, 0, 0.5f, 1), new Parent(firstPlayer));
 * world.spawn(Camera.perspective(), new Viewport(0.5f, 0, 0.5f, 1), new Parent(secondPlayer));
 * }</pre>
 */
@Component(value = "basalt.viewport", requires = Camera.class)
public record Viewport(float x, float y, float width, float height) {
    /** Thirds and tenths need not add up to exactly 1. */
    private static final float LIMIT = 1.0001f;

    /** Checks that it lies inside the picture. */
    public Viewport {
        if (!(x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= LIMIT && y + height <= LIMIT)) {
            throw new IllegalArgumentException("A viewport is given in shares of the picture, from 0 to 1, and must lie"
                    + " inside it, but is " + width + " by " + height + " at " + x + ", " + y);
        }
    }

    /** Covers the whole picture. */
    public Viewport() {
        this(0, 0, 1, 1);
    }
}

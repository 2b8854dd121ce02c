package dev.basalt.sprite.spi;

import dev.basalt.ecs.Resource;
import dev.basalt.graphics.spi.Quad;
import dev.basalt.graphics.spi.Quads;
import dev.basalt.sprite.Facing;
import org.joml.Matrix4x3fc;

/**
 * Draws rectangles that face the camera, snap and sort as sprites do, in the culling stage. Positions are in pixels of
 * art from the anchor, with y down. A system that takes this must also take {@link Quads}, which it fills.
 */
@Resource(local = true)
public interface Brush {
    /** Sets the anchor, and returns the quad whose texture, colour, lighting and order each {@link #draw} uses. */
    Quad place(Matrix4x3fc transform, Facing facing);

    /** Returns whether any view may show something of a rectangle, or of its shadow. */
    boolean sees(float left, float top, float width, float height);

    /** Adds the quad's texels in a rectangle. */
    void draw(float left, float top, float width, float height);
}

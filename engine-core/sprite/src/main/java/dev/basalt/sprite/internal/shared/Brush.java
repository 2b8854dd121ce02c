package dev.basalt.sprite.internal.shared;

import dev.basalt.ecs.Resource;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.Lit;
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

    /** Lights a quad as its entity's {@link Lit} says. */
    static void light(Quad quad, Lit.Lighting lit) {
        quad.lit = true;
        quad.brightness = lit.brightness();
        quad.glow = lit.glow();
        quad.translucency = lit.translucency();
        quad.shadowDarkness = lit.shadowDarkness();
        quad.shadowSoftness = lit.shadowSoftness();
        quad.receivesShadows = lit.receivesShadows();
    }
}

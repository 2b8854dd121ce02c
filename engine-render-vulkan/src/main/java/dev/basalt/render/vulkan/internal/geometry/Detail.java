package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.graphics.Feature;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How large things look to a camera. Its shadows use the same measure, so that a mesh casts them with the very triangles
 * that receive them. cull.glsl has the same rules.
 */
final class Detail {
    /** Of the tolerance: an instance with a smaller radius is left out. */
    private static final float LEAST_RADIUS = 0.3f;

    /** The same for casting a shadow. */
    private static final float LEAST_CASTER_RADIUS = 1.5f;

    private static final float NEAREST = 1e-3f;

    final Vector3f eye = new Vector3f();
    final Vector3f forward = new Vector3f();
    boolean perspective;

    /** Pixels for each metre, at a distance of one metre. */
    float focalLength;

    /** The pixels by which a level of detail may stray; 0 for full detail. */
    float tolerance;

    void set(View view, float allowed) {
        ViewShape shape = view.shape();
        eye.set(view.camera().position());
        forward.set(view.camera().forward());
        perspective = view.perspective();
        // Accumulated frames resolve the picture's own pixels.
        focalLength = Math.abs(view.camera().projection().m11())
                / 2
                * (shape.temporal() ? shape.height() : shape.renderHeight());
        tolerance = shape.has(Feature.LEVELS_OF_DETAIL) ? allowed : 0;
    }

    float leastRadius(boolean caster) {
        return (caster ? LEAST_CASTER_RADIUS : LEAST_RADIUS) * tolerance;
    }

    float pixelsPerMeter(float distance) {
        return perspective ? focalLength / Math.max(distance, NEAREST) : focalLength;
    }

    /** At the nearest point of a box. */
    float pixelsPerMeter(Vector3fc min, Vector3fc max) {
        return pixelsPerMeter(Vector3f.length(
                Math.max(0, Math.max(min.x() - eye.x, eye.x - max.x())),
                Math.max(0, Math.max(min.y() - eye.y, eye.y - max.y())),
                Math.max(0, Math.max(min.z() - eye.z, eye.z - max.z()))));
    }

    /** The coarsest level that strays too little to see, where one of the mesh's units covers so many pixels. */
    int level(Drawable drawable, float pixels) {
        int level = coarsest(drawable);
        while (level > 0 && drawable.error(level) * pixels > tolerance) level--;
        return level;
    }

    int coarsest(Drawable drawable) {
        return tolerance == 0 || drawable.levels == null ? 0 : drawable.levels.coarsest();
    }
}

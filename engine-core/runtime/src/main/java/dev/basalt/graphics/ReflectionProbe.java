package dev.basalt.graphics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Pictures the world from its entity's position, and lights what is inside a box with that picture in place of the sky.
 * Reflections are projected onto the box, so they are exact where it fits a room's walls. The picture is taken again
 * when the probe or the sky changes.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 1.5f, 0), ReflectionProbe.box(8, 3, 6));
 * }</pre>
 *
 * @param size the box in metres, around the entity, which turns and scales it
 * @param blend the metres beyond the box over which it fades out
 * @param live whether the picture is taken over and over, a sixth in each frame, so that it shows what moves
 */
@Component(value = "basalt.reflectionProbe", requires = Transform.class)
public record ReflectionProbe(
        @Checked(min = 1e-3f) Vector3fc size,
        @Checked(min = 0) float blend,
        boolean live) {
    /** A cube of 10 metres. */
    public ReflectionProbe() {
        this(new Vector3f(10), 0.5f, false);
    }

    /** A probe for a box, which fades out within half a metre of it. */
    public static ReflectionProbe box(float width, float height, float depth) {
        return new ReflectionProbe(new Vector3f(width, height, depth), 0.5f, false);
    }

    /** This probe fading out over another distance. */
    public ReflectionProbe blend(float metres) {
        return new ReflectionProbe(size, metres, live);
    }

    /** This probe with its picture taken over and over, or only when needed. */
    public ReflectionProbe live(boolean on) {
        return new ReflectionProbe(size, blend, on);
    }
}

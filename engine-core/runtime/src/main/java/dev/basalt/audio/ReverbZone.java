package dev.basalt.audio;

import dev.basalt.audio.internal.Require;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes sounds ring when they or the listener are inside a space about its entity. The space is a box grown by a
 * radius. The transform places and turns it, but does not scale it. Where zones overlap, the smaller is heard.
 *
 * @param size the box's full sizes in metres
 * @param blend the distance outside over which the reverb fades
 */
@Component(value = "basalt.reverb-zone", requires = Transform.class)
public record ReverbZone(
        Reverb reverb,
        @Checked(min = 0) Vector3fc size,
        @Checked(min = 0) float radius,
        @Checked(min = 0) float blend) {
    /** Creates a room 5 m in radius. */
    public ReverbZone() {
        this(Reverb.ROOM, new Vector3f(), 5, 1);
    }

    /** Returns a ball that fades over 1 m. */
    public static ReverbZone sphere(float radius, Reverb reverb) {
        return new ReverbZone(reverb, new Vector3f(), Require.notNegative("A zone's radius", radius), 1);
    }

    /** Returns a box with these full sizes that fades over 1 m. */
    public static ReverbZone box(float width, float height, float depth, Reverb reverb) {
        var size = new Vector3f(
                Require.notNegative("A zone's width", width),
                Require.notNegative("A zone's height", height),
                Require.notNegative("A zone's depth", depth));
        return new ReverbZone(reverb, size, 0, 1);
    }

    /** Returns a copy that fades over so many metres. */
    public ReverbZone blend(float metres) {
        return new ReverbZone(reverb, size, radius, Require.notNegative("A zone's blend", metres));
    }
}

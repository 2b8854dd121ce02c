package dev.basalt.timing;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Read;
import dev.basalt.timing.internal.FloatFields;
import dev.basalt.timing.internal.Ticks;
import dev.basalt.timing.internal.TweenProgress;
import dev.basalt.transform.Transform;
import java.util.Objects;
import org.joml.Quaternionfc;

/**
 * Moves a float, vector, colour or rotation in any record component from its present value to another.
 *
 * <pre>{@code
 * world.insert(door, Tween.moveBy(0, 3, 0).over(2).ease(Ease.OUT_BOUNCE));
 * world.spawn(Tween.of(Mesh.class, "tint.a", 0).over(2).on(door)); // a second one at the same time
 * }</pre>
 *
 * <p>A tween is an immutable component. It is removed when it ends or its target loses the component, and its entity is
 * despawned if that leaves it empty. Remove or replace it to stop early. It rests while its target is disabled.
 */
@Read
@Component(value = "basalt.tween", requires = TweenProgress.class)
public final class Tween {
    @EntityRef
    long target = Entities.NONE;

    String component = "";
    String field = "";
    float[] values = {};
    boolean relative;
    float seconds = 1;
    Ease ease = Ease.IN_OUT_QUAD;
    /** Negative for no end. */
    int times = 1;

    boolean backAndForth;

    Tween() {}

    /**
     * Returns a tween that takes a second, with {@link Ease#IN_OUT_QUAD}.
     *
     * @param field a path such as {@code "scale"} or {@code "scale.x"}, which leads to at most four floats
     * @param values where each of them ends
     */
    public static Tween of(Class<?> component, String field, float... values) {
        FloatFields.find(component, field, values.length);
        Tween tween = new Tween();
        tween.component = component.getAnnotation(Component.class).value();
        tween.field = field;
        tween.values = values.clone();
        for (float value : values) {
            if (!Float.isFinite(value)) throw new IllegalArgumentException("Cannot tween " + field + " to " + value);
        }
        return tween;
    }

    /** Returns a tween of the transform's position. */
    public static Tween moveTo(float x, float y, float z) {
        return of(Transform.class, "position", x, y, z);
    }

    /** Returns a tween of the transform's position by an offset. */
    public static Tween moveBy(float x, float y, float z) {
        return moveTo(x, y, z).relative();
    }

    /** Returns a tween of the transform's rotation, the shorter way round. */
    public static Tween turnTo(Quaternionfc rotation) {
        return of(Transform.class, "rotation", rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** Returns a tween of the transform's scale. */
    public static Tween scaleTo(float scale) {
        return of(Transform.class, "scale", scale, scale, scale);
    }

    /** Returns a copy whose values are added to those at its start. A rotation turns further about its own axes. */
    public Tween relative() {
        Tween copy = copy();
        copy.relative = true;
        return copy;
    }

    /** Returns a copy that takes this long, or with {@link #backAndForth} this long each way. */
    public Tween over(float duration) {
        Tween copy = copy();
        copy.seconds = Ticks.duration(duration, "A tween");
        return copy;
    }

    /** Returns a copy with another curve. */
    public Tween ease(Ease curve) {
        Tween copy = copy();
        copy.ease = Objects.requireNonNull(curve, "A tween needs an Ease");
        return copy;
    }

    /** Returns a copy that changes another entity than the one that it is on. */
    public Tween on(long entity) {
        if (entity == Entities.NONE || Entities.isLocal(entity)) {
            throw new IllegalArgumentException("A tween needs a simulated entity, not " + Entities.describe(entity));
        }
        Tween copy = copy();
        copy.target = entity;
        return copy;
    }

    /** Returns a copy that returns to its start each time that it has arrived. */
    public Tween backAndForth() {
        Tween copy = copy();
        copy.backAndForth = true;
        return copy;
    }

    /** Returns a copy that plays this many times in all, each from the same start. */
    public Tween times(int count) {
        if (count < 1) throw new IllegalArgumentException("A tween plays at least once, not " + count + " times");
        Tween copy = copy();
        copy.times = count;
        return copy;
    }

    /** Returns a copy that plays until it is removed. */
    public Tween forever() {
        Tween copy = copy();
        copy.times = -1;
        return copy;
    }

    /** Returns how many times it goes from one end to the other, or a negative number if it never stops. */
    long legs() {
        return backAndForth ? 2L * times : times;
    }

    private Tween copy() {
        Tween copy = new Tween();
        copy.target = target;
        copy.component = component;
        copy.field = field;
        copy.values = values;
        copy.relative = relative;
        copy.seconds = seconds;
        copy.ease = ease;
        copy.times = times;
        copy.backAndForth = backAndForth;
        return copy;
    }
}

package dev.basalt.graphics.internal.shared;

import dev.basalt.ecs.Resource;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Everything that this frame may draw: a local resource that stays as it is until the next frame's culling. */
@Resource(local = true)
public final class DrawList {
    private final Vector3f toSun = new Vector3f(0, 1, 0);
    private final Vector3f sunlight = new Vector3f();
    private final LineBuffer lines = new LineBuffer();
    private List<? extends @Nullable Look> looks = List.of();
    private @Nullable RestingInstances resting;
    private @Nullable MovingInstances moving;
    private long extractNanos;

    /** The unit direction towards the sun. */
    public Vector3f toSun() {
        return toSun;
    }

    /** The sun's colour times its intensity. */
    public Vector3f sunlight() {
        return sunlight;
    }

    /** The debug lines. */
    public LineBuffer lines() {
        return lines;
    }

    /** The looks by id, with null where an id is free. */
    public List<? extends @Nullable Look> looks() {
        return looks;
    }

    /** The look of an id that some instance has. */
    public Look look(int id) {
        return Objects.requireNonNull(looks.get(id));
    }

    /** The instances that stand still. */
    public RestingInstances resting() {
        return Objects.requireNonNull(resting, "Nothing is drawn when headless");
    }

    /** All other instances. */
    public MovingInstances moving() {
        return Objects.requireNonNull(moving, "Nothing is drawn when headless");
    }

    /** The number of meshes before culling. */
    public int meshCount() {
        return resting().count() + moving().count();
    }

    /** The time that bringing the instances up to date took. */
    public long cullNanos() {
        return extractNanos;
    }

    /** Says, once, where the instances are kept. */
    public void use(List<? extends @Nullable Look> allLooks, RestingInstances still, MovingInstances others) {
        looks = allLooks;
        resting = still;
        moving = others;
    }

    /** Records the time that the list took to make. */
    public void end(long nanos) {
        extractNanos = nanos;
    }
}

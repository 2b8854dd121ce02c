package dev.basalt.physics.internal.query;

import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.physics.Overlaps;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.internal.collision.NarrowPhase;
import dev.basalt.physics.internal.collision.TimeOfImpact;
import dev.basalt.physics.internal.geometry.AabbTree;
import dev.basalt.physics.internal.geometry.Beam;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Sphere;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.LongPredicate;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One thread's means of searching colliders. After a cast it holds the nearest hit. */
public class Searcher {
    public static final int NONE = -1;

    public final Vector3f point = new Vector3f();
    public final Vector3f normal = new Vector3f();
    /** What was hit, or {@link #NONE}. */
    public int slot;

    public int part;
    public float distance;

    protected final Colliders colliders;
    protected final NarrowPhase narrow = new NarrowPhase();
    /** The pose of the collider that is being looked at. */
    protected final Pose other = new Pose();

    /** Room for the offset of a sweep. */
    final Vector3f offset = new Vector3f();

    /** Entities that it does not see until the next filter is set. */
    @Nullable
    LongPredicate skipped;

    private final TimeOfImpact impact = new TimeOfImpact();
    private final Beam beam = new Beam();
    private final Pose start = new Pose();
    private final float[] poses = new float[7];
    private final float[] box = new float[6];
    private final IntArrayList nearby = new IntArrayList();
    private final AabbTree.Target byRay = this::meetRay;
    private final AabbTree.Target byShape = this::meetShape;
    private Geometry moving = new Sphere(1);
    private float clearance;
    private int mask;
    private int layers;
    private long ignored;
    private boolean triggers;

    public Searcher(Colliders colliders) {
        this.colliders = colliders;
    }

    public void filter(QueryFilter filter) {
        filter(filter.mask(), 0, filter.ignored());
        triggers = filter.triggers();
    }

    /** Sees the solid colliders that something in these layers would meet; with no layers, whatever their masks. */
    public void filter(int newMask, int ownLayers, long self) {
        mask = newMask;
        layers = ownLayers;
        ignored = self;
        triggers = false;
        skipped = null;
    }

    protected boolean sees(int candidate) {
        return (colliders.layers(candidate) & mask) != 0
                && (triggers || !colliders.trigger(candidate))
                && (layers == 0 || (colliders.mask(candidate) & layers) != 0)
                && (ignored == Entities.NONE || !colliders.belongsTo(candidate, ignored))
                && (skipped == null || !skipped.test(colliders.entity(candidate)));
    }

    /** Returns whether a shape that is cast from a pose is stopped where it meets the collider at {@link #other}. */
    protected boolean stops(int candidate, Pose from, TimeOfImpact meeting) {
        return true;
    }

    public boolean ray(Vector3fc from, Vector3fc direction, float reach) {
        aim(from, direction, reach);
        walk(byRay);
        if (slot != NONE) point.set(direction).mul(distance).add(from);
        return slot != NONE;
    }

    /** Casts a ray at one collider, as if it had another pose. */
    boolean rayAt(int candidate, float[] pose, Vector3fc from, Vector3fc direction, float reach) {
        aim(from, direction, reach);
        slot = NONE;
        if (!sees(candidate) || !meetRay(candidate, beam, other.set(pose, 0))) return false;
        point.set(direction).mul(distance).add(from);
        return true;
    }

    private void aim(Vector3fc from, Vector3fc direction, float reach) {
        beam.set(
                        from.x(),
                        from.y(),
                        from.z(),
                        direction.x(),
                        direction.y(),
                        direction.z(),
                        Math.min(reach, Float.MAX_VALUE))
                .widen(0, 0, 0);
        distance = reach;
    }

    private boolean meetRay(int candidate, Beam ray) {
        if (!sees(candidate)) return false;
        colliders.pose(candidate, other);
        return meetRay(candidate, ray, other);
    }

    private boolean meetRay(int candidate, Beam ray, Pose pose) {
        if (!ray.cast(colliders.geometry(candidate), pose) || !take(candidate, ray.limit, ray.part)) return false;
        normal.set(ray.normalX, ray.normalY, ray.normalZ);
        return true;
    }

    /** Moves a shape by an offset until it is a gap from something. The distance is then a fraction of the offset. */
    public boolean sweep(Geometry shape, Vector3fc from, Quaternionfc q, Vector3fc offset, float gap) {
        float[] p = poses;
        float unit = 1 / Maths.sqrt(q.lengthSquared());
        p[0] = from.x();
        p[1] = from.y();
        p[2] = from.z();
        p[3] = q.x() * unit;
        p[4] = q.y() * unit;
        p[5] = q.z() * unit;
        p[6] = q.w() * unit;
        moving = shape;
        clearance = gap;
        impact.aim(shape, p, offset.x(), offset.y(), offset.z());
        shape.bounds(start.set(p, 0), box, 0);
        Boxes.grow(box, gap + 1e-3f);
        float x = (box[0] + box[3]) / 2, y = (box[1] + box[4]) / 2, z = (box[2] + box[5]) / 2;
        beam.set(x, y, z, offset.x(), offset.y(), offset.z(), 1).widen(box[3] - x, box[4] - y, box[5] - z);
        distance = 1;
        walk(byShape);
        return slot != NONE;
    }

    private boolean meetShape(int candidate, Beam path) {
        if (!sees(candidate)) return false;
        colliders.pose(candidate, other);
        TimeOfImpact m = impact;
        float limit = Math.min(1, Math.nextUp(distance)),
                t = m.cast(moving, clearance, colliders.geometry(candidate), other, limit);
        if (t >= limit || !stops(candidate, start, m) || !take(candidate, t, m.part)) return false;
        path.limit = t;
        point.set(m.pointX, m.pointY, m.pointZ);
        normal.set(m.normalX, m.normalY, m.normalZ);
        return true;
    }

    private void walk(AabbTree.Target target) {
        slot = NONE;
        for (int i = 0; i < colliders.treeCount(); i++) colliders.tree(i).cast(beam, target);
    }

    private boolean take(int candidate, float at, int candidatePart) {
        if (slot != NONE && at == distance && colliders.entity(candidate) > colliders.entity(slot)) return false;
        slot = candidate;
        distance = at;
        part = candidatePart;
        return true;
    }

    /** Returns the slots of the colliders that it sees near a shape. The list is reused. */
    protected final IntArrayList near(Geometry shape, Pose pose, float margin) {
        shape.bounds(pose, box, 0);
        Boxes.grow(box, margin);
        nearby.clear();
        for (int i = 0; i < colliders.treeCount(); i++) colliders.tree(i).query(box, 0, nearby);
        int kept = 0;
        for (int i = 0; i < nearby.size(); i++) {
            if (sees(nearby.getInt(i))) nearby.set(kept++, nearby.getInt(i));
        }
        nearby.size(kept);
        return nearby;
    }

    void overlap(Geometry shape, Vector3fc at, Quaternionfc q, float unit, Overlaps found) {
        IntArrayList slots = near(
                shape, start.set(at.x(), at.y(), at.z(), q.x() * unit, q.y() * unit, q.z() * unit, q.w() * unit), 0);
        for (int i = 0; i < slots.size(); i++) {
            int candidate = slots.getInt(i);
            colliders.pose(candidate, other);
            if (narrow.overlaps(colliders.geometry(candidate), other, shape, start)) {
                found.add(colliders.entity(candidate));
            }
        }
    }
}

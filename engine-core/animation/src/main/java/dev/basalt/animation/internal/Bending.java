package dev.basalt.animation.internal;

import dev.basalt.animation.Bones;
import dev.basalt.animation.ChainIkView;
import dev.basalt.animation.LookAtView;
import dev.basalt.animation.TwoBoneIkView;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.RowCursor;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Solves chains, then looks, then limbs, so that a spine has turned before the arms on it reach. */
public final class Bending {
    private final World world;
    private final Bones bones;
    private final Query<ChainIkView> chains;
    private final Query<LookAtView> looks;
    private final Query<TwoBoneIkView> limbs;
    private final Query<TransformMut> transforms;
    private final Query<BentMut> bents;
    private final Fabrik fabrik = new Fabrik();
    private final LongArrayList entities = new LongArrayList();
    private final LongArrayList chain = new LongArrayList();
    private final List<Vector3f> points = new ArrayList<>();
    private final Vector3f target = new Vector3f();
    private final Vector3f pole = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf own = new Quaternionf();
    private final Quaternionf kept = new Quaternionf();

    /** Takes the last tick's bending back, where nothing else has posed the bone since. */
    public static final class Undo {
        @Each
        void undo(BentMut bent, TransformMut transform) {
            if (bent.active() && transform.rotation().equals(bent.after())) transform.rotation(bent.before());
            bent.active(false);
        }
    }

    public Bending(World world) {
        this.world = world;
        bones = world.resource(Bones.class);
        chains = world.query(ChainIkView.class).with(Transform.class).without(Limp.class);
        looks = world.query(LookAtView.class).with(Transform.class).without(Limp.class);
        limbs = world.query(TwoBoneIkView.class).with(Transform.class).without(Limp.class);
        transforms = world.query(TransformMut.class).includeDisabled();
        bents = world.query(BentMut.class).includeDisabled();
    }

    public boolean isNeeded() {
        return chains.first() != Entities.NONE || looks.first() != Entities.NONE || limbs.first() != Entities.NONE;
    }

    public void run() {
        for (int i = 0, count = list(chains); i < count; i++) solveChain(entities.getLong(i));
        for (int i = 0, count = list(looks); i < count; i++) look(entities.getLong(i));
        for (int i = 0, count = list(limbs); i < count; i++) solveLimb(entities.getLong(i));
    }

    /** Copies the ids, since a bone's first bending moves it to another table. Parents usually have the lower ones. */
    private int list(Query<? extends RowCursor> query) {
        entities.clear();
        for (RowCursor row : query) entities.add(row.entity());
        LongArrays.unstableSort(entities.elements(), 0, entities.size());
        return entities.size();
    }

    private void look(long entity) {
        LookAtView look = looks.get(entity);
        if (look.weight() == 0) return;
        bones.toLocal(bones.parent(entity), look.getTarget(to))
                .sub(transforms.get(entity).getPosition(from));
        transforms.get(entity).getRotation(own).transform(look.getForward(from));
        rotate(
                entity,
                Arcs.between(from, to, look.maxAngle(), look.weight(), turn).mul(own));
    }

    private void solveChain(long tip) {
        ChainIkView goal = chains.get(tip);
        if (goal.weight() == 0) return;
        int count = collect(tip, goal.bones(), "ChainIk");
        points.get(count).lerp(goal.getTarget(to), goal.weight(), target);
        fabrik.solve(points, count, target, goal.maxBend());
        aimAtPoints(count);
    }

    /** The middle joint goes where the law of cosines puts it, in the plane of the target and the pole. */
    private void solveLimb(long tip) {
        TwoBoneIkView goal = limbs.get(tip);
        if (goal.weight() == 0) return;
        collect(tip, 2, "TwoBoneIk");
        Vector3f top = points.get(0), middle = points.get(1), end = points.get(2);
        float upper = top.distance(middle), lower = middle.distance(end);
        end.lerp(goal.getTarget(to), goal.weight(), target).sub(top);
        if (upper == 0 || lower == 0 || target.lengthSquared() == 0) return;
        float nearest = Maths.sqrt(
                Math.max(1e-10f, upper * upper + lower * lower + 2 * upper * lower * Maths.cos(goal.maxBend())));
        float reach = Math.min(Math.max(target.length(), nearest), upper + lower);
        // The pose's own bend, carried round with the limb.
        Arcs.between(end.sub(top, from), target, Maths.PI, 1, turn).transform(middle.sub(top, pole));
        sideways(pole, target.normalize());
        if (goal.getPole(from).lengthSquared() > 0) {
            Arcs.between(pole, sideways(from, target), Maths.PI, goal.weight(), turn)
                    .transform(pole);
        }
        float along = (reach * reach + upper * upper - lower * lower) / (2 * reach);
        middle.set(top)
                .fma(along, target)
                .fma(Maths.sqrt(Math.max(0, upper * upper - along * along)), sideways(pole, target));
        end.set(top).fma(reach, target);
        bones.getRotation(tip, kept);
        aimAtPoints(2);
        rotate(tip, bones.getRotation(bones.parent(tip), turn).conjugate().mul(kept));
    }

    /** Makes a direction the unit one at a right angle to an axis. */
    private static Vector3f sideways(Vector3f direction, Vector3fc axis) {
        float squared = direction.lengthSquared();
        direction.fma(-direction.dot(axis), axis);
        return (direction.lengthSquared() > 1e-10f * squared ? direction : Arcs.across(axis, direction)).normalize();
    }

    /** Lists a tip and its ancestors, the furthest first, with their places in the world. */
    private int collect(long tip, int count, String kind) {
        chain.clear();
        for (long at = tip; chain.size() <= count; at = bones.parent(at)) {
            if (at == Entities.NONE) break;
            chain.add(0, at);
        }
        if (count < 1 || chain.size() <= count) {
            throw new IllegalStateException("The " + kind + " of entity " + Entities.describe(tip) + " bends " + count
                    + " bones, but needs at least 1 and has " + Math.max(0, chain.size() - 1) + " above it");
        }
        while (points.size() <= count) points.add(new Vector3f());
        for (int i = 0; i <= count; i++) bones.getPosition(chain.getLong(i), points.get(i));
        return count;
    }

    /** Turns each bone of the chain, within its parent's space, so that the next lies towards its point. */
    private void aimAtPoints(int count) {
        for (int i = 0; i < count; i++) {
            long bone = chain.getLong(i);
            TransformMut transform = transforms.get(bone);
            bones.toLocal(bones.parent(bone), to.set(points.get(i + 1))).sub(transform.getPosition(from));
            transforms
                    .get(chain.getLong(i + 1))
                    .getPosition(from)
                    .mul(transform.scaleX(), transform.scaleY(), transform.scaleZ());
            transform.getRotation(own).transform(from);
            rotate(bone, Arcs.between(from, to, Maths.PI, 1, turn).mul(own));
        }
    }

    private void rotate(long bone, Quaternionf rotation) {
        if (!bents.contains(bone)) world.insert(bone, new Bent(rotation, rotation, false));
        BentMut bent = bents.get(bone);
        TransformMut transform = transforms.get(bone);
        if (!bent.active()) bent.before(transform.getRotation(own));
        bent.active(true);
        bent.after(rotation.normalize());
        transform.rotation(rotation);
    }
}

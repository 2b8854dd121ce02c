package dev.basalt.animation.internal;

import dev.basalt.animation.Bones;
import dev.basalt.animation.FootIk;
import dev.basalt.animation.FootIkMut;
import dev.basalt.animation.TwoBoneIk;
import dev.basalt.animation.TwoBoneIkMut;
import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.joml.Vector3f;

/** Finds the ground under each {@link FootIk}'s feet, sinks its hips, and sets the targets of its legs. */
public final class Footing {
    /** How fast a foot follows the ground, in m/s. */
    private static final float FOOT_SPEED = 4;
    /** The rate per second at which the hips follow. */
    private static final float SETTLING = 12;

    private final World world;
    private final Bones bones;
    private final Query<FootIkMut> walkers;
    private final Query<TwoBoneIkMut> legs;
    private final Query<TransformMut> transforms;
    private final Query<WorldTransformView> lastPlaces;
    private final Query<SunkMut> sunk;
    private final LongArrayList models = new LongArrayList();
    private final Vector3f point = new Vector3f();
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();

    /** Raises the hips again, where nothing else has placed them since. */
    public static final class Undo {
        @Each
        void undo(SunkView hips, TransformMut transform, @Scratch Vector3f now, @Scratch Vector3f then) {
            if (transform.getPosition(now).equals(hips.getAfter(then))) transform.position(hips.getBefore(then));
        }
    }

    public Footing(World world) {
        this.world = world;
        bones = world.resource(Bones.class);
        walkers = world.query(FootIkMut.class);
        legs = world.query(TwoBoneIkMut.class);
        transforms = world.query(TransformMut.class).without(Limp.class);
        lastPlaces = world.query(WorldTransformView.class);
        sunk = world.query(SunkMut.class);
        world.onRemove(FootIk.class, model -> {
            FootIk old = world.get(model, FootIk.class);
            if (legs.contains(old.left().bone())) legs.get(old.left().bone()).weight(0);
            if (legs.contains(old.right().bone())) legs.get(old.right().bone()).weight(0);
        });
    }

    public boolean isNeeded() {
        return walkers.first() != Entities.NONE;
    }

    public void run() {
        models.clear();
        for (FootIkMut walker : walkers) models.add(walker.entity());
        for (int i = 0; i < models.size(); i++) {
            if (equip(models.getLong(i))) fit(walkers.get(models.getLong(i)));
        }
    }

    /** Gives the bones what they need, and returns whether they are all there and not limp. */
    private boolean equip(long model) {
        FootIkMut walker = walkers.get(model);
        long hips = walker.hips(), left = walker.leftBone(), right = walker.rightBone();
        if (!transforms.contains(hips) || !transforms.contains(left) || !transforms.contains(right)) return false;
        if (!sunk.contains(hips)) world.insert(hips, new Sunk(point.zero(), point));
        if (!legs.contains(left)) world.insert(left, new TwoBoneIk());
        if (!legs.contains(right)) world.insert(right, new TwoBoneIk());
        return true;
    }

    private void fit(FootIkMut walker) {
        float dt = world.resource(Time.class).dt(), reach = walker.reach();
        float level = bones.getPosition(walker.entity(), point).y;
        // What a step adds to the model's height is taken from the offsets, so that the body does not jump with it.
        float rise = level - lastPlaces.get(walker.entity()).positionY();
        if (Math.abs(rise) > reach) rise = 0;
        float left = groundUnder(walker, walker.leftBone(), level),
                right = groundUnder(walker, walker.rightBone(), level);
        walker.leftLift(Maths.moveTowards(walker.leftLift() - rise, left, FOOT_SPEED * dt));
        walker.rightLift(Maths.moveTowards(walker.rightLift() - rise, right, FOOT_SPEED * dt));
        float drop = Maths.lerp(-Math.min(left, right), walker.drop() + rise, Maths.exp(-SETTLING * dt));
        walker.drop(Maths.clamp(drop, 0, reach));

        aim(walker.leftBone(), walker.leftLift(), walker.weight());
        aim(walker.rightBone(), walker.rightLift(), walker.weight());
        sink(walker.hips(), walker.drop() * walker.weight());
    }

    /** Returns how far the ground under a foot is above the model's origin, or 0 if there is none within reach. */
    private float groundUnder(FootIkMut walker, long foot, float level) {
        long top = walker.entity();
        while (bones.parent(top) != Entities.NONE) top = bones.parent(top);
        bones.getPosition(foot, point);
        ray.set(point.x, level + walker.reach(), point.z, 0, -1, 0);
        QueryFilter ground = new QueryFilter(walker.ground(), top, false);
        return world.resource(Physics.class).raycast(ray, 2 * walker.reach(), ground, hit)
                ? hit.point().y() - level
                : 0;
    }

    private void aim(long foot, float lift, float weight) {
        TwoBoneIkMut leg = legs.get(foot);
        leg.target(bones.getPosition(foot, point).add(0, lift * weight, 0));
        leg.weight(weight > 0 ? 1 : 0);
    }

    private void sink(long hips, float depth) {
        SunkMut memory = sunk.get(hips);
        memory.before(transforms.get(hips).getPosition(point));
        if (depth > 0) {
            bones.toLocal(bones.parent(hips), bones.getPosition(hips, point).sub(0, depth, 0));
        }
        memory.after(point);
        transforms.get(hips).position(point);
    }
}

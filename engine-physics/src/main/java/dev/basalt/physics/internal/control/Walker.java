package dev.basalt.physics.internal.control;

import dev.basalt.ecs.Query;
import dev.basalt.math.Maths;
import dev.basalt.physics.internal.collision.Manifolds;
import dev.basalt.physics.internal.collision.TimeOfImpact;
import dev.basalt.physics.internal.geometry.Beam;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.physics.internal.query.Colliders;
import dev.basalt.physics.internal.query.Searcher;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves one character's shape through the colliders, which it takes as standing still. */
final class Walker extends Searcher {
    /** The gap that it keeps from everything, so that casts start clear. */
    static final float SKIN = 0.01f;

    /** How far its feet can be below a one-way platform's top and still be put on it. */
    private static final float ONE_WAY_DEPTH = 0.1f;
    /** Bodies come to rest against a character, so only a real overlap with one moves it. */
    private static final float BODY_OVERLAP = 0.02f;

    /** Characters that overlap by more than this part sideways, so that neither ends up on the other. */
    private static final float CROWDED = 0.2f;

    private static final float TINY = 1e-5f;
    private static final int MAX_SLIDES = 5;

    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();

    /** What it stands on, or {@link #NONE}. */
    int ground;

    final Vector3f groundPoint = new Vector3f();
    final Vector3f groundNormal = new Vector3f();

    /** The dynamic body that last stood in its way, or {@link #NONE}. */
    int obstacle;

    final Vector3f obstaclePoint = new Vector3f();
    final Vector3f obstacleNormal = new Vector3f();

    /** The first wall that stood in its way, or {@link #NONE}. */
    int blocker;

    final Vector3f blockerNormal = new Vector3f();
    /** Entities that it passes through: a one-way platform, and a platform while that carries it. */
    long passing, carrier;

    long self;

    @Nullable
    Query<?> characters;

    private Geometry shape = new Sphere(1);
    private float minGroundY, stepHeight, footDepth;

    private final Pose pose = new Pose();
    private final Beam probe = new Beam();
    private final float[] box = new float[6];
    private final Vector3f left = new Vector3f();
    private final Vector3f wall = new Vector3f();
    private final Vector3f lastWall = new Vector3f();
    private final Vector3f before = new Vector3f();
    private final Vector3f blockedAt = new Vector3f();
    private final Vector3f beforeSettling = new Vector3f();
    private final Vector3f surface = new Vector3f();

    Walker(Colliders colliders) {
        super(colliders);
    }

    /** Starts a character's turn, once its position and rotation are set. */
    void begin(Geometry newShape, float maxSlope, float newStepHeight) {
        shape = newShape;
        // The slack lets a slope of exactly the limit count as ground.
        minGroundY = Maths.cos(maxSlope) - 1e-4f;
        stepHeight = newStepHeight;
        shape.bounds(pose.set(position, rotation), box, 0);
        footDepth = position.y - box[1];
        ground = NONE;
        obstacle = NONE;
        blocker = NONE;
    }

    @Override
    protected boolean sees(int candidate) {
        long entity = colliders.entity(candidate);
        return entity != passing && entity != carrier && super.sees(candidate);
    }

    @Override
    protected boolean stops(int candidate, Pose from, TimeOfImpact meeting) {
        if (!colliders.oneWay(candidate)) return true;
        if (other.backY(meeting.normalX, meeting.normalY, meeting.normalZ) < 0.5f) return false;
        pose.set(from).moveTo(from.x, from.y + ONE_WAY_DEPTH, from.z);
        return !narrow.overlaps(colliders.geometry(candidate), other, shape, pose);
    }

    /** Returns whether it is still within reach of the platform that it is dropping through. */
    boolean stillPassing() {
        int platform = colliders.colliderOf(passing);
        if (platform == NONE) return false;
        colliders.pose(platform, other);
        return narrow.collide(colliders.geometry(platform), other, shape, pose.set(position, rotation), 3 * SKIN, 0)
                        .count
                > 0;
    }

    /** Moves out of whatever has come too close, the deepest first. */
    void recover(boolean rising) {
        for (int round = 0; round < MAX_SLIDES; round++) {
            float deepest = 0.1f * SKIN;
            left.zero();
            IntArrayList slots = near(shape, pose.set(position, rotation), SKIN);
            for (int i = 0; i < slots.size(); i++) {
                int candidate = slots.getInt(i);
                colliders.pose(candidate, other);
                Manifolds found = narrow.collide(colliders.geometry(candidate), other, shape, pose, SKIN, 0);
                for (int m = 0; m < found.count; m++) {
                    wall.set(found.normals[3 * m], found.normals[3 * m + 1], found.normals[3 * m + 2]);
                    if (found.separation(m) < -CROWDED
                            && characters != null
                            && characters.contains(colliders.entity(candidate))) aside(candidate);
                    float depth = (colliders.dynamic(candidate) && wall.y < minGroundY ? -BODY_OVERLAP : SKIN)
                            - found.separation(m);
                    boolean through = colliders.oneWay(candidate)
                            && (rising || depth > ONE_WAY_DEPTH || other.backY(wall.x, wall.y, wall.z) < 0.5f);
                    if (depth <= deepest || through) continue;
                    deepest = depth;
                    // Straight up from the ground, or standing on a slope would creep down it.
                    if (wall.y >= minGroundY) {
                        left.set(0, depth / wall.y, 0);
                    } else {
                        left.set(wall).mul(depth);
                    }
                }
            }
            if (left.lengthSquared() == 0) return;
            position.add(left);
        }
    }

    /** Points {@link #wall} away from another character, which is making the opposite choice in the same tick. */
    private void aside(int character) {
        wall.set(position.x - other.x, 0, position.z - other.z);
        if (wall.lengthSquared() < TINY) wall.set(self < colliders.entity(character) ? -1 : 1, 0, 0);
        wall.normalize();
    }

    /** Moves by an offset, sliding along whatever is in the way. */
    void shift(Vector3fc offset) {
        left.set(offset);
        for (int i = 0; i < MAX_SLIDES && advance(); i++) deflect(wall.set(normal), i > 0);
    }

    /**
     * Moves sideways, over slopes and, from the ground, up steps.
     *
     * @param floor the height of the point that it stands on, or NaN in the air
     */
    void walk(float x, float z, float floor) {
        before.set(position);
        if (!slide(x, z) || Float.isNaN(floor) || stepHeight == 0) return;
        int pushed = obstacle;
        blockedAt.set(position);
        position.set(before);
        left.set(0, stepHeight, 0);
        advance();
        boolean stillBlocked = slide(x, z);
        left.set(0, before.y - position.y - SKIN, 0);
        float gained = (position.x - blockedAt.x) * x + (position.z - blockedAt.z) * z;
        if (gained > 1e-3f * (x * x + z * z)
                && (!advance() || (standable() && point.y - floor <= stepHeight + 1e-3f))) {
            obstacle = NONE;
            if (!stillBlocked) blocker = NONE;
        } else {
            position.set(blockedAt);
            obstacle = pushed;
        }
    }

    /** Returns whether something too steep was in the way. */
    private boolean slide(float x, float z) {
        boolean blocked = false;
        left.set(x, 0, z);
        for (int i = 0; i < MAX_SLIDES && advance(); i++) {
            if (normal.y >= minGroundY) {
                // Up or along the slope, with the same speed as seen from above.
                left.y = Math.max(left.y, -(left.x * normal.x + left.z * normal.z) / normal.y);
                continue;
            }
            float across = Maths.length(normal.x, normal.z);
            if (across < TINY) return true;
            if (blocker == NONE) {
                blocker = slot;
                blockerNormal.set(normal.x / across, 0, normal.z / across);
            }
            if (colliders.dynamic(slot) && obstacle == NONE) {
                obstacle = slot;
                obstaclePoint.set(point);
                obstacleNormal.set(normal.x / across, 0, normal.z / across);
            }
            left.y = 0;
            deflect(wall.set(normal.x / across, 0, normal.z / across), blocked);
            blocked = true;
            if (left.x * x + left.z * z <= 0) break;
        }
        return blocked;
    }

    /** Moves up, and returns whether a ceiling stopped it. */
    boolean rise(float height) {
        left.set(0, height, 0);
        for (int i = 0; i < MAX_SLIDES && advance(); i++) {
            if (normal.y < -0.7f) return true;
            deflect(wall.set(normal), i > 0);
        }
        return false;
    }

    /** Moves down, sliding off what is too steep, until it finds ground. */
    void fall(float depth) {
        left.set(0, -depth, 0);
        for (int i = 0; i < MAX_SLIDES && advance(); i++) {
            float wanted = left.y;
            boolean stands = standable();
            if (!stands) deflect(wall.set(normal), i > 0);
            // A groove between two steep sides holds it up as well as a floor does.
            if (stands || (i > 0 && normal.y > 0.05f && left.y > 0.05f * wanted)) {
                ground = slot;
                groundPoint.set(point);
                groundNormal.set(stands ? surface : normal);
                return;
            }
        }
    }

    /** Follows the ground down by up to a depth, or stays where it is if there is none. */
    void settle(float depth) {
        beforeSettling.set(position);
        fall(depth);
        if (ground == NONE) position.set(beforeSettling);
    }

    /** Moves as far along {@link #left} as is clear, leaves the rest there, and returns whether it hit something. */
    private boolean advance() {
        if (left.lengthSquared() < TINY * TINY) return false;
        boolean hit = sweep(shape, position, rotation, left, SKIN);
        position.add(left.x * distance, left.y * distance, left.z * distance);
        left.mul(1 - distance);
        return hit;
    }

    /** Takes from the move what goes into a wall. If that leads into the wall before, it follows their crease. */
    private void deflect(Vector3f along, boolean second) {
        float into = left.dot(along);
        left.sub(along.x * into, along.y * into, along.z * into);
        if (second && left.dot(lastWall) < 0 && lastWall.dot(along) < 0.999f) {
            float squared = lastWall.cross(along).lengthSquared();
            left.set(lastWall.mul(squared < TINY ? 0 : left.dot(lastWall) / squared));
        }
        lastWall.set(along);
    }

    /**
     * Returns whether the last hit is ground. A round foot meets a step's edge steeply, so the top is looked at too.
     */
    private boolean standable() {
        surface.set(normal);
        float across = Maths.length(normal.x, normal.z);
        if (across < 1e-3f) return normal.y > 0;
        if (normal.y > 0 && point.y - (position.y - footDepth) <= stepHeight + SKIN) {
            float inward = SKIN / across;
            probe.set(
                    point.x - inward * normal.x, point.y + 5 * SKIN, point.z - inward * normal.z, 0, -1, 0, 10 * SKIN);
            colliders.pose(slot, other);
            if (probe.cast(colliders.geometry(slot), other) && probe.normalY > normal.y) {
                surface.set(probe.normalX, probe.normalY, probe.normalZ);
            }
        }
        return surface.y >= minGroundY;
    }
}

package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.input.Axis;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.net.LagCompensation;
import dev.basalt.net.Networked;
import dev.basalt.net.NetworkedView;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.internal.shared.RayParts;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where the colliders of networked entities have been. Each client's lag travels in the tick input, so a
 * server's replay judges every shot as the server did.
 */
final class Rewinder implements LagCompensation {
    /** How many ticks old a seat's view is. The server sets it, above zero, for every seat that has a client. */
    static final Axis LAG = Axis.of("basalt.lag");

    private static final int POSE = 7;
    /** A longer move in one tick, in metres, is a teleport, and the entity was never on the way. */
    private static final float LONGEST_GLIDE = 5;

    /** One collider's poses. It has had the latest since {@code movedAt}, and the ring holds those before. */
    private static final class Track {
        final long entity;
        final long firstTick;
        final float[] latest;
        float[] ring = {};
        long movedAt = Long.MIN_VALUE;
        long seenAt;
        int owner;

        Track(long entity, long firstTick, float[] pose) {
            this.entity = entity;
            this.firstTick = firstTick;
            latest = pose.clone();
        }
    }

    private final World world;
    private final Physics physics;
    private final int ticksPerSecond;
    private final int length;
    private final Query<WorldTransformView> roots;
    private final Query<WorldTransformView> children;
    private final Query<NetworkedView> marks;
    private final Query<ParentView> parents;
    private final float[] lags = new float[TickInput.MAX_SEATS];
    private final Long2ObjectOpenHashMap<Track> byEntity = new Long2ObjectOpenHashMap<>();
    private final List<Track> tracks = new ArrayList<>();
    private final float[] pose = new float[POSE];
    private final float[] next = new float[POSE];
    private final Vector3f axis = new Vector3f();
    private final Matrix3f basis = new Matrix3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf nextTurn = new Quaternionf();
    private boolean anyLag;
    private long recorded = -1;
    private long epoch;

    // The cast that is under way.
    private int shooter;
    private double view;

    Rewinder(World world, Manifest manifest) {
        this.world = world;
        physics = world.resource(Physics.class);
        ticksPerSecond = manifest.ticksPerSecond;
        length = manifest.ticks(manifest.choices.maxRewind) + 2;
        Query<WorldTransformView> colliders =
                world.query(WorldTransformView.class).with(Collider.class);
        roots = colliders.with(Networked.class);
        children = colliders.with(Parent.class).without(Networked.class);
        marks = world.query(NetworkedView.class);
        parents = world.query(ParentView.class);
    }

    void readLags(TickInput input) {
        anyLag = false;
        for (int seat = 0; seat < lags.length; seat++) {
            lags[seat] = Maths.clamp(input.of(seat).axis(LAG), 0, length - 2);
            anyLag |= lags[seat] > 0;
        }
    }

    /** Call it after each tick. It costs nothing while no client plays. */
    void record() {
        long tick = world.tick();
        if (!anyLag || tick != recorded + 1 || epoch != world.epoch()) {
            tracks.clear();
            byEntity.clear();
        }
        recorded = tick;
        epoch = world.epoch();
        if (!anyLag) return;
        for (WorldTransformView place : roots) {
            note(place, marks.get(place.entity()).owner(), tick);
        }
        for (WorldTransformView place : children) {
            long above = place.entity();
            while (!marks.contains(above) && parents.contains(above)) {
                above = parents.get(above).id();
            }
            if (marks.contains(above)) note(place, marks.get(above).owner(), tick);
        }
        int kept = 0;
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (track.seenAt == tick) tracks.set(kept++, track);
            else byEntity.remove(track.entity);
        }
        tracks.subList(kept, tracks.size()).clear();
    }

    @Override
    public float lag(int seat) {
        return lags[Objects.checkIndex(seat, lags.length)] / ticksPerSecond;
    }

    @Override
    public boolean raycast(int seat, Ray ray, float maxDistance, QueryFilter filter, Hit hit) {
        if (lag(seat) == 0 || epoch != world.epoch()) return physics.raycast(ray, maxDistance, filter, hit);
        shooter = seat;
        view = world.tick() - (double) lags[seat];
        RayParts rays = (RayParts) physics;
        rays.raycastExcept(ray, maxDistance, filter, entity -> isRewound(byEntity.get(entity)), hit);
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (isRewound(track)) rays.raycastAt(ray, filter, track.entity, poseAtView(track), hit);
        }
        return hit.entity() != Entities.NONE;
    }

    private boolean isRewound(@Nullable Track track) {
        return track != null && track.owner != shooter && track.movedAt > view;
    }

    private float[] poseAtView(Track track) {
        long before = (long) Math.floor(view);
        float fraction = (float) (view - before);
        copyPose(track, before, pose);
        copyPose(track, before + 1, next);
        if (Maths.length(next[0] - pose[0], next[1] - pose[1], next[2] - pose[2]) > LONGEST_GLIDE) return pose;
        for (int i = 0; i < 3; i++) pose[i] = Maths.lerp(pose[i], next[i], fraction);
        turn.set(pose[3], pose[4], pose[5], pose[6]).nlerp(nextTurn.set(next[3], next[4], next[5], next[6]), fraction);
        storeTurn();
        return pose;
    }

    private void copyPose(Track track, long tick, float[] into) {
        long known = Math.max(tick, Math.max(track.firstTick, recorded - length));
        if (known >= track.movedAt) System.arraycopy(track.latest, 0, into, 0, POSE);
        else System.arraycopy(track.ring, ringAt(known), into, 0, POSE);
    }

    private void note(WorldTransformView place, int owner, long tick) {
        place.getPosition(axis);
        pose[0] = axis.x;
        pose[1] = axis.y;
        pose[2] = axis.z;
        basis.setColumn(0, place.getXAxis(axis)).setColumn(1, place.getYAxis(axis));
        turn.setFromUnnormalized(basis.setColumn(2, place.getZAxis(axis))).normalize();
        if (!turn.isFinite()) turn.identity();
        storeTurn();
        Track track = byEntity.get(place.entity());
        if (track == null) {
            track = new Track(place.entity(), tick, pose);
            byEntity.put(track.entity, track);
            tracks.add(track);
        }
        track.seenAt = tick;
        track.owner = owner;
        if (Arrays.equals(pose, track.latest)) return;
        if (track.ring.length == 0) track.ring = new float[length * POSE];
        for (long past = Math.max(Math.max(track.movedAt, track.firstTick), tick - length); past < tick; past++) {
            System.arraycopy(track.latest, 0, track.ring, ringAt(past), POSE);
        }
        System.arraycopy(pose, 0, track.latest, 0, POSE);
        track.movedAt = tick;
    }

    private void storeTurn() {
        pose[3] = turn.x;
        pose[4] = turn.y;
        pose[5] = turn.z;
        pose[6] = turn.w;
    }

    private int ringAt(long tick) {
        return (int) (tick % length) * POSE;
    }
}

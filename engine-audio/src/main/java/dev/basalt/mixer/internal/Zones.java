package dev.basalt.mixer.internal;

import dev.basalt.audio.Reverb;
import dev.basalt.audio.ReverbZoneView;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.transform.WorldTransformView;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gives the reverb zones nearest the listener a reverb each. A reverb whose zone has gone still rings out. */
final class Zones {
    static final int SLOTS = 4;

    /** About the most that a reverb gives back of what it gets, for ranking sounds. */
    static final float MOST_RETURNED = 0.3f;

    static final class Slot {
        Reverb reverb = Reverb.ROOM;
        boolean active;

        private final Vector3f centre = new Vector3f();
        private final Vector3f[] axes = {new Vector3f(), new Vector3f(), new Vector3f()};
        private final Vector3f size = new Vector3f();
        private long entity = Entities.NONE;
        private long lastActive = -1;
        private float radius;
        private float blend;

        private void place(ReverbZoneView zone, WorldTransformView place, float alpha) {
            place.getInterpolatedPosition(alpha, centre);
            place.getXAxis(axes[0]).normalize();
            place.getYAxis(axes[1]).normalize();
            place.getZAxis(axes[2]).normalize();
            zone.getSize(size);
            radius = zone.radius();
            blend = zone.blend();
        }

        private void tune(ReverbZoneView zone) {
            boolean same = reverb.decay() == zone.reverbDecay()
                    && reverb.volume() == zone.reverbVolume()
                    && reverb.damping() == zone.reverbDamping()
                    && reverb.delay() == zone.reverbDelay();
            if (!same) reverb = zone.reverb();
        }

        /** Returns how far outside a point is, or NaN for a zone that is scaled to nothing. */
        private float outside(Vector3fc point) {
            float squares = 0;
            for (int i = 0; i < axes.length; i++) {
                float along = axes[i].dot(point.x() - centre.x, point.y() - centre.y, point.z() - centre.z);
                float beyond = Math.max(0, Math.abs(along) - size.get(i) / 2);
                squares += beyond * beyond;
            }
            return Math.max(0, Maths.sqrt(squares) - radius);
        }

        private float weight(Vector3fc point) {
            float outside = outside(point);
            return outside == 0 ? 1 : outside < blend ? 1 - outside / blend : 0;
        }

        private float bulk() {
            return (size.x + 2 * radius) * (size.y + 2 * radius) * (size.z + 2 * radius);
        }
    }

    final Slot[] slots = {new Slot(), new Slot(), new Slot(), new Slot()};

    private final Slot candidate = new Slot();
    private final long[] nearest = new long[SLOTS];
    private final float[] distances = new float[SLOTS];
    /** The indices of the active slots, smallest zone first. */
    private final int[] order = new int[SLOTS];

    private final float[] listenerShares = new float[SLOTS];
    private int count;

    boolean any() {
        return count > 0;
    }

    void follow(World world, Ears ears, Moment moment) {
        Query<ReverbZoneView> zones = world.query(ReverbZoneView.class);
        Query<WorldTransformView> places = world.query(WorldTransformView.class);
        count = 0;
        for (ReverbZoneView zone : zones) {
            if (!places.contains(zone.entity())) continue;
            candidate.place(zone, places.get(zone.entity()), moment.alpha);
            offer(zone.entity(), candidate.outside(ears.motion.position));
        }
        for (Slot slot : slots) {
            slot.active = false;
            for (int i = 0; i < count; i++) slot.active |= slot.entity == nearest[i];
        }
        for (int i = 0; i < count; i++) {
            int index = slotFor(nearest[i]), at = i;
            Slot slot = slots[index];
            ReverbZoneView zone = zones.get(nearest[i]);
            slot.entity = nearest[i];
            slot.active = true;
            slot.lastActive = moment.frame;
            slot.place(zone, places.get(nearest[i]), moment.alpha);
            slot.tune(zone);
            for (; at > 0 && slots[order[at - 1]].bulk() > slot.bulk(); at--) order[at] = order[at - 1];
            order[at] = index;
        }
        weigh(ears.motion.position, listenerShares);
    }

    /** Stores how much of a sound at a point goes to each reverb: as much as it or the listener is in the zone. */
    void shares(Vector3fc point, float[] dest) {
        weigh(point, dest);
        for (int i = 0; i < SLOTS; i++) dest[i] = Math.max(dest[i], listenerShares[i]);
    }

    private void weigh(Vector3fc point, float[] dest) {
        Arrays.fill(dest, 0);
        float left = 1;
        for (int i = 0; i < count; i++) {
            dest[order[i]] = left * slots[order[i]].weight(point);
            left -= dest[order[i]];
        }
    }

    private void offer(long entity, float distance) {
        if (Float.isNaN(distance) || (count == SLOTS && distance >= distances[SLOTS - 1])) return;
        count = Math.min(SLOTS, count + 1);
        int at = count - 1;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            nearest[at] = nearest[at - 1];
        }
        distances[at] = distance;
        nearest[at] = entity;
    }

    /** Returns the zone's own slot, or else the free one whose tail has had longest to die. */
    private int slotFor(long entity) {
        int free = -1;
        for (int i = 0; i < SLOTS; i++) {
            if (slots[i].entity == entity) return i;
            if (!slots[i].active && (free < 0 || slots[i].lastActive < slots[free].lastActive)) free = i;
        }
        return free;
    }
}

package dev.basalt.timing;

import dev.basalt.app.Time;
import dev.basalt.camera.CameraMut;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.timing.internal.Ticks;
import dev.basalt.timing.internal.TrackProgress;
import dev.basalt.timing.internal.TrackProgressMut;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.List;
import org.joml.Vector3f;

/**
 * Advances one camera track by a tick. Position, aim and field of view each follow a cubic Hermite spline. A key's slope
 * is the harmonic mean of the chords on either side, or zero where they disagree, so the path never overshoots a key.
 */
final class TrackPlayer {
    private static final int CHANNELS = 7;

    private final World world;
    private final float[] pose = new float[CHANNELS];

    TrackPlayer(World world) {
        this.world = world;
    }

    /** Puts the camera where the track is now, ahead of all other cameras. */
    void begin(long entity) {
        TrackProgress progress = world.get(entity, TrackProgress.class);
        sample(world.get(entity, CameraTrack.class).keys, progress.elapsed());
        world.query(CameraMut.class).includeDisabled().get(entity).priority(Integer.MAX_VALUE);
        world.query(CameraMut.class).includeDisabled().get(entity).fieldOfView(pose[6]);
        Transform at = Transform.at(pose[0], pose[1], pose[2]).lookingAt(pose[3], pose[4], pose[5]);
        world.insert(
                entity, new Transform(at.position().add(progress.origin(), new Vector3f()), at.rotation(), at.scale()));
    }

    void advance(long entity) {
        CameraTrack track = world.get(entity, CameraTrack.class);
        Time time = world.resource(Time.class);
        TrackProgressMut progress = world.query(TrackProgressMut.class).get(entity);
        long passed = Ticks.of(progress.elapsed(), time);
        if (passed >= Ticks.of(track.seconds(), time)) {
            world.despawn(entity);
            return;
        }
        int before = sample(track.keys, progress.elapsed());
        progress.elapsed(Ticks.seconds(passed + Ticks.ONE, time));
        int after = sample(track.keys, progress.elapsed());
        TransformMut transform = world.query(TransformMut.class).get(entity);
        transform.position(pose[0], pose[1], pose[2]);
        transform.lookAt(pose[3], pose[4], pose[5]);
        transform.translate(progress.originX(), progress.originY(), progress.originZ());
        for (int key = before + 1; key <= after; key++) {
            if (track.keys.get(key).seconds() == 0) transform.snap();
        }
        world.query(CameraMut.class).get(entity).fieldOfView(pose[6]);
    }

    /** Fills the pose, and returns the key that the camera is heading for. */
    private int sample(List<CameraTrack.Key> keys, double elapsed) {
        double rest = elapsed;
        int next = Math.min(1, keys.size() - 1);
        // The margin keeps the rounding of a key's time from starting a cut one tick early.
        while (next < keys.size() - 1
                && (rest > keys.get(next).seconds() + 1e-5 || keys.get(next).seconds() == 0)) {
            rest -= keys.get(next++).seconds();
        }
        float span = next == 0 ? 0 : keys.get(next).seconds();
        float t = span == 0 ? 1 : Maths.clamp((float) (rest / span), 0, 1);
        for (int channel = 0; channel < CHANNELS; channel++) {
            float to = value(keys.get(next), channel);
            if (t == 1) {
                pose[channel] = to;
                continue;
            }
            float from = value(keys.get(next - 1), channel);
            float bend = slope(keys, next - 1, channel) * (1 - t) - slope(keys, next, channel) * t;
            pose[channel] = from + (to - from) * t * t * (3 - 2 * t) + span * t * (1 - t) * bend;
        }
        return next;
    }

    private static float slope(List<CameraTrack.Key> keys, int key, int channel) {
        if (key == 0 || key == keys.size() - 1) return 0;
        float arriving = chord(keys, key, channel);
        float leaving = chord(keys, key + 1, channel);
        return arriving * leaving > 0 ? 2 * arriving * leaving / (arriving + leaving) : 0;
    }

    private static float chord(List<CameraTrack.Key> keys, int key, int channel) {
        float span = keys.get(key).seconds();
        return span == 0 ? 0 : (value(keys.get(key), channel) - value(keys.get(key - 1), channel)) / span;
    }

    private static float value(CameraTrack.Key key, int channel) {
        return channel < 3
                ? key.position().get(channel)
                : channel < 6 ? key.aim().get(channel - 3) : key.fieldOfView();
    }
}

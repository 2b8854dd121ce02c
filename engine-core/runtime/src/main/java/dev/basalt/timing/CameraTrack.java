package dev.basalt.timing;

import dev.basalt.camera.Camera;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.math.Maths;
import dev.basalt.timing.internal.Ticks;
import dev.basalt.timing.internal.TrackProgress;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera's path for a cut scene. Spawn it as an entity of its own: it takes over from every other camera, and is
 * despawned at its end. Despawn it sooner to skip it.
 *
 * <pre>{@code
 * world.spawn(CameraTrack.from(0, 20, 40).lookingAt(0, 0, 0)
 *         .glideTo(10, 5, 10, 4)
 *         .glideTo(0, 2, 5, 3).lookingAt(0, 2, 0).fieldOfView(Maths.radians(30))
 *         .cutTo(-3, 1, 0).hold(2));
 * }</pre>
 *
 * <p>Each key starts with the previous key's aim and field of view. Between cuts and holds the camera passes smoothly
 * through the keys, starting and ending at rest. A track is an immutable component; spawn it with a {@link Camera} to
 * choose the other settings of the lens.
 */
@Read
@Component(
        value = "basalt.camera-track",
        requires = {TrackProgress.class, Camera.class})
public final class CameraTrack {
    List<Key> keys = List.of();

    /** A pose, which is reached so many seconds after the previous one. At 0 seconds it is a cut. */
    record Key(float seconds, Vector3fc position, Vector3fc aim, float fieldOfView) {
        Key {
            Ticks.duration(seconds, "A camera track's key");
            if (!position.isFinite() || !aim.isFinite()) {
                throw new IllegalArgumentException("A camera track's positions and aims must be finite");
            }
            Camera.perspective(fieldOfView);
        }
    }

    CameraTrack() {}

    /** Returns a track that starts at a position, looking at the origin and seeing 60 degrees. */
    public static CameraTrack from(float x, float y, float z) {
        return new CameraTrack().with(0, new Key(0, new Vector3f(x, y, z), new Vector3f(), Maths.radians(60)));
    }

    /** Returns this track with a key that the camera takes so many seconds to reach. */
    public CameraTrack glideTo(float x, float y, float z, float seconds) {
        return with(keys.size(), new Key(seconds, new Vector3f(x, y, z), last().aim, last().fieldOfView));
    }

    /** Returns this track with a key that the camera jumps to. */
    public CameraTrack cutTo(float x, float y, float z) {
        return glideTo(x, y, z, 0);
    }

    /** Returns this track with a key at the same position. Unless it is aimed elsewhere, the camera stands still. */
    public CameraTrack hold(float seconds) {
        return with(keys.size(), new Key(seconds, last().position, last().aim, last().fieldOfView));
    }

    /** Returns this track with its last key aimed at a point. */
    public CameraTrack lookingAt(float x, float y, float z) {
        return with(
                keys.size() - 1, new Key(last().seconds, last().position, new Vector3f(x, y, z), last().fieldOfView));
    }

    /** Returns this track with its last key seeing this many radians from bottom to top. */
    public CameraTrack fieldOfView(float radians) {
        return with(keys.size() - 1, new Key(last().seconds, last().position, last().aim, radians));
    }

    /** Returns how long the track lasts. */
    public double seconds() {
        double sum = 0;
        for (int i = 1; i < keys.size(); i++) sum += keys.get(i).seconds;
        return sum;
    }

    private Key last() {
        return keys.get(keys.size() - 1);
    }

    private CameraTrack with(int kept, Key key) {
        CameraTrack track = new CameraTrack();
        track.keys = Stream.concat(keys.stream().limit(kept), Stream.of(key)).toList();
        return track;
    }
}

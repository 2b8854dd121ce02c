package dev.basalt.mixer.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundView;
import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import java.util.Iterator;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The mixer's part of a frame. */
final class MixSounds {
    final Calls calls = new Calls();

    private final Desk desk;
    private final Driver driver;
    private final Origin origin;
    private final Vector3d lastOrigin = new Vector3d();
    private final Moment moment = new Moment();
    private final Ears ears = new Ears();
    private final Rollbacks rollbacks;
    private final Tracks tracks;
    private final Ranking ranking;
    private final Query<SoundView> sounds;
    private final Query<WorldTransformView> places;
    private final Query<SoundView> placeless;

    MixSounds(World world, Desk desk, Driver driver) {
        this.desk = desk;
        this.driver = driver;
        origin = world.resource(Origin.class);
        rollbacks = new Rollbacks(desk);
        tracks = new Tracks(desk, rollbacks, moment, world.resource(AssetManager.class));
        ranking = new Ranking(desk, ears, moment);
        sounds = world.query(SoundView.class).with(WorldTransform.class);
        places = world.query(WorldTransformView.class).with(Sound.class);
        placeless = world.query(SoundView.class).without(WorldTransform.class);
        noticeRestores(world);
    }

    /** Like {@link #afterTick}, it touches only what playback never does, so a tick does not wait for the lock. */
    void noticeRestores(World world) {
        if (rollbacks.notice(world)) calls.undoFrom(world.tick());
    }

    void afterTick(World world) {
        rollbacks.afterTick(world);
    }

    /** Returns a position of this moment as it will be when it is asked for, since the origin may move in between. */
    Supplier<Vector3fc> anchor(Vector3fc position) {
        Vector3d absolute = new Vector3d(position).add(origin.x(), origin.y(), origin.z());
        return () -> new Vector3f().set(absolute.sub(lastOrigin, new Vector3d()));
    }

    @Run
    void mix(World world) {
        noticeRestores(world);
        moment.read(world);
        Vector3f moved = new Vector3f((float) (origin.x() - lastOrigin.x), (float) (origin.y() - lastOrigin.y), (float)
                (origin.z() - lastOrigin.z));
        lastOrigin.set(origin.x(), origin.y(), origin.z());
        ears.motion.position.sub(moved);
        ears.follow(world, moment);
        AudioSettings settings = world.resource(AudioSettings.class);
        synchronized (desk) {
            if (!settings.equals(desk.settings)) desk.buses.apply(settings);
            desk.settings = settings;
            if (moved.lengthSquared() > 0) desk.tracks.forEach(track -> track.emitter.motion.position.sub(moved));
            rollbacks.beginFrame(world.tick(), moment.ticksPerSecond);
            tracks.beginFrame(world.tick());
            calls.applyTo(tracks);
            // The two queries match the same rows, in the same order.
            Iterator<WorldTransformView> place = places.iterator();
            for (SoundView sound : sounds) tracks.follow(sound, place.next());
            for (SoundView sound : placeless) tracks.follow(sound, null);
            rollbacks.endFrame();
            tracks.endFrame();
            desk.zones.follow(world, ears, moment);
            desk.buses.advance(0);
            ranking.choose(world.hasResource(Occlusion.class) ? world.resource(Occlusion.class) : null);
        }
        driver.afterFrame(moment.dt);
    }
}

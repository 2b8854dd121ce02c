package dev.basalt.timing;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.timing.internal.Clocks;
import dev.basalt.timing.internal.SequenceProgress;
import dev.basalt.timing.internal.TrackProgress;
import dev.basalt.timing.internal.TweenProgress;
import dev.basalt.timing.internal.TweenProgressMut;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Advances timers, ramps, sequences, tweens and camera tracks, in that order, at the start of {@code UPDATE}. */
final class TimingPlugin implements Plugin, Reloadable {
    private final Cues cues = new Cues();
    private @Nullable TweenPlayer tweens;

    @Override
    public void start(App app) {
        World world = app.world();
        TweenPlayer tweener = new TweenPlayer(world);
        tweens = tweener;
        world.setResource(cues);
        Players.refuseLocal(world, Timer.class);
        Players.refuseLocal(world, Ramp.class);
        app.add(Stage.UPDATE, new Clocks());
        app.add(Stage.LATE_UPDATE, new Clocks.Lifetimes());

        SequencePlayer sequences = new SequencePlayer(world, cues);
        world.beforeInsert(Sequence.class, (entity, sequence) -> sequences.check(sequence.steps));
        Players.add(app, Sequence.class, new SequenceProgress(0, 0), sequences::advance);
        Players.add(app, Tween.class, new TweenProgress(0, new Vector4f(0), new Vector3f()), tweener::advance);
        world.onAdd(Tween.class, entity -> {
            // A tween that was removed early leaves its progress behind, whose origin may have moved since.
            TweenProgressMut progress =
                    world.query(TweenProgressMut.class).includeDisabled().get(entity);
            if (progress.elapsed() == 0) progress.origin(0, 0, 0);
        });

        TrackPlayer tracks = new TrackPlayer(world);
        world.beforeInsert(CameraTrack.class, (entity, track) -> {
            if (track.keys.isEmpty()) throw new IllegalArgumentException("A camera track needs at least one key");
        });
        world.onAdd(CameraTrack.class, tracks::begin);
        Players.add(app, CameraTrack.class, new TrackProgress(0, new Vector3f()), tracks::advance);
    }

    @Override
    public void forget(Reload reload) {
        cues.forget(reload);
        Objects.requireNonNull(tweens).forgetFields();
    }
}

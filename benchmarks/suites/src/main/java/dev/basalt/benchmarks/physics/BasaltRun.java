package dev.basalt.benchmarks.physics;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.Joint;
import dev.basalt.physics.JointView;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.transform.Transform;
import java.util.Arrays;
import java.util.List;

/** A step here is a whole tick of a headless app, so it includes writing the components and the world transforms. */
final class BasaltRun implements Run {
    final App app;

    BasaltRun(Blueprint blueprint, int threads) {
        app = App.start(
                game -> blueprint.spawner().accept(game.world()),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads));
        app.world().resource(PhysicsSettings.class).sleep(false);
    }

    @Override
    public void step() {
        app.tick();
    }

    @Override
    public long[] bodies() {
        return app.world().query(BodyView.class).entities();
    }

    @Override
    public List<Joint> joints() {
        return Arrays.stream(app.world().query(JointView.class).entities())
                .mapToObj(joint -> app.world().get(joint, Joint.class))
                .toList();
    }

    @Override
    public Transform pose(long body) {
        return app.world().get(body, Transform.class);
    }

    @Override
    public void close() {
        app.close();
    }
}

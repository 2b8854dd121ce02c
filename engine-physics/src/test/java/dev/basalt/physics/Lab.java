package dev.basalt.physics;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A headless app that records its physics events. */
final class Lab implements AutoCloseable {
    static final float G = 9.81f;
    static final float DT = 1 / 60f;
    static final Body UNDAMPED = Body.dynamic().damping(0, 0).canSleep(false);

    final App app;
    final World world;
    final List<Object> events = new ArrayList<>();

    Lab() {
        this(1);
    }

    Lab(int threads) {
        app = App.start(
                game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads));
        world = app.world();
        app.add(Stage.LATE_UPDATE, this);
    }

    @Each
    void began(ContactBegan event) {
        events.add(event);
    }

    @Each
    void ended(ContactEnded event) {
        events.add(event);
    }

    @Each
    void entered(TriggerEntered event) {
        events.add(event);
    }

    @Each
    void exited(TriggerExited event) {
        events.add(event);
    }

    @Each
    void broke(JointBroke event) {
        events.add(event);
    }

    static Vector3f v(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    <E> List<E> events(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    PhysicsSettings settings() {
        return world.resource(PhysicsSettings.class);
    }

    long ground() {
        return world.spawn(Collider.plane());
    }

    long spawn(float x, float y, float z, Body body, Collider collider) {
        return world.spawn(Transform.at(x, y, z), body, collider);
    }

    long cube(float x, float y, float z) {
        return spawn(x, y, z, Body.dynamic(), Collider.box(1, 1, 1));
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
    }

    Vector3fc position(long entity) {
        return world.get(entity, Transform.class).position();
    }

    Body body(long entity) {
        return world.get(entity, Body.class);
    }

    BodyMut edit(long entity) {
        return world.query(BodyMut.class).get(entity);
    }

    Joint joint(long entity) {
        return world.get(entity, Joint.class);
    }

    @Override
    public void close() {
        app.close();
    }
}

package dev.basalt.editor.internal.view;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Picker;
import dev.basalt.math.Ray;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Asks what shows at a pixel. The answer comes with a later frame. */
final class Probe {
    /** The first answer waits for pipelines. One that takes longer than this is not coming. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

    /** @param point where the pixel's ray meets the entity, or the ground if there is none */
    record Answer(long entity, Vector3fc point) {}

    private record Question(Ray ray, Consumer<Answer> listener, boolean urgent, long askedAt) {}

    private final World world;
    private final Lens lens;
    private final Sprites sprites;
    private final boolean drawn;
    private @Nullable Question question;

    Probe(App app, Lens lens, Sprites sprites) {
        world = app.world();
        this.lens = lens;
        this.sprites = sprites;
        drawn = app.options().mode() != LaunchOptions.Mode.HEADLESS;
    }

    /** @param urgent whether further input must wait, since its meaning depends on the answer */
    void ask(Vector2fc pixel, boolean urgent, Consumer<Answer> listener) {
        question = new Question(lens.ray(pixel), listener, urgent, System.nanoTime());
        world.resource(Picker.class).request(pixel.x(), pixel.y());
        sprites.aim(question.ray);
    }

    boolean holdsInput() {
        return question != null && question.urgent;
    }

    /** Hands over the answer, if the last frame gave one. */
    void update() {
        Question asked = question;
        Picker picker = world.resource(Picker.class);
        if (asked == null || (drawn && !picker.answered() && System.nanoTime() - asked.askedAt < PATIENCE_NANOS)) {
            return;
        }
        question = null;
        Answer answer = new Answer(Entities.NONE, ground(asked.ray));
        if (picker.answered() && world.isAlive(picker.entity())) {
            answer = new Answer(picker.entity(), new Vector3f(picker.position()));
        }
        Vector3fc eye = asked.ray.origin();
        if (world.isAlive(sprites.hit())
                && (answer.entity == Entities.NONE || eye.distance(sprites.hitPoint()) <= eye.distance(answer.point))) {
            answer = new Answer(sprites.hit(), new Vector3f(sprites.hitPoint()));
        }
        sprites.aim(null);
        asked.listener.accept(answer);
    }

    /** A ray that misses the ground, or meets it near the horizon, ends at the depth of the camera's pivot. */
    private Vector3f ground(Ray ray) {
        float toGround = ray.distanceToPlane(0, 1, 0, 0);
        float toPivot = lens.focus().sub(ray.origin(), new Vector3f()).dot(ray.direction());
        return ray.at(toGround < toPivot + 10 * lens.camera.distance() ? toGround : toPivot, new Vector3f());
    }
}

package dev.basalt.mixer.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.transform.WorldTransformView;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The position and velocity of a sound or the listener. */
final class Motion {
    /** Between frames, a step faster than this is taken for a cut. In m/s. */
    private static final float FASTEST_LOCAL = 100;

    final Vector3f position = new Vector3f();
    final Vector3f velocity = new Vector3f();
    private final Vector3f next = new Vector3f();
    private boolean known;

    void follow(WorldTransformView place, Moment moment) {
        if (Entities.isLocal(place.entity())) {
            moveTo(place.getPosition(next), moment.dt);
            return;
        }
        place.getInterpolatedPosition(moment.alpha, position);
        place.getPosition(velocity).sub(place.getPreviousPosition(next)).mul((float) moment.ticksPerSecond);
        // What moves as fast as sound has in truth been put somewhere else.
        if (place.snapped() || !(velocity.length() < Emitter.SPEED_OF_SOUND)) velocity.zero();
    }

    void moveTo(Vector3fc place, float dt) {
        place.sub(position, velocity).div(dt);
        if (!known || !(velocity.length() < FASTEST_LOCAL)) velocity.zero();
        position.set(place);
        known = true;
    }

    void forget() {
        known = false;
    }
}

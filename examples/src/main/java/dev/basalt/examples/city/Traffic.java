package dev.basalt.examples.city;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Scratch;
import dev.basalt.transform.TransformMut;
import org.joml.Vector3f;

/** Drives cars straight through the middle of the city, and round again. */
final class Traffic {
    /** How far from the middle cars drive: a whole number of blocks. */
    static final float REACH = 8 * Block.PITCH;

    /** @param speed in metres a second */
    @Component("city.driving")
    record Driving(float speed) {}

    @Each
    void drive(TransformMut place, DrivingView driving, Time time, @Scratch Vector3f step) {
        place.getRight(step).mul(driving.speed() * time.dt());
        place.translate(step.x, 0, step.z);
        float x = place.positionX();
        float z = place.positionZ();
        if (Math.abs(x) > REACH) {
            place.teleport(x - Math.signum(x) * 2 * REACH, 0, z);
        } else if (Math.abs(z) > REACH) {
            place.teleport(x, 0, z - Math.signum(z) * 2 * REACH);
        }
    }
}

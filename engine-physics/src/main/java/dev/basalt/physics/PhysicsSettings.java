package dev.basalt.physics;

import dev.basalt.ecs.Resource;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What holds for every body. A change wakes them all. */
@Resource("basalt.physics-settings")
public final class PhysicsSettings {
    private static final int MAX_SUBSTEPS = 64;

    final Vector3f gravity = new Vector3f(0, -9.81f, 0);
    int substeps = 6;
    boolean sleep = true;
    float bounceSpeed = 1;

    /** Creates the defaults. */
    public PhysicsSettings() {}

    /** Returns the acceleration of free fall in m/s², by default 9.81 downwards. */
    public Vector3fc gravity() {
        return gravity;
    }

    /** Sets the acceleration of free fall. */
    public PhysicsSettings gravity(float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException("Gravity must be finite, not (" + x + ", " + y + ", " + z + ")");
        }
        gravity.set(x, y, z);
        return this;
    }

    /** Returns how many times the solver runs in a tick, by default 6. */
    public int substeps() {
        return substeps;
    }

    /** Sets how many times the solver runs in a tick. More make contacts and joints stiffer. */
    public PhysicsSettings substeps(int count) {
        if (count < 1 || count > MAX_SUBSTEPS) {
            throw new IllegalArgumentException("There must be from 1 to " + MAX_SUBSTEPS + " substeps, not " + count);
        }
        substeps = count;
        return this;
    }

    /** Returns the speed in m/s below which an impact does not bounce, so that bodies come to rest. By default 1. */
    public float bounceSpeed() {
        return bounceSpeed;
    }

    /** Sets the speed below which an impact does not bounce. A game of pool wants it low. */
    public PhysicsSettings bounceSpeed(float metresPerSecond) {
        if (!(metresPerSecond >= 0)) {
            throw new IllegalArgumentException("The bounce speed must be at least 0, not " + metresPerSecond);
        }
        bounceSpeed = metresPerSecond;
        return this;
    }

    /** Returns whether bodies at rest fall asleep, as they do by default. */
    public boolean sleep() {
        return sleep;
    }

    /** Sets whether bodies at rest fall asleep. */
    public PhysicsSettings sleep(boolean allowed) {
        sleep = allowed;
        return this;
    }
}

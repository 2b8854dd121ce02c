package dev.basalt.graphics.internal.shared;

import dev.basalt.ecs.Entities;
import dev.basalt.graphics.Picker;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The world's {@link Picker}, as the back end sees it. */
public final class PickRequests implements Picker {
    private final Vector3f position = new Vector3f();
    private float x;
    private float y;
    private boolean pending;
    private boolean answered;
    private long entity = Entities.NONE;

    /** Starts with no request. */
    public PickRequests() {}

    @Override
    public void request(float screenX, float screenY) {
        x = screenX;
        y = screenY;
        pending = true;
    }

    @Override
    public boolean answered() {
        return answered;
    }

    @Override
    public long entity() {
        return entity;
    }

    @Override
    public Vector3fc position() {
        return position;
    }

    /** Starts a frame, and returns whether there is a request, which it stores in {@code dest}. */
    public boolean poll(Vector2f dest) {
        answered = false;
        dest.set(x, y);
        return pending;
    }

    /** Answers the request. */
    public void report(long found, Vector3fc at) {
        entity = found;
        position.set(at);
        pending = false;
        answered = true;
    }
}

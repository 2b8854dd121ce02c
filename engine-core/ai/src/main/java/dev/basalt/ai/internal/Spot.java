package dev.basalt.ai.internal;

import dev.basalt.math.Maths;

/** A place on a mesh. */
public final class Spot {
    public float x, y, z;
    int polygon = Polygons.NONE;

    public Spot() {}

    Spot set(Spot other) {
        return set(other.polygon, other.x, other.y, other.z);
    }

    Spot set(int newPolygon, float newX, float newY, float newZ) {
        polygon = newPolygon;
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    float distance(float otherX, float otherZ) {
        return Maths.length(otherX - x, otherZ - z);
    }
}

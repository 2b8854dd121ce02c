package dev.basalt.physics.internal.geometry;

/** A convex shape, as contacts see it: the hull of a few core vertices, grown by a radius. */
public abstract sealed class Convex extends Geometry permits Sphere, Capsule, Cylinder, Hull {
    public final float[] vertices;
    public final float radius;

    Convex(Identity identity, MassSum mass, float innerRadius, float outerRadius, float[] vertices, float radius) {
        super(identity, mass, innerRadius, outerRadius);
        this.vertices = vertices;
        this.radius = radius;
    }
}

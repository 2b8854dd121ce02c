package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * Gives an entity a shape that collides. With no {@link Body} it is static. Sizes are in metres: the {@link Transform}
 * places and turns the shape, but does not scale it.
 *
 * @param shape its form
 * @param density in kg/m³
 * @param friction Coulomb's coefficient; a contact uses the geometric mean of its two
 * @param restitution the share of the closing speed that a bounce returns; a contact uses the greater of its two
 * @param rollingFriction the steepest slope, as a tangent, on which a ball rests; a contact uses the greater of its two
 * @param layers one bit for each layer that it is in
 * @param mask the layers that it meets; two colliders meet only if each has a layer in the other's mask
 * @param trigger whether it only reports overlaps, and lets everything through
 * @param oneWay whether it is solid only to what comes from its own +Y side
 */
@Component(value = "basalt.collider", requires = Transform.class)
public record Collider(
        Shape shape,
        @Checked(min = 1e-6f) float density,
        @Checked(min = 0) float friction,
        @Checked(min = 0, max = 1) float restitution,
        @Checked(min = 0) float rollingFriction,
        int layers,
        int mask,
        boolean trigger,
        boolean oneWay) {
    /** Creates a cube of 1 m. */
    public Collider() {
        this(Shape.box(1, 1, 1));
    }

    private Collider(Shape shape) {
        this(shape, 1000, 0.6f, 0, 0, 1, -1, false, false);
    }

    /** Returns a collider as dense as water, with a friction of 0.6 and no bounce, in layer 1 and meeting all. */
    public static Collider of(Shape shape) {
        return new Collider(shape);
    }

    /** Returns a ball. */
    public static Collider sphere(float radius) {
        return of(Shape.sphere(radius));
    }

    /** Returns a box with these full sizes. */
    public static Collider box(float width, float height, float depth) {
        return of(Shape.box(width, height, depth));
    }

    /** Returns an upright capsule, whose height includes its caps. */
    public static Collider capsule(float radius, float height) {
        return of(Shape.capsule(radius, height));
    }

    /** Returns an upright cylinder. */
    public static Collider cylinder(float radius, float height) {
        return of(Shape.cylinder(radius, height));
    }

    /** Returns endless ground, solid below the entity's origin. */
    public static Collider plane() {
        return of(Shape.plane());
    }

    /** Returns a copy with this density. */
    public Collider density(float value) {
        return new Collider(shape, value, friction, restitution, rollingFriction, layers, mask, trigger, oneWay);
    }

    /** Returns a copy with this friction. */
    public Collider friction(float value) {
        return new Collider(shape, density, value, restitution, rollingFriction, layers, mask, trigger, oneWay);
    }

    /** Returns a copy with this restitution, from 0 to 1. */
    public Collider restitution(float value) {
        return new Collider(shape, density, friction, value, rollingFriction, layers, mask, trigger, oneWay);
    }

    /** Returns a copy that resists rolling and spinning: about 0.01 for a pool table, and 0.1 for grass. */
    public Collider rollingFriction(float value) {
        return new Collider(shape, density, friction, restitution, value, layers, mask, trigger, oneWay);
    }

    /** Returns a copy that is in these layers. */
    public Collider layers(int bits) {
        return new Collider(shape, density, friction, restitution, rollingFriction, bits, mask, trigger, oneWay);
    }

    /** Returns a copy that meets these layers. */
    public Collider mask(int bits) {
        return new Collider(shape, density, friction, restitution, rollingFriction, layers, bits, trigger, oneWay);
    }

    /** Returns a copy that is, or is not, a trigger. */
    public Collider trigger(boolean on) {
        return new Collider(shape, density, friction, restitution, rollingFriction, layers, mask, on, oneWay);
    }

    /** Returns a copy that is, or is not, solid from above only. */
    public Collider oneWay(boolean on) {
        return new Collider(shape, density, friction, restitution, rollingFriction, layers, mask, trigger, on);
    }
}

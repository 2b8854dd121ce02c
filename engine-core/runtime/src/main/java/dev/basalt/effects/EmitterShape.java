package dev.basalt.effects;

import java.util.Objects;

/**
 * Where particles are born, evenly spread, in their emitter's space.
 *
 * @param kind the form
 * @param x half of its size along X
 * @param y half of its size along Y
 * @param z half of its size along Z
 */
public record EmitterShape(Kind kind, float x, float y, float z) {
    /** The emitter's origin. */
    public static final EmitterShape POINT = box(0, 0, 0);

    /** The forms. Discs and rings lie in the plane of X and Z. */
    public enum Kind {
        BOX,
        SPHERE,
        SHELL,
        DISC,
        RING
    }

    /** Checks the sizes. */
    public EmitterShape {
        Objects.requireNonNull(kind, "kind");
        Checks.atLeastZero("An emitter's size", Math.min(x, Math.min(y, z)));
        Checks.finite("An emitter's size", x + y + z);
    }

    /** Returns the inside of a box of this size. A size of 0 makes a rectangle, and two make a line. */
    public static EmitterShape box(float width, float height, float depth) {
        return new EmitterShape(Kind.BOX, width / 2, height / 2, depth / 2);
    }

    /** Returns the inside of a sphere. */
    public static EmitterShape sphere(float radius) {
        return new EmitterShape(Kind.SPHERE, radius, radius, radius);
    }

    /** Returns the surface of a sphere. */
    public static EmitterShape shell(float radius) {
        return new EmitterShape(Kind.SHELL, radius, radius, radius);
    }

    /** Returns a level disc. */
    public static EmitterShape disc(float radius) {
        return new EmitterShape(Kind.DISC, radius, 0, radius);
    }

    /** Returns the edge of a level disc. */
    public static EmitterShape ring(float radius) {
        return new EmitterShape(Kind.RING, radius, 0, radius);
    }
}

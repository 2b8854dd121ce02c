package dev.basalt.physics.internal.collision;

import dev.basalt.physics.internal.geometry.Boxes;

/**
 * Where solids are laid flush, a body that slides over one meets the next one's edge head on, a hair below the surface.
 * Such a meeting is recognised by a face whose plane the body only grazes, and must not hold the body back.
 */
final class Seams {
    /** The cosine above which a face is too like the contact's own direction to be another side of the solid. */
    static final float ACROSS = 0.5f;

    private Seams() {}

    /** Returns how deep a body can be in a face's plane and still only graze it, given both inner radii. */
    static float graze(float innerA, float innerB) {
        return Boxes.min(0.008f, 0.2f * Boxes.min(innerA, innerB));
    }

    /** The same for a round body. It is less, since turning its normal is felt at every edge that it rolls over. */
    static float roundGraze(float innerA, float innerB) {
        return graze(innerA, innerB) / 2;
    }
}

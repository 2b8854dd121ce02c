package dev.basalt.ai.internal;

import dev.basalt.physics.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** A static collider, as a bake sees it. */
record Piece(Shape shape, Vector3fc position, Quaternionfc rotation) {
    long signature() {
        return Signatures.ofPlaced(shape.id(), position, rotation);
    }
}

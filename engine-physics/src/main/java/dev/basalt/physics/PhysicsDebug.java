package dev.basalt.physics;

import dev.basalt.ecs.Resource;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What physics draws of itself with debug lines, as of the last step. A local resource; at first nothing is drawn. */
@Resource(local = true)
public final class PhysicsDebug {
    /** A kind of drawing. */
    public enum Layer {
        /** Colliders: static grey, kinematic blue, awake green, asleep violet, triggers yellow. */
        SHAPES,
        /** The boxes with which pairs are found. */
        BOUNDS,
        /** Each contact point's normal, in red. */
        CONTACTS,
        /** Each joint's anchors, joined to their bodies. */
        JOINTS,
        /** Each wheel's rim, red while it skids, and each character's ground normal. */
        CONTROLLERS
    }

    private final Set<Layer> shown = EnumSet.noneOf(Layer.class);

    /** Creates settings that draw nothing. */
    public PhysicsDebug() {}

    /** Draws these layers and no others. */
    public PhysicsDebug show(Layer... layers) {
        shown.clear();
        shown.addAll(List.of(layers));
        return this;
    }

    /** Returns whether a layer is drawn. */
    public boolean shows(Layer layer) {
        return shown.contains(layer);
    }

    /** Turns everything off if anything is drawn, and otherwise draws all but the bounds. */
    public PhysicsDebug toggle() {
        return shown.isEmpty() ? show(Layer.SHAPES, Layer.CONTACTS, Layer.JOINTS, Layer.CONTROLLERS) : show();
    }
}

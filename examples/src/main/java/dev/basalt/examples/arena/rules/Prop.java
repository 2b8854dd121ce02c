package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.net.Networked;
import dev.basalt.transform.Transform;

/** Something to break, by the middle of its shape. */
@Component(
        value = "arena.prop",
        requires = {Transform.class, Networked.class})
public record Prop(Kind kind) {
    public static final float CRATE_SIDE = 0.9f;
    public static final float URN_HEIGHT = 0.95f;

    /** What it is. */
    public enum Kind {
        CRATE,
        /** Holds a pickup. */
        URN
    }
}

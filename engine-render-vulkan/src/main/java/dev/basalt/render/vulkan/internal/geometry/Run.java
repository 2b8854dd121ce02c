package dev.basalt.render.vulkan.internal.geometry;

/** Instances of one look that are drawn together. These objects are reused. */
final class Run {
    enum Kind {
        /** Resting instances, which the device culls into a command for each level of detail. */
        RESTING,
        /** Moving instances at one level, which the device tests for occlusion. */
        TESTED,
        /** Moving instances at one level, all of which are drawn. */
        DIRECT,
        /** See-through instances, in order from far to near. */
        SORTED;

        boolean indirect() {
            return this == RESTING || this == TESTED;
        }
    }

    Kind kind = Kind.DIRECT;
    Drawable drawable;
    boolean mirrored;

    /** The level of detail, or the first of them. */
    int level;

    /** The first indirect command, or else the first place in the list of moving instances. */
    int first;

    /** How many commands or instances there are. */
    int count;

    Run(Drawable drawable) {
        this.drawable = drawable;
    }
}

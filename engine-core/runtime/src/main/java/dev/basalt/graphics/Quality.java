package dev.basalt.graphics;

/** A preset: which {@link Feature}s are on, how edges are smoothed, and how finely shadows and reflections are made. */
public enum Quality {
    /**
     * {@link #HIGH} on a GPU and in screenshots. A software driver's other frames are {@link #LOW}, and in a window
     * their render scale falls until there are about 10 a second.
     */
    AUTO,
    /** Every feature off: one pass and tone mapping. */
    MINIMAL,
    /** Lights, sun shadows and effects, with no anti-aliasing. */
    LOW,
    /** Adds shadows from lamps, reflection probes, ambient occlusion, bloom, refraction and temporal anti-aliasing. */
    MEDIUM,
    /** Everything, with the largest shadow maps. */
    HIGH;

    boolean reaches(Quality other) {
        return this == AUTO || compareTo(other) >= 0;
    }
}

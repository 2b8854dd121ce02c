package dev.basalt.examples.arena.level;

/** The collision layers. */
public final class Layers {
    public static final int STONE = 1;
    /** Keeps everyone in, but stops no shot and no camera. */
    public static final int FENCE = 2;

    public static final int PROPS = 4;
    public static final int DEBRIS = 8;
    public static final int HEROES = 16;
    public static final int ENEMIES = 32;

    /** What stops a shot or a glance, besides its target. */
    public static final int COVER = STONE | PROPS;
    /** What a walker bumps into. */
    public static final int OBSTACLES = COVER | FENCE | HEROES | ENEMIES;

    private Layers() {}
}

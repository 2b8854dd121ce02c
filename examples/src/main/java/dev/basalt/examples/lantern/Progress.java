package dev.basalt.examples.lantern;

import dev.basalt.ecs.Resource;

/** How the journey has gone so far. */
@Resource("lantern.progress")
public final class Progress {
    public int level = 1;
    public int hearts = 3;
    public int maxHearts = 3;
    public int embers;
    public int emberTotal;
    public int deaths;
    public long ticks;
    public boolean canTalk;
    public Talk talk = Talk.GREETING;
    boolean bright;

    /** The level that the next tick is to begin, or 0. */
    int nextLevel;

    /** Ticks since the beacon was lit. */
    int finale;
}

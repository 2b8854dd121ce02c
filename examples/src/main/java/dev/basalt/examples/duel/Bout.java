package dev.basalt.examples.duel;

import dev.basalt.ecs.Resource;

/** The score, and how far the round has come. */
@Resource("duel.bout")
final class Bout {
    static final int TO_WIN = 5;
    static final int COUNTDOWN_TICKS = 60;
    static final int NOBODY = -1;

    final int[] score = new int[2];
    /** The ticks since the round began. */
    int clock;
    /** The ticks until the next round, once this one is decided. */
    int rest;

    int winner = NOBODY;

    boolean isOn() {
        return clock >= COUNTDOWN_TICKS && rest == 0;
    }
}

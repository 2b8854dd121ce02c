package dev.basalt.examples.duel;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Component;

/**
 * A player.
 *
 * @param recharge the ticks until it can dash again
 */
@Component("duel.marble")
record Marble(int seat, int recharge) {
    static final float RADIUS = 0.62f;
    static final float MASS = 80;

    static Color color(int seat) {
        return Color.srgb(seat == 0 ? 0xff7a1a : 0x1ac8ff);
    }
}

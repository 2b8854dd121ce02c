package dev.basalt.net.internal.quic;

import dev.basalt.net.internal.transport.Limits;

/** A token bucket: so much a second, and {@link Limits#BURST_SECONDS} of that at once. */
final class Allowance {
    private final double perSecond;
    private double left;
    private long last;

    Allowance(int perSecond, long now) {
        this.perSecond = perSecond;
        left = this.perSecond * Limits.BURST_SECONDS;
        last = now;
    }

    /** Returns whether the amount was within the allowance. */
    boolean spend(long amount, long now) {
        left = Math.min(perSecond * Limits.BURST_SECONDS, left + (now - last) / 1e9 * perSecond) - amount;
        last = now;
        return left >= 0;
    }
}

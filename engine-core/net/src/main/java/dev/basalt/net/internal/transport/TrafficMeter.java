package dev.basalt.net.internal.transport;

import dev.basalt.net.LinkStats;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;

/** Turns running totals into recent rates. Any thread may use it. */
public final class TrafficMeter {
    private static final long SECOND = 1_000_000_000;
    /** A second has too few packets for a steady figure of loss. */
    private static final long LOSS_WINDOW = 5 * SECOND;

    private record Totals(long time, long sent, long received, long packets, long lost) {}

    private final ArrayDeque<Totals> history = new ArrayDeque<>();
    private Totals latest = new Totals(0, 0, 0, 0, 0);

    public synchronized void sample(long now, long sent, long received, long packets, long lost) {
        latest = new Totals(now, sent, received, packets, lost);
        if (history.isEmpty() || now - history.getLast().time >= SECOND / 10) history.add(latest);
        while (history.size() > 2 && now - history.getFirst().time > LOSS_WINDOW) history.removeFirst();
    }

    public synchronized LinkStats stats(int seat, InetSocketAddress address, long roundTripNanos) {
        Totals oldest = history.isEmpty() ? latest : history.getFirst();
        Totals secondAgo = oldest;
        for (Totals totals : history) {
            if (latest.time - totals.time >= SECOND) secondAgo = totals;
        }
        float seconds = Math.max(1, latest.time - secondAgo.time) / 1e9f;
        return new LinkStats(
                seat,
                Addresses.format(address),
                roundTripNanos / 1e6f,
                Math.min(1, (float) (latest.lost - oldest.lost) / Math.max(1, latest.packets - oldest.packets)),
                (latest.sent - secondAgo.sent) / seconds,
                (latest.received - secondAgo.received) / seconds,
                latest.sent,
                latest.received);
    }
}

package dev.basalt.net.internal.replica;

import java.util.Arrays;

/**
 * A client's two places in the server's time. Its own ticks run far enough ahead that their inputs arrive just before
 * they are needed, and its view of others runs far enough behind that the next snapshot is there to move towards.
 *
 * <p>Times are in ticks. "Now" is this machine's real time, and the lead is the client's tick count less now. Each
 * sample is of a quantity that does not depend on how the clock has been steered, so steering cannot oscillate.
 */
final class Clock {
    /** The spare ticks with which an input should arrive, beyond what nine in ten need. */
    private static final double MARGIN = 1.5;

    /** The view is this many snapshots behind their arrival, so two in a row may be lost. */
    private static final int VIEW_SNAPSHOTS = 3;

    private static final double GAIN = 0.03;
    private static final double MOST_DRIFT = 0.1;
    /** A client that is further behind than this skips ticks, and one that is further ahead runs at half speed. */
    private static final int FAR = 8;

    private static final int HISTORY = 512;

    /** The latest samples of something that is sometimes far too high. */
    private static final class Samples {
        private static final double SHARE = 0.9;

        private final double[] ring;
        private final double[] sorted;
        private int added;

        Samples(int length) {
            ring = new double[length];
            sorted = new double[length];
        }

        void add(double sample) {
            ring[added++ % ring.length] = sample;
            if (added == 2 * ring.length) added = ring.length;
        }

        /** Returns what nine in ten do not exceed. */
        double high() {
            int count = Math.min(added, ring.length);
            System.arraycopy(ring, 0, sorted, 0, count);
            Arrays.sort(sorted, 0, count);
            return sorted[(int) ((count - 1) * SHARE)];
        }
    }

    private final int ticksPerSecond;
    private final int viewDelay;
    /** The lead that each input would have needed to be just in time. */
    private final Samples neededLeads;
    /** When each snapshot arrived, less its tick. */
    private final Samples arrivals;

    private final double[] leads = new double[HISTORY];
    private final long[] leadTicks = new long[HISTORY];
    private double lead;
    private double viewLead;
    private double view;
    private double lastArrival;

    /** Starts from the server's tick as it was half a round trip ago, and from the client's own first tick. */
    Clock(Manifest manifest, double now, long serverTick, long firstTick) {
        ticksPerSecond = manifest.ticksPerSecond;
        viewDelay = VIEW_SNAPSHOTS * manifest.interval;
        int twoSeconds = Math.max(10, 2 * ticksPerSecond / manifest.interval);
        neededLeads = new Samples(twoSeconds);
        arrivals = new Samples(twoSeconds);
        Arrays.fill(leadTicks, -1);
        lead = firstTick - now;
        view = (double) serverTick - viewDelay;
        viewLead = view - now;
        lastArrival = now;
    }

    /** Returns the tick, with a fraction, at which others are shown. */
    double view() {
        return view;
    }

    /** Returns whether the server has been silent for so long that running on would only have to be undone. */
    boolean isStalled(double now) {
        return now - lastArrival > ticksPerSecond;
    }

    void snapshotArrived(long tick, double now) {
        if (isStalled(now)) {
            // The server was paused, and its time has slipped against ours.
            neededLeads.added = 0;
            arrivals.added = 0;
            Arrays.fill(leadTicks, -1);
        }
        lastArrival = now;
        arrivals.add(now - tick);
        viewLead = -arrivals.high() - viewDelay;
    }

    void inputArrived(long tick, long earliness) {
        int at = (int) Math.floorMod(tick, (long) HISTORY);
        if (tick >= 0 && leadTicks[at] == tick) neededLeads.add(leads[at] - earliness);
    }

    /** Notes where a frame has left the client. */
    void frameEnded(double tick, double now) {
        lead = tick - now;
    }

    /** Returns how many ticks the client should skip now, and counts them as skipped. */
    long takeSkip() {
        long skip = error() > FAR ? (long) error() : 0;
        lead += (double) skip;
        return skip;
    }

    /** Returns how fast ticks should follow real time. */
    float speed() {
        double error = error();
        if (error < -ticksPerSecond) return 0.1f;
        return error < -FAR ? 0.5f : (float) (1 + limit(error * GAIN));
    }

    /** Moves the view on for a tick that is about to run, and returns by how much. It never goes back. */
    double beginTick(long tick, float speed) {
        int at = (int) (tick % HISTORY);
        leads[at] = lead;
        leadTicks[at] = tick;
        double elapsed = 1 / speed;
        double error = tick + 1 - lead + viewLead - (view + elapsed);
        double step = Math.abs(error) > FAR ? Math.max(0, elapsed + error) : elapsed + limit(error * GAIN);
        view += step;
        return step;
    }

    private double error() {
        return neededLeads.added == 0 ? 0 : neededLeads.high() + MARGIN - lead;
    }

    private static double limit(double drift) {
        return Math.max(-MOST_DRIFT, Math.min(drift, MOST_DRIFT));
    }
}

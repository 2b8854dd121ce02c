package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.effects.ParticleEffect;
import it.unimi.dsi.fastutil.doubles.DoubleArrayFIFOQueue;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;

/**
 * Decides when one entity's particles are born; it needs no device. Particles are numbered from 0 in order of birth, and
 * those from {@link #tail} to {@link #head} may be alive. Times are the emitter's age in seconds.
 */
final class Emitter {
    /** A long stretch of time is emitted in this many parts of a lifetime, each of which can then expire by itself. */
    private static final int SLICES = 8;

    /** Takes a run of particles whose births are evenly spaced in time. */
    interface Births {
        void add(long first, int count, double firstTime, double lastTime);
    }

    /** For each run not yet expired: the number after its last, when its last dies, and {@link #travelled} before it. */
    private final LongArrayFIFOQueue ends = new LongArrayFIFOQueue();

    private final DoubleArrayFIFOQueue expiries = new DoubleArrayFIFOQueue();
    private final DoubleArrayFIFOQueue distances = new DoubleArrayFIFOQueue();
    private double time;
    private long head;
    private long tail;
    /** The fraction of a particle that the rate has earned but not yet emitted. */
    private double owed;

    private double travelled;
    private double travelledBefore;

    /** Starts at an age, before which nothing is born. Below 0, the rate flows but there are no bursts. */
    Emitter(double start) {
        time = start;
    }

    double time() {
        return time;
    }

    long head() {
        return head;
    }

    long tail() {
        return tail;
    }

    int alive() {
        return (int) (head - tail);
    }

    /** The length of the emitter's path since the oldest living particle's birth. */
    float trail() {
        return distances.isEmpty() ? 0 : (float) (travelled - distances.firstDouble());
    }

    /** Emits all that is due until a later time, and has not died by then. */
    void advance(ParticleEffect.Birth birth, float intensity, double until, float moved, Births births) {
        travelledBefore = travelled;
        travelled += moved;
        time = Math.max(time, until - birth.maxLifetime());
        while (time < until) {
            double end = Math.min(until, time + birth.maxLifetime() / SLICES);
            // An age so great that a slice is lost in its rounding.
            if (end == time) end = until;
            flow(birth, (double) birth.rate() * intensity, end, births);
            for (int i = 0; i < birth.bursts().size(); i++) {
                timedBursts(birth, birth.bursts().get(i), intensity, end, births);
            }
            time = end;
        }
        while (!expiries.isEmpty() && expiries.firstDouble() <= time) {
            expiries.dequeueDouble();
            distances.dequeueDouble();
            tail = Math.max(tail, ends.dequeueLong());
        }
    }

    /** Emits particles now. */
    void burst(ParticleEffect.Birth birth, int count, Births births) {
        emit(birth, count, time, time, births);
    }

    private void flow(ParticleEffect.Birth birth, double rate, double end, Births births) {
        double earned = owed + rate * (end - time);
        long count = (long) earned;
        if (count > 0) {
            double first = time + (1 - owed) / rate;
            emit(birth, count, first, Math.min(end, first + (count - 1) / rate), births);
        }
        owed = earned - count;
    }

    private void timedBursts(
            ParticleEffect.Birth birth, ParticleEffect.Burst burst, float intensity, double end, Births births) {
        double period = birth.period();
        // From one early, so that rounding cannot skip a burst that is due exactly now.
        long turn = period > 0 ? Math.max(0, (long) ((time - burst.time()) / period)) : 0;
        for (double at = burst.time() + turn * period; at < end; at = burst.time() + ++turn * period) {
            if (at >= time) emit(birth, Math.round((double) burst.count() * intensity), at, at, births);
            if (period == 0) return;
        }
    }

    private void emit(ParticleEffect.Birth birth, long wanted, double first, double last, Births births) {
        int count = (int) Math.min(wanted, ParticleEffect.MAX_PARTICLES);
        if (count <= 0) return;
        births.add(head, count, first, last);
        head += count;
        tail = Math.max(tail, head - ParticleEffect.MAX_PARTICLES);
        ends.enqueue(head);
        expiries.enqueue(last + birth.maxLifetime());
        distances.enqueue(travelledBefore);
    }
}

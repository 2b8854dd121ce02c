package dev.basalt.asset.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps loaded data within the RAM budget by evicting what was used least recently. Only touch needs no lock. */
final class Residents {
    private record Candidate(Entry entry, long lastUsed) {}

    private final Collection<Entry> entries;
    private final AtomicLong clock = new AtomicLong();
    private long budget = Runtime.getRuntime().maxMemory() / 2;
    private long bytes;

    Residents(Collection<Entry> entries) {
        this.entries = entries;
    }

    void touch(Entry entry) {
        entry.lastUsed = clock.incrementAndGet();
    }

    void resize(Entry entry, long size) {
        bytes += size - entry.bytes;
        entry.bytes = size;
        entry.markFilled();
        touch(entry);
    }

    void trim() {
        if (bytes <= budget) return;
        // Other threads touch entries meanwhile, so the sort works on a copy of the times.
        var candidates = new ArrayList<Candidate>();
        for (Entry entry : entries) {
            if (entry.evictable()) candidates.add(new Candidate(entry, entry.lastUsed));
        }
        candidates.sort(Comparator.comparingLong(Candidate::lastUsed));
        for (int i = 0; i < candidates.size() && bytes > budget; i++) {
            Entry entry = candidates.get(i).entry;
            entry.value = null;
            entry.embedded = null;
            entry.endWait();
            resize(entry, 0);
        }
    }

    void setBudget(long budget) {
        if (budget < 0) throw new IllegalArgumentException("a budget cannot be negative: " + budget);
        this.budget = budget;
        trim();
    }

    long bytes() {
        return bytes;
    }
}

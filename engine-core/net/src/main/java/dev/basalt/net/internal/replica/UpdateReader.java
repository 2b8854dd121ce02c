package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import dev.basalt.net.internal.wire.WireReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link UpdateWriter} wrote, and files it all or not at all. */
final class UpdateReader {
    private record Update(int slot, @Nullable State state, long heldUntil, long baseline) {}

    private final Manifest manifest;
    private final List<Update> updates = new ArrayList<>();
    private final List<Blob> blobs = new ArrayList<>();
    private long lastAge;

    UpdateReader(Manifest manifest) {
        this.manifest = manifest;
    }

    /**
     * Files a packet's updates. It returns false if a baseline has been forgotten, as that of a very late packet may
     * be; the packet must then count as lost.
     */
    boolean read(WireReader in, long tick, Timelines timelines) {
        updates.clear();
        blobs.clear();
        lastAge = 0;
        int slotBits = (int) in.bits(UpdateWriter.WIDTH_BITS);
        while (in.flag()) {
            long slot = in.bits(slotBits);
            WireReader.require(slot < Manifest.MAX_SLOTS, "a slot is out of range");
            WireReader.require(updates.size() < Manifest.MAX_SLOTS, "it has too many updates");
            if (!readUpdate(in, (int) slot, tick, timelines)) return false;
        }
        for (Update update : updates) {
            Timeline timeline = timelines.open(update.slot);
            if (update.heldUntil >= 0) timeline.hold(update.heldUntil);
            timeline.put(tick, update.state);
            if (update.baseline >= 0) timeline.forgetBefore(update.baseline);
        }
        return true;
    }

    private boolean readUpdate(WireReader in, int slot, long tick, Timelines timelines) {
        int kind = (int) in.bits(UpdateWriter.KIND_BITS);
        WireReader.require(kind <= UpdateWriter.DELTA, "an update is of no known kind");
        if (kind == UpdateWriter.GONE) return updates.add(new Update(slot, null, -1, -1));
        long heldUntil = in.flag() ? tick - readAge(in, tick) : -1;
        if (kind == UpdateWriter.FULL) {
            long entity = in.count(Integer.MAX_VALUE) | (long) in.count(Integer.MAX_VALUE) << Integer.SIZE;
            return updates.add(new Update(slot, readBody(in, entity, readLayout(in, entity).blank), heldUntil, -1));
        }
        if (!in.flag()) lastAge = readAge(in, tick);
        Timeline timeline = timelines.get(slot);
        State base = timeline == null ? null : timeline.exactlyAt(tick - lastAge);
        return base != null
                && updates.add(new Update(slot, readBody(in, base.entity, base), heldUntil, tick - lastAge));
    }

    private static long readAge(WireReader in, long tick) {
        long age = in.varint();
        WireReader.require(age > 0 && age <= tick, "an age is out of range");
        return age;
    }

    private Layout readLayout(WireReader in, long entity) {
        List<Part> parts = new ArrayList<>();
        for (long left = in.bits(manifest.partBits); left > 0; left--) {
            int index = (int) in.bits(manifest.partBits);
            WireReader.require(index < manifest.parts.size(), "a component is not replicated");
            Part part = manifest.parts.get(index);
            Part before = parts.isEmpty() ? null : parts.get(parts.size() - 1);
            WireReader.require(
                    before == null || (before.index < index && before.schema != part.schema),
                    "components are out of order");
            WireReader.require(part.isResource() == (entity == Entities.NONE), "a resource is mixed with components");
            parts.add(part);
        }
        WireReader.require(entity != Entities.NONE || parts.size() == 1, "a resource is not alone");
        return manifest.layout(parts);
    }

    private State readBody(WireReader in, long entity, State base) {
        Layout layout = base.layout;
        long[] words = base.words.clone();
        Blob[] changedBlobs = layout.blobCount == 0 ? base.blobs : base.blobs.clone();
        for (int p = 0; p < layout.parts.length; p++) {
            Part part = layout.parts[p];
            if (part.words.length + part.blobCount == 0 || !in.flag()) continue;
            for (int i = 0, at = layout.wordAt[p]; i < part.words.length; i++, at++) {
                words[at] += UpdateWriter.readDifference(in);
                Lane lane = part.words[i];
                WireReader.require(words[at] >= lane.min() && words[at] <= lane.max(), "a field is out of range");
            }
            for (int i = 0; i < part.blobCount; i++) {
                if (in.flag()) changedBlobs[layout.blobAt[p] + i] = readBlob(in);
            }
        }
        return new State(entity, layout, words, changedBlobs);
    }

    private Blob readBlob(WireReader in) {
        if (in.flag()) return blobs.get(in.count(blobs.size() - 1));
        Blob blob = new Blob(in.bytes(Blob.MAX_BYTES), 0);
        blobs.add(blob);
        return blob;
    }
}

package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import java.util.Arrays;
import java.util.List;

/** A set of parts, and where each has its words and blobs in a {@link State}. */
final class Layout {
    final Part[] parts;
    final int[] wordAt;
    final int[] blobAt;
    final int wordCount;
    final int blobCount;
    final boolean predicted;
    final boolean refersToEntities;

    /** What a state is sent against when there is no baseline. */
    final State blank;

    Layout(List<Part> sorted) {
        parts = sorted.toArray(Part[]::new);
        wordAt = new int[parts.length];
        blobAt = new int[parts.length];
        int words = 0;
        int blobs = 0;
        for (int i = 0; i < parts.length; i++) {
            wordAt[i] = words;
            blobAt[i] = blobs;
            words += parts[i].words.length;
            blobs += parts[i].blobCount;
        }
        wordCount = words;
        blobCount = blobs;
        predicted = sorted.stream().anyMatch(part -> part.exact);
        refersToEntities = sorted.stream().anyMatch(part -> part.refersToEntities);
        Blob[] none = new Blob[blobs];
        Arrays.fill(none, Blob.NONE);
        blank = new State(Entities.NONE, this, new long[words], none);
    }

    /** Returns a part's place in this layout, or -1. */
    int find(Part part) {
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] == part) return i;
        }
        return -1;
    }

    /** Returns the place of a component in either of its forms, or -1. */
    int find(Class<?> type) {
        for (int i = 0; i < parts.length; i++) {
            if (parts[i].schema.type() == type) return i;
        }
        return -1;
    }
}

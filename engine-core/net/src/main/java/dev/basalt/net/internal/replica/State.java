package dev.basalt.net.internal.replica;

import java.util.Arrays;

/**
 * One entity or resource at one moment, as it is sent. Its content never changes, so a server's clients all share it,
 * and "has it changed" is a comparison of references. Where a state may be null, that means no entity.
 */
final class State {
    /** The entity's id on the server, or none for a resource. */
    final long entity;

    final Layout layout;
    final long[] words;
    final Blob[] blobs;

    /** On a server, the last tick at which it was found to hold, which is known once another has replaced it. */
    long heldUntil;

    State(long entity, Layout layout, long[] words, Blob[] blobs) {
        this.entity = entity;
        this.layout = layout;
        this.words = words;
        this.blobs = blobs;
    }

    /** Returns whether it has this content. The arrays may be longer than the layout needs. */
    boolean holds(long otherEntity, Layout otherLayout, long[] otherWords, Blob[] otherBlobs) {
        return entity == otherEntity
                && layout == otherLayout
                && Arrays.equals(words, 0, words.length, otherWords, 0, words.length)
                && Arrays.equals(blobs, 0, blobs.length, otherBlobs, 0, blobs.length);
    }

    boolean sameAs(State other) {
        return holds(other.entity, other.layout, other.words, other.blobs);
    }
}

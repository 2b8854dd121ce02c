package dev.basalt.graphics.internal.shared;

/**
 * The opaque instances that stand still, in pages of neighbours. A back end keeps a copy, and uploads only the pages
 * that change.
 */
public interface RestingInstances {
    /** The slots in a page. */
    int PAGE = 64;

    /** A page's box is its middle and its largest instance's radius, then its half size and 1; or zeros if empty. */
    int PAGE_FLOATS = 8;

    /** Returns how many instances there are. */
    int count();

    /** Returns how many pages there are, empty ones included. */
    int pageCount();

    /** Returns the {@linkplain Instances instances} by slot. */
    int[] words();

    /** Returns the pages' boxes. */
    float[] boxes();

    /** Returns a number that grows with every change. */
    long revision();

    /** Returns the revision at which a page last changed. */
    long revision(int page);

    /** Returns the entity in a slot. */
    long entity(int slot);
}

package dev.basalt.render.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has happened to one mip or buffer so far, and so what its next use must wait for. */
final class PartState {
    int layout = VK_IMAGE_LAYOUT_UNDEFINED;
    /** The last write, where a change of layout counts as one. */
    private long writeStages;

    private long writeAccess;
    /** The reads since that write. */
    private long readStages;
    /** The kinds of read that already see that write. */
    private final Set<Access> visibleTo = EnumSet.noneOf(Access.class);

    /** Starts from a use outside the graph. */
    void assume(Access access) {
        layout = access.layout;
        writeStages = access.stages;
        writeAccess = access.writeMask;
        if (!access.writes()) {
            readStages = access.stages;
            visibleTo.add(access);
        }
    }

    /** Also waits for whatever was done to {@code other}, which lived in the same memory. */
    void follow(PartState other) {
        writeStages |= other.writeStages;
        writeAccess |= other.writeAccess;
        readStages |= other.readStages;
    }

    /** Records a use and returns the barrier that must come before it, if any. */
    @Nullable
    Transition use(Access access, boolean image, boolean needsContents) {
        int newLayout = image ? access.layout : layout;
        boolean modifies = access.writes() || newLayout != layout;
        long waitsFor = modifies ? writeStages | readStages : visibleTo.contains(access) ? 0 : writeStages;
        Transition barrier = null;
        if (waitsFor != 0 || newLayout != layout) {
            int oldLayout = needsContents ? layout : VK_IMAGE_LAYOUT_UNDEFINED;
            barrier = new Transition(
                    waitsFor, writeAccess, oldLayout, access.stages, access.readMask | access.writeMask, newLayout);
        }
        if (modifies) {
            readStages = 0;
            visibleTo.clear();
            assume(access);
            layout = newLayout;
        } else {
            readStages |= access.stages;
            visibleTo.add(access);
        }
        return barrier;
    }
}

package dev.basalt.render.vulkan.internal.device;

import java.util.ArrayDeque;
import java.util.Deque;

/** Closes what was added to it, last first, so that a half-finished start can be undone like a whole one. */
public final class Closer implements Owned {
    private final Deque<Owned> owned = new ArrayDeque<>();

    public <T extends Owned> T add(T item) {
        owned.push(item);
        return item;
    }

    public void onClose(Owned action) {
        owned.push(action);
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) owned.pop().close();
    }
}

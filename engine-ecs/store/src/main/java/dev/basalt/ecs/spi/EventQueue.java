package dev.basalt.ecs.spi;

/** Encoded events of one type. */
public final class EventQueue {
    private final StateBuffer buffer = new StateBuffer();
    private int count;

    /** Creates an empty queue. */
    public EventQueue() {}

    /** Returns the encoded events, to read them or to write one more. */
    public StateBuffer buffer() {
        return buffer;
    }

    /** Returns how many events it holds. */
    public int count() {
        return count;
    }

    /** Counts events that were just written to the buffer. */
    public void added(int events) {
        count += events;
    }

    /** Drops all events. */
    public void clear() {
        buffer.clear();
        count = 0;
    }
}

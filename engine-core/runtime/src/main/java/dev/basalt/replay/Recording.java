package dev.basalt.replay;

/** A replay that is being written. */
public interface Recording extends AutoCloseable {
    /**
     * Ends it, and waits until the file is in place. Until then an older file of that name stands. If a frame
     * system calls this, it happens as the frame ends, and a failure is only logged.
     *
     * @throws dev.basalt.app.BasaltException naming the cause, if it could not be written
     */
    @Override
    void close();
}

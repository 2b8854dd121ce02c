package dev.basalt.ecs;

/** A system, its run condition or one of its commands threw. The tick or frame was abandoned where it stood. */
public final class SystemException extends RuntimeException {
    private final String system;
    private final long tick;

    /** Wraps what a system threw. */
    public SystemException(String system, long tick, Throwable cause) {
        super("System " + system + " failed at tick " + tick + ": " + cause, cause);
        this.system = system;
        this.tick = tick;
    }

    /** Returns the system's name. */
    public String system() {
        return system;
    }

    /** Returns the number of the tick, from 0; for a frame, the number of ticks before it. */
    public long tick() {
        return tick;
    }
}

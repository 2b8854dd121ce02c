package dev.basalt.ecs.spi;

/**
 * Calls one system method. For a class {@code Steer} the processor writes {@code SteerRunners}, whose static method
 * {@code of(Steer)} returns one of these for each method.
 */
public abstract class SystemRunner {
    private final String name;

    /** Takes the system's class, and its name for reports. */
    protected SystemRunner(int spiVersion, Class<?> type, String name) {
        Declaration.requireSupported(spiVersion, type);
        this.name = name;
    }

    /** Returns the class and method. */
    public final String name() {
        return name;
    }

    /** Describes the method's terms, and then each of its parameters in order. */
    public abstract void declare(Signature signature);

    /** Calls the method for the context's rows or events, or once. */
    public abstract void run(RunContext context);
}

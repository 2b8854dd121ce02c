package dev.basalt.net;

import dev.basalt.app.App;
import dev.basalt.input.TickCommand;
import dev.basalt.input.TickInput;
import dev.basalt.net.internal.replica.Authority;
import dev.basalt.net.internal.replica.Choices;

/**
 * Makes a game one that a server runs and clients show. Enable it in set-up, give {@link Networked} to the entities that
 * clients are to see, and keep the game's rules {@code in(NetworkRole.SERVER)}.
 *
 * <pre>{@code
 * Replication.enable(app).replicate(Mesh.class, Player.class, Score.class).predict(Transform.class);
 * app.add(Stage.UPDATE, new Rules()).in(NetworkRole.SERVER);
 * }</pre>
 *
 * <p>It gives the world a {@link Network}, a {@link NetworkRole}, {@link Messages} and {@link LagCompensation}. Its options
 * must be set during set-up, and a mistake in one is an {@link IllegalArgumentException} at once.
 */
public final class Replication {
    private final App app;
    private final Choices choices = new Choices();

    private Replication(App app) {
        this.app = app;
    }

    /**
     * Makes a game playable by {@code --host} and {@code --join}, or through its {@link Network}. At first it replicates
     * {@code Transform}, to the millimetre, {@code Parent} and {@link Networked}.
     */
    public static Replication enable(App app) {
        Replication replication = new Replication(app);
        app.add(new Authority(app, replication.choices()));
        return replication;
    }

    /** Sends clients these components of each networked entity, these resources, and each event of these types. */
    public Replication replicate(Class<?>... types) {
        for (Class<?> type : types) choices().replicate(type);
        return this;
    }

    /**
     * Lets a client work out these components of the entities that it owns, by running the game's systems ahead of the
     * server. The owner gets them exactly. Others get them only if they are also {@linkplain #replicate replicated}.
     */
    public Replication predict(Class<?>... components) {
        for (Class<?> component : components) choices().predict(component);
        return this;
    }

    /** Lets clients send these {@link TickCommand}s, by {@code InputFeed.send}. They can send no other. */
    public Replication accept(Class<?>... commands) {
        for (Class<?> command : commands) choices().accept(command);
        return this;
    }

    /**
     * Rounds a replicated field to multiples of a step, which takes fewer bits. Other fields are sent exactly.
     *
     * @param field a float or a double, or a vector or record of them: {@code "points"}, {@code "aim"}, {@code "aim.y"}
     */
    public Replication quantize(Class<?> component, String field, float step) {
        choices().quantize(component, field, step);
        return this;
    }

    /** Keeps fields of a replicated component from clients, where they start at their defaults. */
    public Replication omit(Class<?> component, String... fields) {
        for (String field : fields) choices().omit(component, field);
        return this;
    }

    /** Shows a client only the entities within so many metres of one that it owns. At first it sees all. */
    public Replication interest(float metres) {
        require(metres > 0, "The radius of interest must be positive", metres);
        choices().radius = metres;
        return this;
    }

    /** Sets how many times a second the server sends its state: 30 at first, and at most once a tick. */
    public Replication sendRate(int perSecond) {
        require(perSecond >= 5 && perSecond <= 1000, "The send rate must be from 5 to 1000", perSecond);
        choices().sendRate = perSecond;
        return this;
    }

    /** Sets the bytes a second that each client's updates may take, with the packets' headers: 30,000 at first. */
    public Replication bandwidth(int bytesPerSecond) {
        require(
                bytesPerSecond >= 4000 && bytesPerSecond <= 1_000_000,
                "The bandwidth must be from 4,000 to 1,000,000 bytes a second",
                bytesPerSecond);
        choices().bandwidth = bytesPerSecond;
        return this;
    }

    /** Sets how many may play, a playing host included: 64 at first, which is the most. */
    public Replication players(int most) {
        require(most >= 1 && most <= TickInput.MAX_SEATS, "There must be from 1 to 64 players", most);
        choices().seats = most;
        return this;
    }

    /** Sets how far back {@link LagCompensation} looks at most: a second at first. */
    public Replication maxRewind(float seconds) {
        require(seconds >= 0 && seconds <= 2, "The longest rewind must be from 0 to 2 seconds", seconds);
        choices().maxRewind = seconds;
        return this;
    }

    private Choices choices() {
        if (app.phase() != App.Phase.SETUP) throw new IllegalStateException("Set replication up in the game's setup");
        return choices;
    }

    private static void require(boolean condition, String rule, Number given) {
        if (!condition) throw new IllegalArgumentException(rule + ", not " + given);
    }
}

package dev.basalt.audio;

import dev.basalt.asset.internal.AssetPaths;
import dev.basalt.ecs.spi.Handle;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A group of sounds whose volume changes together. Buses form a tree under {@link #MASTER}, and a sound's volume is
 * multiplied by that of its bus and of every bus above it. A bus is only a name, so it needs no registering.
 *
 * <pre>{@code
 * static final Bus FOOTSTEPS = Bus.EFFECTS.child("footsteps");
 * }</pre>
 *
 */
public final class Bus implements Handle {
    private static final Pattern PATH = Pattern.compile("[\\p{L}\\p{N}_.-]+(/[\\p{L}\\p{N}_.-]+){0,15}");
    private static final String ROOT = "master";

    /** Everything that is heard. */
    public static final Bus MASTER = of(ROOT);

    /** Where sounds go unless they are given another bus. */
    public static final Bus EFFECTS = of("effects");

    /** Where {@link Sound#music} goes. */
    public static final Bus MUSIC = of("music");

    private final String path;
    private final long id;

    private Bus(String path) {
        this.path = path;
        id = AssetPaths.hash("bus:" + path);
    }

    /** Returns the bus with a path, such as {@code speech} or {@code effects/footsteps}. */
    public static Bus of(String path) {
        if (!PATH.matcher(path).matches()) {
            throw new IllegalArgumentException("'" + path + "' is no path for a bus. Join up to 16 names with '/',"
                    + " each of letters, digits, '.', '-' and '_'.");
        }
        return path.startsWith(ROOT + "/") ? of(path.substring(ROOT.length() + 1)) : new Bus(path);
    }

    /** Returns a bus below this one. */
    public Bus child(String name) {
        return of(path + "/" + name);
    }

    /** Returns the bus above this one, or null for the master. */
    public @Nullable Bus parent() {
        if (path.equals(ROOT)) return null;
        int slash = path.lastIndexOf('/');
        return slash < 0 ? MASTER : new Bus(path.substring(0, slash));
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bus that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return path;
    }
}

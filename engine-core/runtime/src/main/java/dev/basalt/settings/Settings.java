package dev.basalt.settings;

import dev.basalt.ecs.Resource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The player's settings, which outlast a run: a local resource. Each {@link Section} is a record.
 *
 * <pre>{@code
 * @Section("hud") record Hud(boolean subtitles, float scale) { Hud() { this(true, 1); } }
 *
 * settings.set(new Hud(false, settings.get(Hud.class).scale()));
 * }</pre>
 *
 * <p>The window, graphics quality, volume and key bindings are kept too: change them through their own resources. What
 * a game sets during set-up is the default, and what the player has changed is applied when set-up ends.
 */
@Resource(local = true)
public interface Settings {
    /** Returns a section. */
    <T extends Record> T get(Class<T> section);

    /** Replaces a section. The file follows within a few seconds, and at the latest when the game ends. */
    void set(Record section);

    /** Gives a section its defaults again, and takes it out of the file. */
    void reset(Class<? extends Record> section);

    /** Gives every section that has been used its defaults again, the engine's too. */
    void resetAll();

    /**
     * Keeps a section whose values live elsewhere, as in a resource, however they are changed.
     *
     * @param read gives the present values. Those at the end of set-up are the defaults.
     * @param apply takes the stored values, and any that are {@link #set}
     */
    <T extends Record> void bind(Class<T> section, Supplier<T> read, Consumer<T> apply);

    /**
     * Writes the file now, if anything has changed.
     *
     * @throws dev.basalt.app.BasaltException naming the cause, if it cannot be written; the old file stands
     */
    void save();

    /** Returns what was wrong with the file, for a menu to show. It has been logged too. */
    List<String> warnings();
}

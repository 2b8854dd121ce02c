package dev.basalt.app;

import dev.basalt.graphics.Quality;
import dev.basalt.spi.NetworkFlags;
import dev.basalt.window.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How an app runs. {@link Engine#run} makes these from the command line; tests make them with the methods here. */
public final class LaunchOptions {
    /** Where the picture goes. */
    public enum Mode {
        /** No renderer or sound device. */
        HEADLESS,
        /** Rendered with no window. */
        OFFSCREEN,
        /** Rendered in a window. */
        WINDOW
    }

    // Changed only on a fresh copy, so that later releases can add options without breaking a constructor.
    private final Mode mode;
    private long seed;
    private int threads = Runtime.getRuntime().availableProcessors();
    private int width = 1280;
    private int height = 720;
    private boolean validate;
    private boolean autoplay;
    private boolean dedicated;
    private boolean edit;
    private boolean watch;
    private @Nullable Path scripts;
    private List<Path> modules = List.of();
    private @Nullable Quality quality;
    private boolean sizeGiven;
    private @Nullable Path settings;
    private @Nullable Path audioOut;
    private NetworkFlags network = NetworkFlags.NONE;

    private LaunchOptions(Mode mode) {
        this.mode = mode;
    }

    /** Returns the defaults for a mode: seed 0, a thread for each processor, and 1280 by 720 pixels. */
    public static LaunchOptions of(Mode mode) {
        return new LaunchOptions(mode);
    }

    /** Returns where the picture goes. */
    public Mode mode() {
        return mode;
    }

    /** Returns the seed of the game's random numbers. */
    public long seed() {
        return seed;
    }

    /** Returns a copy with another seed. */
    public LaunchOptions seed(long newSeed) {
        return copy(options -> options.seed = newSeed);
    }

    /** Returns how many threads run systems. */
    public int threads() {
        return threads;
    }

    /** Returns a copy with another number of threads, from 1 to 256. */
    public LaunchOptions threads(int count) {
        if (count < 1 || count > 256) {
            throw new IllegalArgumentException("The number of threads must be from 1 to 256, not " + count);
        }
        return copy(options -> options.threads = count);
    }

    /** Returns the first width of the window or the offscreen picture. */
    public int width() {
        return width;
    }

    /** Returns the first height of the window or the offscreen picture. */
    public int height() {
        return height;
    }

    /** Returns a copy with another size. */
    public LaunchOptions size(int newWidth, int newHeight) {
        if (Math.min(newWidth, newHeight) < 1 || Math.max(newWidth, newHeight) > Window.MAX_SIZE) {
            throw new IllegalArgumentException("The width and height must be from 1 to " + Window.MAX_SIZE + ", not "
                    + newWidth + "x" + newHeight);
        }
        return copy(options -> {
            options.width = newWidth;
            options.height = newHeight;
            options.sizeGiven = true;
        });
    }

    /** Returns whether a size was asked for, which then wins over the one in the player's settings. */
    public boolean isSizeGiven() {
        return sizeGiven;
    }

    /** Returns the preset that wins over the game's and the player's, if one was asked for. */
    public Optional<Quality> quality() {
        return Optional.ofNullable(quality);
    }

    /** Returns a copy with a preset for this run alone. */
    public LaunchOptions quality(Quality preset) {
        return copy(options -> options.quality = preset);
    }

    /** Returns the file that keeps the player's settings. With none, they last only for the run. */
    public Optional<Path> settings() {
        return Optional.ofNullable(settings);
    }

    /** Returns a copy that keeps settings in a file, which need not exist yet. */
    public LaunchOptions settings(Path file) {
        return copy(options -> options.settings = file);
    }

    /** Returns whether Vulkan validation and the ECS's misuse checks are on. */
    public boolean validate() {
        return validate;
    }

    /** Returns a copy with validation on or off. */
    public LaunchOptions validate(boolean on) {
        return copy(options -> options.validate = on);
    }

    /** Returns whether the game's scripted player supplies the input. */
    public boolean autoplay() {
        return autoplay;
    }

    /** Returns a copy with the scripted player on or off. */
    public LaunchOptions autoplay(boolean on) {
        return copy(options -> options.autoplay = on);
    }

    /** Returns whether the game opens in the editor. */
    public boolean edit() {
        return edit;
    }

    /** Returns a copy with the editor on or off. It needs {@code basalt-editor} on the class path. */
    public LaunchOptions edit(boolean on) {
        return copy(options -> options.edit = on);
    }

    /** Returns whether code and assets are reloaded as their files change. */
    public boolean watch() {
        return watch || scripts != null;
    }

    /** Returns a copy with reloading on or off. It needs {@code basalt-reload} on the class path, and a JDK. */
    public LaunchOptions watch(boolean on) {
        return copy(options -> options.watch = on);
    }

    /** Returns the folder of scripts, if one was named in place of the project's {@code scripts}. */
    public Optional<Path> scripts() {
        return Optional.ofNullable(scripts);
    }

    /** Returns a copy that watches, and starts the plugins among a folder's Java files after the game's set-up. */
    public LaunchOptions scripts(Path folder) {
        return copy(options -> options.scripts = folder);
    }

    /** Returns the jars, and folders of jars, that hold add-ons. */
    public List<Path> modules() {
        return modules;
    }

    /** Returns a copy that loads the add-ons in these jars and folders of jars. */
    public LaunchOptions modules(Path... places) {
        return copy(options -> options.modules = List.of(places));
    }

    /** Returns the WAV file that takes the mix in place of a sound device, if there is one. */
    public Optional<Path> audioOut() {
        return Optional.ofNullable(audioOut);
    }

    /** Returns a copy that writes the mix to a WAV file, in any mode. */
    public LaunchOptions audioOut(Path file) {
        return copy(options -> options.audioOut = file);
    }

    /** Returns whether this is a server that has no player of its own, and so needs no camera, models or menus. */
    public boolean dedicated() {
        return dedicated;
    }

    /** Returns a copy that does, or does not, leave every seat to clients when it hosts. */
    public LaunchOptions dedicated(boolean on) {
        return copy(options -> options.dedicated = on);
    }

    /** Returns the flags that the network module acts on. A game uses its {@code Network} instead. */
    public NetworkFlags network() {
        return network;
    }

    /** Returns a copy with other flags for the network. */
    public LaunchOptions network(NetworkFlags flags) {
        return copy(options -> options.network = flags);
    }

    private LaunchOptions copy(Consumer<LaunchOptions> change) {
        LaunchOptions copy = new LaunchOptions(mode);
        copy.seed = seed;
        copy.threads = threads;
        copy.width = width;
        copy.height = height;
        copy.validate = validate;
        copy.edit = edit;
        copy.watch = watch;
        copy.scripts = scripts;
        copy.modules = modules;
        copy.autoplay = autoplay;
        copy.sizeGiven = sizeGiven;
        copy.settings = settings;
        copy.quality = quality;
        copy.audioOut = audioOut;
        copy.network = network;
        copy.dedicated = dedicated;
        change.accept(copy);
        return copy;
    }
}

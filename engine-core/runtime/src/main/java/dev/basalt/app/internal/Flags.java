package dev.basalt.app.internal;

import dev.basalt.app.LaunchOptions;
import dev.basalt.graphics.Quality;
import dev.basalt.spi.NetworkFlags;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of every game. */
@Command(sortOptions = false, usageHelpAutoWidth = true)
public final class Flags {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Option(names = "--headless", description = "Run with no renderer or sound device, as fast as possible.")
    private boolean headless;

    @Option(names = "--offscreen", description = "Render with no window, one frame for each tick.")
    private boolean offscreen;

    @Option(names = "--ticks", paramLabel = "N", description = "Stop after N ticks.")
    public @Nullable Long ticks;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the game's random numbers (default: 0).")
    public @Nullable Long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Run systems on N threads (default: one for each processor).")
    private @Nullable Integer threads;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The size of the window or picture (default: 1280x720).")
    private @Nullable String size;

    @Option(
            names = "--quality",
            paramLabel = "PRESET",
            description = "Draw at auto, minimal, low, medium or high, whatever the settings say.")
    private @Nullable Quality quality;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as a PNG file.")
    public @Nullable Path screenshot;

    @Option(
            names = "--audio-out",
            paramLabel = "FILE",
            description = "Write the mix as a WAV file, in place of playing it.")
    private @Nullable Path audioOut;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write the tick, hash and timings as JSON at the end.")
    public @Nullable Path report;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game at the end.")
    public @Nullable Path save;

    @Option(names = "--load", paramLabel = "FILE", description = "Start from a save.")
    public @Nullable Path load;

    @Option(names = "--record", paramLabel = "FILE", description = "Record a replay.")
    public @Nullable Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a replay to its end, and check it.")
    public @Nullable Path replay;

    @Option(names = "--seek", paramLabel = "TICK", description = "Start the replay after so many ticks.")
    public @Nullable Long seek;

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Keep the player's settings here (default: in the data folder, if there is a window).")
    public @Nullable Path settings;

    @Option(
            names = "--frame-graph",
            paramLabel = "FILE",
            description = "Write the last frame's passes and their times as a Graphviz diagram.")
    public @Nullable Path frameGraph;

    @Option(names = "--validate", description = "Turn on Vulkan validation and the ECS's misuse checks.")
    private boolean validate;

    @Option(names = "--autoplay", description = "Let the game's scripted player supply the input.")
    private boolean autoplay;

    @Option(names = "--edit", description = "Open the game in the editor.")
    private boolean edit;

    @Option(
            names = "--host",
            paramLabel = "[ADDRESS:]PORT",
            description = "Host a networked game, on loopback unless an address is given.")
    private @Nullable String host;

    @Option(names = "--dedicated", description = "Host a server without playing on it.")
    private boolean dedicated;

    @Option(names = "--join", paramLabel = "ADDRESS:PORT", description = "Join a networked game.")
    private @Nullable String join;

    @Option(
            names = "--password",
            paramLabel = "TEXT",
            description = "The password to ask for or to give (default: the variable BASALT_PASSWORD).")
    private @Nullable String password;

    @Option(names = "--fingerprint", paramLabel = "HEX", description = "Join only the host that has this key.")
    private @Nullable String fingerprint;

    @Option(
            names = "--link",
            paramLabel = "CONDITIONS",
            description = "Simulate a bad link, such as delay=75ms,jitter=5ms,loss=10%%.")
    private @Nullable String link;

    @Option(names = "--sync-test", description = "Roll back in every tick, to find what is not deterministic.")
    private boolean syncTest;

    @Option(names = "--watch", description = "Reload code, shaders and assets as their files are saved.")
    private boolean watch;

    @Option(names = "--scripts", paramLabel = "FOLDER", description = "Run and watch the Java files in a folder.")
    private @Nullable Path scripts;

    @Option(
            names = "--module",
            paramLabel = "PATH",
            description = "Load the add-on in a jar, or those in a folder. Its code is trusted. May be repeated.")
    private List<Path> modules = new ArrayList<>();

    @Option(
            names = "--exec",
            paramLabel = "LINE",
            description = "Run a console line in the first frame. May be repeated.")
    public List<String> consoleLines = new ArrayList<>();

    @Option(names = "--console", description = "Take console lines from standard input, and answer on standard output.")
    public boolean terminal;

    @Option(names = "--schedule", description = "Print the order of systems, and stop.")
    public boolean printSchedule;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Refuses values and combinations that make no sense. */
    public void check() {
        if (headless && offscreen) throw new IllegalArgumentException("Choose --headless or --offscreen, not both.");
        if (headless && screenshot != null) {
            throw new IllegalArgumentException("--headless draws nothing, so it has no --screenshot. Use --offscreen.");
        }
        if (headless && edit) {
            throw new IllegalArgumentException("--headless draws nothing, so it has no editor. Use --offscreen.");
        }
        if (ticks != null && ticks < 0) {
            throw new IllegalArgumentException("--ticks must not be negative, but is " + ticks + ".");
        }
        if (load != null && replay != null) {
            throw new IllegalArgumentException(
                    "A replay holds its own first state. Choose --load or --replay, not both.");
        }
        if (seek != null && replay == null) throw new IllegalArgumentException("--seek needs a --replay.");
        if ((watch || scripts != null) && (host != null || join != null)) {
            throw new IllegalArgumentException("Peers must run the same code, so a networked game cannot --watch.");
        }
        checkNetwork();
        requireApart("--save", save, "--record", record);
        requireApart("--save", save, "--replay", replay);
        requireApart("--record", record, "--load", load);
        requireApart("--record", record, "--replay", replay);
        requireNoStoredFile("--report", report);
        requireNoStoredFile("--screenshot", screenshot);
        requireNoStoredFile("--audio-out", audioOut);
        options(mode());
    }

    private void checkNetwork() {
        boolean online = host != null || join != null;
        if (host != null && join != null) throw new IllegalArgumentException("Choose --host or --join, not both.");
        if (online && syncTest) throw new IllegalArgumentException("--sync-test runs alone, with no --host or --join.");
        if ((online || syncTest) && replay != null) {
            throw new IllegalArgumentException("A --replay plays alone, with no --host, --join or --sync-test.");
        }
        if (online && edit) {
            throw new IllegalArgumentException("The editor holds the ticks, so it cannot --host or --join.");
        }
        if (dedicated && autoplay) {
            throw new IllegalArgumentException("A --dedicated server has no player, so give --autoplay to a client.");
        }
        if (dedicated && host == null) throw new IllegalArgumentException("--dedicated needs --host.");
        if (fingerprint != null && join == null) throw new IllegalArgumentException("--fingerprint needs --join.");
    }

    private void requireNoStoredFile(String flag, @Nullable Path output) {
        requireApart(flag, output, "--save", save);
        requireApart(flag, output, "--load", load);
        requireApart(flag, output, "--record", record);
        requireApart(flag, output, "--replay", replay);
    }

    private static void requireApart(String flag, @Nullable Path file, String otherFlag, @Nullable Path other) {
        if (file != null
                && other != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize())) {
            throw new IllegalArgumentException(flag + " would overwrite the file of " + otherFlag + ". Name another.");
        }
    }

    public LaunchOptions.Mode mode() {
        if (headless) return LaunchOptions.Mode.HEADLESS;
        return offscreen || printSchedule ? LaunchOptions.Mode.OFFSCREEN : LaunchOptions.Mode.WINDOW;
    }

    public LaunchOptions options(LaunchOptions.Mode mode) {
        LaunchOptions options = LaunchOptions.of(mode)
                .seed(seed == null ? 0 : seed)
                .edit(edit)
                .watch(watch)
                .modules(modules.toArray(Path[]::new))
                .validate(validate)
                .autoplay(autoplay);
        if (!printSchedule) {
            options = options.network(new NetworkFlags(host, join, password, fingerprint, link, syncTest))
                    .dedicated(dedicated);
        }
        if (audioOut != null && !printSchedule) options = options.audioOut(audioOut);
        if (scripts != null) options = options.scripts(scripts);
        if (threads != null) options = options.threads(threads);
        if (quality != null) options = options.quality(quality);
        if (size == null) return options;
        Matcher parts = SIZE.matcher(size.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "--size takes a width and a height, such as 1280x720, not '" + size + "'.");
        }
        return options.size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}

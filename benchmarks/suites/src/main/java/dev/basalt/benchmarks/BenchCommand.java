package dev.basalt.benchmarks;

import dev.basalt.app.BasaltException;
import dev.basalt.benchmarks.animation.AnimationSuite;
import dev.basalt.benchmarks.assets.AssetsSuite;
import dev.basalt.benchmarks.audio.AudioSuite;
import dev.basalt.benchmarks.ecs.EcsSuite;
import dev.basalt.benchmarks.net.NetSuite;
import dev.basalt.benchmarks.physics.PhysicsSuite;
import dev.basalt.benchmarks.render.RenderSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "basalt bench",
        description = "Runs JMH, and prints each peer's time as a multiple of Basalt's.",
        sortOptions = false)
public final class BenchCommand implements Callable<Integer> {
    private static final List<Suite> SUITES = List.of(
            new EcsSuite(),
            new RenderSuite(),
            new AssetsSuite(),
            new AudioSuite(),
            new PhysicsSuite(),
            new AnimationSuite(),
            new NetSuite());

    @Parameters(paramLabel = "SUITE", arity = "0..1", description = "The suite to run (default: all).")
    private @Nullable String suiteName;

    @Option(names = "--quick", description = "Take fewer and shorter samples.")
    private boolean quick;

    @Option(names = "--case", paramLabel = "NAME", split = ",", description = "Run only these cases.")
    private List<String> cases = new ArrayList<>();

    @Option(names = "--tsv", paramLabel = "FILE", description = "Also write the times to a file.")
    private @Nullable Path tsv;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new BenchCommand()).execute(args));
    }

    @Override
    public Integer call() {
        List<Suite> chosen = SUITES.stream()
                .filter(suite -> suiteName == null || suite.name().equals(suiteName))
                .toList();
        if (chosen.isEmpty()) {
            return fail(
                    2,
                    "There is no suite '" + suiteName + "'. Choose one of "
                            + SUITES.stream().map(Suite::name).toList() + ".");
        }
        Bench bench = new Bench(quick, cases);
        try {
            // A path that cannot be written is found before the minutes of measuring, and an old file is left whole.
            if (tsv != null) {
                Files.newOutputStream(tsv, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                        .close();
            }
            try {
                for (Suite suite : chosen) suite.run(bench);
            } finally {
                if (!bench.results().isEmpty()) System.out.print(Tables.ratios(bench.results()));
            }
            if (bench.results().isEmpty()) {
                return fail(2, "No case is named " + String.join(" or ", cases) + ". See docs/performance.md.");
            }
            if (tsv != null) Files.writeString(tsv, Tables.tsv(bench.results()));
            return 0;
        } catch (IOException e) {
            return fail(1, "Cannot write " + tsv + ". Name a file in a folder that exists and that you may write to.");
        } catch (BasaltException e) {
            return fail(1, String.valueOf(e.getMessage()));
        }
    }

    private static int fail(int status, String message) {
        System.err.println("error: " + message);
        return status;
    }
}

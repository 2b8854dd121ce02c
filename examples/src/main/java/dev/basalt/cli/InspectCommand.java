package dev.basalt.cli;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import dev.basalt.formats.Inspection;
import dev.basalt.formats.LocalFile;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** Knows no format itself: every loader on the class path adds its kind and its facts. */
@Command(
        name = "inspect",
        description = "Decodes each file in full and prints its path, kind and facts, separated by tabs.")
final class InspectCommand extends Subcommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A model, an image or a sound.")
    List<String> files = List.of();

    @Override
    public Integer call() {
        int status = ExitCode.OK;
        for (String file : files) {
            // A manager for each file, so that memory does not grow with their number.
            try (var assets = new AssetManager()) {
                Inspection inspection = Inspection.of(assets, LocalFile.mount(assets, file));
                out().println(file + '\t' + inspection.kind() + '\t' + inspection.factsText());
            } catch (BasaltException e) {
                spec.commandLine().getErr().println(e.getMessage());
                status = ExitCode.SOFTWARE;
            }
        }
        return status;
    }
}

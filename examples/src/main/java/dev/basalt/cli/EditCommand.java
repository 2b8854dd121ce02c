package dev.basalt.cli;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.formats.LocalFile;
import dev.basalt.scene.Scenes;
import dev.basalt.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Like {@link RunCommand} it declares no options, so that the engine's flags reach it as they were typed. */
@Command(
        name = "edit",
        customSynopsis = "basalt edit [EXAMPLE or SCENE] [FLAG...]",
        description =
                "Opens an example or a .scene file in the editor: " + Catalogue.DEFAULT + ", unless you name another.")
final class EditCommand implements Callable<Integer> {
    /** A game that is one scene file. */
    private record SceneFile(String file) implements Game {
        @Override
        public GameInfo info() {
            return new GameInfo("Basalt", "Editor", "1");
        }

        @Override
        public void setup(App app) {
            String path = LocalFile.mount(app.world().resource(AssetManager.class), file);
            app.world().resource(Scenes.class).switchTo(Asset.scene(path));
            app.world().resource(Window.class).title(file);
        }
    }

    @Spec
    CommandSpec spec;

    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            spec.commandLine().usage(spec.commandLine().getOut());
            spec.commandLine().getOut().println("Its flags are those of every game; see: basalt run --help");
            return ExitCode.OK;
        }
        String name =
                !arguments.isEmpty() && !arguments.get(0).startsWith("-") ? arguments.remove(0) : Catalogue.DEFAULT;
        if (!arguments.contains("--edit")) arguments.add(0, "--edit");
        return Engine.execute(game(name), arguments.toArray(String[]::new));
    }

    private Game game(String name) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".scene")) return new SceneFile(name);
        String names = Catalogue.EXAMPLES.stream().map(Catalogue.Example::name).collect(Collectors.joining(", "));
        return Catalogue.find(name)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "'" + name + "' is neither a .scene file nor an example. Choose from: " + names))
                .game()
                .get();
    }
}

package dev.basalt.module;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.console.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModulesTest {
    private static final LaunchOptions HEADLESS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);

    @TempDir
    Path folder;

    public static final class Host implements Game {
        @Override
        public GameInfo info() {
            return new GameInfo("Basalt", "Old Mill", "2.3.1");
        }

        @Override
        public void setup(App app) {}
    }

    public static final class Faulty implements Plugin {
        @Override
        public void start(App app) {
            throw new IllegalStateException("no flour");
        }
    }

    private Path module(String id, String more) throws IOException {
        return module(id, more, Map.of());
    }

    private Path module(String id, String more, Map<String, byte[]> files) throws IOException {
        String manifest = "{'format': 1, 'id': '%s', 'version': '1.4.0', 'engine': '%s'%s}"
                .formatted(id, Engine.VERSION, more.isEmpty() ? "" : ",\n" + more);
        return jar(id + ".jar", manifest, files);
    }

    private Path jar(String name, String manifest, Map<String, byte[]> files) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(manifest.isEmpty() ? "readme" : "META-INF/basalt/module.json"));
            zip.write(manifest.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return jar;
    }

    private List<String> order(Path... places) {
        try (App app = App.start(new Host(), HEADLESS.modules(places))) {
            return app.world().resource(Modules.class).loaded().stream()
                    .map(Modules.Info::id)
                    .toList();
        }
    }

    private void assertRefused(String... parts) {
        assertThatThrownBy(() -> order(folder))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void eachLoadsAfterWhatItNeedsHoweverTheyAreListed() throws IOException {
        List<Path> jars = new ArrayList<>(List.of(
                module("a", "'requires': {'c': '1.2', 'old-mill': '>=2 <3'}"),
                module("b", ""),
                module("c", "'after': ['d', 'absent']"),
                module("d", "")));
        for (int seed = 0; seed < 4; seed++) {
            Collections.shuffle(jars, new Random(seed));
            assertThat(order(jars.toArray(Path[]::new))).containsExactly("old-mill", "d", "c", "a", "b");
        }
        Files.writeString(folder.resolve("._a.jar"), "what macOS leaves");
        assertThat(order(folder, jars.get(0))).hasSize(5);
    }

    @Test
    void aGameAndItsAddOnRunFromJarsAndTheLaterAssetWins(@TempDir Path build) throws IOException {
        Path game = Files.writeString(build.resolve("Mill.java"), """
                public final class Mill implements dev.basalt.app.Game {
                    public static int sacks;
                    public void setup(dev.basalt.app.App app) { sacks = 3; }
                }""");
        Path addOn = Files.writeString(build.resolve("Sails.java"), """
                public final class Sails implements dev.basalt.app.Plugin {
                    public void start(dev.basalt.app.App app) {
                        app.world().resource(dev.basalt.console.Console.class).print(Mill.sacks + " sacks");
                    }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", game.toString(), addOn.toString()))
                .isZero();
        byte[] content = {1};
        Path mill = module(
                "mill",
                "'game': 'Mill'",
                Map.of(
                        "Mill.class",
                        Files.readAllBytes(build.resolve("Mill.class")),
                        "assets/wheel.png",
                        content,
                        "assets/sail.png",
                        content));
        Path sails = module(
                "extra",
                "'plugin': 'Sails', 'requires': {'mill': '1'}",
                Map.of("Sails.class", Files.readAllBytes(build.resolve("Sails.class")), "assets/sail.png", content));
        try (App app = App.start(Modules.game(mill), HEADLESS.modules(sails))) {
            assertThat(app.info().name()).isEqualTo("Mill");
            assertThat(app.world().resource(Console.class).lines())
                    .extracting(Console.Line::text)
                    .contains("3 sacks");
            AssetManager assets = app.world().resource(AssetManager.class);
            assertThat(assets.location(Asset.texture("sail.png"))).startsWith(sails.toString());
            assertThat(assets.location(Asset.texture("wheel.png"))).startsWith(mill.toString());
        }
        assertThatThrownBy(() -> App.start(Modules.game(sails), HEADLESS)).hasMessageContaining("No module is a game");
    }

    @Test
    void aSecondGameIsRefused() throws IOException {
        module("rival", "'game': 'Rival'");
        assertRefused("rival 1.4.0", "rival.jar", "is a second game, beside old-mill 2.3.1");
    }

    @Test
    void aCycleIsRefused() throws IOException {
        module("a", "'requires': {'b': '*'}");
        module("b", "'requires': {'c': '*'}");
        module("c", "'after': ['b']");
        assertRefused("each other: b needs c needs b");
    }

    @Test
    void everyMissingDependencyIsNamed() throws IOException {
        module("a", "'requires': {'flour': '1.0'}");
        module("b", "'requires': {'yeast': '*'}");
        assertRefused("a 1.4.0", "needs flour 1.0, which is missing", "needs yeast *, which is missing");
    }

    @Test
    void twoOfOneIdAreRefused() throws IOException {
        Files.copy(module("a", ""), folder.resolve("copy.jar"));
        assertRefused("Two modules are called a", "a.jar", "copy.jar");
    }

    @Test
    void anotherEngineIsRefused() throws IOException {
        jar("a.jar", "{'format': 1, 'id': 'a', 'version': '1', 'engine': '99.1'}", Map.of());
        assertRefused("The module a 1", "needs Basalt 99.1, and this is Basalt " + Engine.VERSION);
    }

    @ParameterizedTest
    @CsvSource({
        "1.4.0, 1, true",
        "1.4.0, 1.4, true",
        "1.4.0, 1.5, false",
        "2.0.0, 1.4, false",
        "1.10.0, 1.9, true",
        "0.2.5, 0.2.1, true",
        "0.3.0, 0.2, false",
        "1.4.0-beta, =1.4, true",
        "1.4.1, =1.4, false",
        "3.0.0, >=1.2 <3, false",
        "2.9.9, >= 1.2 < 3, true",
        "1.2.0, >1.2, false",
        "1.2.0, <=1.2, true",
        "7, *, true"
    })
    void aDependencyMustBeInItsRange(String version, String range, boolean fits) throws IOException {
        jar("b.jar", "{'format': 1, 'id': 'b', 'version': '%s', 'engine': '*'}".formatted(version), Map.of());
        module("a", "'requires': {'b': '%s'}".formatted(range));
        if (fits) assertThat(order(folder)).containsExactly("old-mill", "b", "a");
        else assertRefused("needs b " + range + ", but there is b " + version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'require': {} | module.json, line 2
            'require': {} | did you mean "requires"?
            'requires': {'B': '1'} | "B" is not a module's id
            'requires': {'b': '1 or 2'} | expected a range of versions
            'requires': ['b'] | expected an object
            'game': 'A', 'plugin': 'B' | not both
            'plugin': 'com/example/A' | expected a class's name
            'plugin': 'Absent' | names the class Absent, which it does not hold
            'plugin': 'java.lang.String' | is not a Plugin
            'plugin': 'dev.basalt.module.ModulesTest$Faulty' | failed to start: java.lang.IllegalStateException: no flour
            """)
    void aBadManifestIsExplained(String fields, String message) throws IOException {
        module("a", fields);
        assertRefused("a.jar", message);
    }

    @Test
    void whatIsNoModuleIsRefused() throws IOException {
        jar("a.jar", "{'format': 2, 'shape': 'new'}", Map.of());
        assertRefused("a.jar", "has format 2");
        jar("a.jar", "", Map.of());
        assertRefused("a.jar is not a module");
        Files.writeString(folder.resolve("a.jar"), "half a download");
        assertRefused("a.jar cannot be read as a jar");
        assertThatThrownBy(() -> order(folder.resolve("absent"))).hasMessageContaining("There is no module");
    }
}

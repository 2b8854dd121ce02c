package dev.basalt.examples.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Drivers;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.Sky;
import dev.basalt.locale.Localizer;
import dev.basalt.save.Saves;
import dev.basalt.sprite.Lit;
import dev.basalt.text.Font;
import dev.basalt.text.Text;
import dev.basalt.text.TextStyle;
import dev.basalt.transform.Transform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws the lantern game's pixel font, one texel to a pixel, and reads the picture back. */
class WorldTextTest {
    private static final TextStyle PIXELS =
            TextStyle.DEFAULT.font(Font.bitmap(Assets.Lantern.FONT)).size(10);

    @TempDir
    Path folder;

    private BufferedImage shoot(Consumer<World> scene) throws IOException {
        Drivers.assumeVulkan();
        Path file = folder.resolve("shot.png"), report = folder.resolve("report.json");
        Game game = app -> {
            World world = app.world();
            world.resource(Canvas.class).size(96, 64);
            world.resource(Environment.class)
                    .sky(Sky.solid(Color.BLACK))
                    .ambient(Ambient.NONE)
                    .defaultSun(false);
            world.spawn(Transform.at(0, 0, 5), Camera.orthographic(4));
            scene.accept(world);
        };
        String flags = "--offscreen --ticks 1 --size 96x64 --quality low --validate --screenshot";
        String[] all = Stream.concat(
                        Stream.of(flags.split(" ")), Stream.of(file.toString(), "--report", report.toString()))
                .toArray(String[]::new);
        assertThat(Engine.execute(game, all)).isZero();
        assertThat(Files.readString(report)).containsPattern("\"validationMessages\" *: *0\\b");
        return ImageIO.read(file.toFile());
    }

    private static String row(BufferedImage image, int x, int y, int length) {
        return IntStream.range(x, x + length)
                .mapToObj(at -> (image.getRGB(at, y) >> 8 & 0xff) > 40 ? "#" : ".")
                .collect(Collectors.joining());
    }

    @Test
    void textIsExactClippedTranslatedAndLitLikeASprite() throws IOException {
        Text tee = Text.of("TT").style(PIXELS).pivot(0, 0);
        BufferedImage image = shoot(world -> {
            world.resource(Localizer.class).language(Locale.forLanguageTag("es"));
            world.spawn(Transform.at(-3, 2, 0), tee);
            world.spawn(Transform.at(-3, 1, 0), tee.style(PIXELS.wrap(false)).width(8));
            world.spawn(
                    Transform.at(-3, 0, 0),
                    Text.of(Assets.Lantern.Words.TITLE).style(PIXELS).pivot(0, 0));
            world.spawn(Transform.at(-3, -1, 0), tee, new Lit());
            world.spawn(Transform.at(2, -1, 0), tee, new Lit());
            world.spawn(
                    Transform.at(2.3f, -1.2f, 1), PointLight.of(Color.WHITE, 4).range(3));
            world.spawn(
                    Transform.at(0, 2, 0),
                    Text.of("I").style(TextStyle.DEFAULT.size(40)).pivot(0, 0));
        });
        // Capitals begin one row below the top of a line.
        assertThat(row(image, 0, 1, 12)).isEqualTo("#####.#####.");
        assertThat(row(image, 0, 2, 12)).isEqualTo("..#.....#...");
        assertThat(row(image, 0, 17, 12)).isEqualTo("#####.##....");
        assertThat(row(image, 0, 33, 5)).as("the F of Farol").isEqualTo("####.");
        assertThat(row(image, 0, 49, 12)).as("far from the lamp").isEqualTo("............");
        assertThat(row(image, 80, 49, 12)).as("under the lamp").isEqualTo("#####.#####.");
        // The stem of DejaVu's I runs from 201 to 403 of 2,048 units, which is from pixel 3.9 to 7.9.
        assertThat(row(image, 48, 20, 10)).matches("[.]{3}[.#]#{4}[.]{2}");
    }

    @Test
    void textSurvivesASaveAndCountsInTheHash() {
        try (App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            Localizer localizer = world.resource(Localizer.class);
            localizer.language(Locale.ENGLISH);
            long sign = world.spawn(
                    Text.of(Assets.Widgets.Words.crew(3)).style(PIXELS).layer(2));
            long hash = world.hash();
            world.resource(Saves.class).write(folder.resolve("a.save"));
            world.insert(sign, Text.of("other"));
            assertThat(world.hash()).isNotEqualTo(hash);
            world.resource(Saves.class).read(folder.resolve("a.save"));
            assertThat(world.hash()).isEqualTo(hash);
            assertThat(world.get(sign, Text.class).style()).isEqualTo(PIXELS);
            assertThat(world.get(sign, Text.class).words(localizer)).isEqualTo("3 sailors");
        }
    }
}

package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Color;
import dev.basalt.render.vulkan.internal.device.Frames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Drives a real window as a player would. Each test ends by closing it, and requires clean validation. */
@Execution(ExecutionMode.CONCURRENT) // Each has its own display and processes, and mostly waits for them.
class WindowTest {
    @TempDir
    Path folder;

    private Desktop desktop;
    private Child game;
    private String id;

    @BeforeEach
    void startDesktop() throws Exception {
        Needs.vulkan();
        Needs.programs("Xvfb", "xdotool", "openbox", "xprop");
        desktop = new Desktop(folder);
    }

    @AfterEach
    void stopDesktop() {
        if (game != null) game.close();
        if (desktop != null) desktop.close();
    }

    private void launch(float scale) throws Exception {
        desktop.scale(scale);
        game = Child.game(
                desktop.environment(),
                List.of(),
                "--settings",
                folder.resolve("settings.json").toString(),
                "--size",
                "320x240",
                "--validate",
                "--report",
                folder.resolve("report.json").toString(),
                "--screenshot",
                folder.resolve("last.png").toString());
        game.await("window 320x240 scale " + scale + " focused");
        id = desktop.xdotool("search --sync --onlyvisible --name ^Remote$");
        desktop.xdotool("windowactivate --sync " + id);
    }

    private Picture closeCleanly() throws Exception {
        desktop.xdotool("key alt+F4");
        assertThat(game.exitCode()).as(game.transcript()).isZero();
        assertThat(Files.readString(folder.resolve("report.json")))
                .as(game.transcript())
                .containsPattern("\"validationMessages\" *: *0\\b");
        return Picture.read(folder.resolve("last.png"));
    }

    /** Waits until both far corners of the window's content show a colour on the real screen. */
    private void awaitFilled(int width, int height, Color color) throws Exception {
        awaitPixel(0, 0, color);
        awaitPixel(width - 1, height - 1, color);
    }

    private void awaitPixel(int x, int y, Color color) throws Exception {
        int seen = -1;
        for (int attempt = 0; attempt < 400 && seen != color.toSrgb(); attempt++) {
            if (attempt > 0) Thread.sleep(50);
            String[] pointer = desktop.xdotool("mousemove --window " + id + " " + x + " " + y + " getmouselocation")
                    .split("[ :]");
            seen = desktop.pixel(Integer.parseInt(pointer[1]), Integer.parseInt(pointer[3]));
        }
        assertThat(Integer.toHexString(seen))
                .as("pixel (%d, %d) after:\n%s", x, y, game.transcript())
                .isEqualTo(Integer.toHexString(color.toSrgb()));
    }

    /** Clicks on the red target where the screen shows it, and expects a tick's pointer ray to pass through it. */
    private void assertAClickHitsTheTarget(int width, int height) throws Exception {
        awaitFilled(width, height, RemoteGame.SKY);
        awaitPixel((int) (width * RemoteGame.TARGET_X), (int) (height * RemoteGame.TARGET_Y), Color.RED);
        desktop.xdotool("click 1");
        String[] hit = game.await("fire .*").split(" ");
        assertThat(Float.parseFloat(hit[1])).isCloseTo(2, within(0.03f));
        assertThat(Float.parseFloat(hit[2])).isCloseTo(1.5f, within(0.03f));
    }

    @Test
    void theWindowReturnsToWhereThePlayerLeftItUnlessNoMonitorIsThere() throws Exception {
        launch(1);
        desktop.xdotool("windowmove --sync " + id + " 410 270");
        String left = placeOnScreen();
        closeCleanly();
        assertThat(folder.resolve("settings.json")).content().contains("\"monitor\"", "\"x\": 41");
        launch(1);
        assertThat(placeOnScreen()).isEqualTo(left);
        closeCleanly();

        Files.writeString(
                folder.resolve("settings.json"), "{\"window\": {\"monitor\": \"gone\", \"x\": 3000, \"y\": 0}}");
        launch(1);
        awaitFilled(320, 240, RemoteGame.SKY);
    }

    private String placeOnScreen() throws Exception {
        awaitFilled(320, 240, RemoteGame.SKY);
        return desktop.xdotool("mousemove --window " + id + " 0 0 getmouselocation")
                .replaceAll(" screen.*", "");
    }

    @Test
    void keysAndTheMouseReachATickThroughActions() throws Exception {
        launch(1);
        desktop.xdotool("key space");
        game.await("jump pressed");
        game.await("jump released");
        desktop.xdotool("key Q");
        game.await("typed Q");
        assertAClickHitsTheTarget(320, 240);
        desktop.xdotool("click 4");
        game.await("zoom 1.0");

        // A captured cursor moves on for ever, where a free one would leave the window.
        game.send("capture true");
        game.send("frames");
        game.await("frames .*");
        int capturedAt = game.transcript().length();
        for (int push = 0; push < 8; push++) {
            desktop.xdotool("mousemove_relative 100 0");
            if (push > 0) game.await("look [1-9].*");
        }
        assertThat(game.transcript().substring(capturedAt)).doesNotContain("look -");

        game.send("quitsOnClose false");
        game.send("frames");
        game.await("frames .*");
        desktop.xdotool("key alt+F4");
        game.await("close requested");
        game.send("quitsOnClose true");
        game.send("frames");
        game.await("frames .*");
        closeCleanly().shows(240, 60, Color.RED).shows(0, 0, RemoteGame.SKY);
    }

    @Test
    void minimisingReleasesHeldKeysOnceAndNeitherSpinsNorStopsDrawingForGood() throws Exception {
        launch(1);
        desktop.xdotool("keydown space");
        game.await("jump pressed");

        desktop.xdotool("windowminimize --sync " + id);
        game.await("window 0x0 .*");
        long[] before = frames();
        Thread.sleep(600);
        long[] after = frames();
        assertThat(game.transcript()).contains("unfocused").containsOnlyOnce("jump released");
        // A slow machine can only run fewer frames. A loop that never waited would run thousands.
        assertThat(after[0] - before[0]).isLessThan(20 + (after[1] - before[1]) / 20);

        desktop.xdotool("keyup space");
        game.send("sky " + Color.GREEN.toSrgb());
        desktop.xdotool("windowactivate --sync " + id);
        awaitFilled(320, 240, Color.GREEN);
        closeCleanly();
        assertThat(game.transcript()).containsOnlyOnce("jump pressed").containsOnlyOnce("jump released");
    }

    private long[] frames() throws Exception {
        game.send("frames");
        return Stream.of(game.await("frames .*").split(" "))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    @Test
    void dragResizingWithoutPauseEndsInAFullPicture() throws Exception {
        launch(1);
        StringBuilder drag = new StringBuilder("windowmove " + id + " 20 40");
        for (int step = 0; step < 150; step++) {
            drag.append(" windowsize %s %d %d sleep 0.005".formatted(id, 1 + step * 37 % 600, 1 + step * 23 % 400));
        }
        desktop.xdotool(drag + " windowsize " + id + " 480 360");

        game.await("window 480x360 .*");
        assertAClickHitsTheTarget(480, 360);
        assertThat(closeCleanly().image().getWidth()).isEqualTo(480);
    }

    @Test
    void presentsMoreImagesThanFramesInFlightInEveryMode() throws Exception {
        launch(1);
        awaitFilled(320, 240, RemoteGame.SKY);
        game.send("images");
        assertThat(Integer.parseInt(game.await("images .*").split(" ")[1])).isGreaterThan(Frames.IN_FLIGHT);

        long[] before = frames();
        Thread.sleep(300);
        long[] after = frames();
        assertThat(after[0] - before[0]).as("frames under vsync").isLessThan(10 + (after[1] - before[1]) / 10);

        game.send("vsync false");
        for (String mode : List.of("BORDERLESS", "FULLSCREEN")) {
            game.send("mode " + mode);
            game.await("window " + Desktop.WIDTH + "x" + Desktop.HEIGHT + " .*");
            assertAClickHitsTheTarget(Desktop.WIDTH, Desktop.HEIGHT);
            game.send("mode WINDOWED");
            game.await("window 320x240 .*");
            awaitFilled(320, 240, RemoteGame.SKY);
        }
        game.send("title Renamed");
        game.send("size 400 300");
        game.await("window 400x300 .*");
        assertAClickHitsTheTarget(400, 300);
        assertThat(desktop.xdotool("getwindowname " + id)).isEqualTo("Renamed");
        closeCleanly();
    }

    @Test
    void oneDeviceServesTwoWindows() throws Exception {
        game = Child.java(TwoWindows.class, desktop.environment(), List.of());
        for (String title : List.of("Small", "Large")) {
            id = desktop.xdotool("search --sync --onlyvisible --name ^" + title + "$");
            desktop.xdotool("windowactivate --sync " + id);
            awaitFilled(title.equals("Small") ? 100 : 300, title.equals("Small") ? 80 : 200, Color.GREEN);
        }
        game.send("stop");
        assertThat(game.await("validation messages .*")).as(game.transcript()).endsWith(" 0");
    }

    @Test
    void aLostDeviceEndsInItsMessageAndAnOrderlyShutdown() throws Exception {
        launch(1);
        game.send("loseDevice");

        assertThat(game.exitCode()).isOne();
        assertThat(game.transcript())
                .contains("the graphics device was lost")
                .doesNotContain("\tat ", "Vulkan validation");
    }

    @Test
    void onAScaledDisplayThePictureFillsTheWindowAndClicksLandWhereTheyPoint() throws Exception {
        for (float scale : new float[] {1.5f, 2}) {
            launch(scale);
            assertAClickHitsTheTarget(320, 240);
            closeCleanly();
        }
    }
}

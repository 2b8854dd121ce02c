package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.camera.CameraView;
import dev.basalt.examples.Drivers;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    private static final String TRIANGLE = "mtllib ../above.mtl\nv 0 0 0\nv 3 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void inspectPrintsALineForEachGoodFileAndCarriesOnAfterABadOne() throws IOException {
        write("above.mtl", "newmtl m\n");
        String bad = write("bad.obj", "v 0 0 0\nf 1 2 3\n");
        String good = write("models/take #1.obj", TRIANGLE);
        assertThat(run("inspect", bad, good)).isEqualTo(1);
        assertThat(out.toString().lines()).containsExactly(good + "\tobj\ttriangles=1 area=1.5");
        assertThat(err.toString()).contains("bad.obj: line 2: vertex 3 is out of range");
    }

    @Test
    void aNamedFileMayReferToFilesAboveIt() throws IOException {
        write("above.mtl", "newmtl m\nKd red\n");
        assertThat(run("inspect", write("models/a.obj", TRIANGLE))).isEqualTo(1);
        assertThat(err.toString()).contains("above.mtl, line 2");
    }

    @Test
    void aSceneFindsItsAssetRootAboveItAndIsFramed() throws IOException {
        write("above.mtl", "newmtl m\n");
        write("models/a.obj", TRIANGLE);
        write(
                "prefabs/a.scene",
                "{\"entities\": [{\"components\": {\"basalt.model\": {\"data\": \"models/a.obj\"}}}]}");
        String scene = write("levels/one.scene", """
                {"entities": [{"prefab": "prefabs/a.scene", "components": {"basalt.transform": {"position": [100, 0, 0]}}}]}
                """);
        assertThat(run("inspect", scene)).isZero();
        assertThat(out.toString().lines()).containsExactly(scene + "\tscene\tentities=1");
        try (App app = App.start(new Viewer(scene, null), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            long camera = app.world().query(CameraView.class).first();
            assertThat(app.world().get(camera, Transform.class).position().distance(101.5f, 0.5f, 0))
                    .isBetween(1f, 10f);
        }
    }

    @Test
    void editOpensASceneAndRunsNoTick() throws IOException {
        assertThat(run("edit", "swram")).isEqualTo(2);
        assertThat(run("edit", "--headless")).isEqualTo(2);
        Drivers.assumeVulkan();
        String report = write("report.json", "");
        String[] flags = {
            "--offscreen", "--size=320x180", "--quality=minimal", "--ticks=2", "--validate", "--report=" + report
        };
        String scene = write(
                "one.scene", "{\"entities\": [{\"components\": {\"basalt.transform\": {}, \"basalt.mesh\": {}}}]}");
        assertThat(run(Stream.concat(Stream.of("edit", scene), Stream.of(flags)).toArray(String[]::new)))
                .isZero();
        assertThat(Path.of(report))
                .content()
                .containsPattern("\"tick\" *: *0\\b")
                .containsPattern("\"validationMessages\" *: *0\\b");
    }

    @Test
    void theSampleSceneShows() {
        assertThat(run("view", "../assets/scenes/farmyard.scene", "--headless", "--ticks", "5"))
                .isZero();
    }

    @Test
    void viewTakesTheEnginesFlagsAndExitsByTheCommandLinesRules() throws IOException {
        assertThat(run("view", write("models/a.obj", TRIANGLE), "--headless", "--ticks", "1"))
                .isZero();
        assertThat(run("view", write("bad.glb", "glTF"), "--headless", "--ticks", "1"))
                .isEqualTo(1);
        assertThat(run("view", write("b.obj", TRIANGLE), "--headless", "--ticks", "1", "--animation", "0"))
                .isEqualTo(1);
        assertThat(run("view")).isEqualTo(2);
    }
}

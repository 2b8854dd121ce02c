package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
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
    void viewTakesTheEnginesFlagsAndExitsByTheCommandLinesRules() throws IOException {
        assertThat(run("view", write("models/a.obj", TRIANGLE), "--headless", "--ticks", "1"))
                .isZero();
        assertThat(run("view", write("bad.glb", "glTF"), "--headless", "--ticks", "1"))
                .isEqualTo(1);
        assertThat(run("view")).isEqualTo(2);
    }
}

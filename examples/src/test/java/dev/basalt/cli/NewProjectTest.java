package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewProjectTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "my-game, My Game, my-game, mygame",
        "Café 2, Café 2, cafe-2, cafe2",
        "2048, 2048, 2048, game2048",
        "new, New, new, gamenew",
        "迷路, 迷路, game, game"
    })
    void theFoldersNameBecomesNamesThatJavaAndMavenTake(
            String given, String name, String artifact, String lastOfPackage) {
        Assumptions.assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(given));
        Path project = folder.resolve(given);
        new ProjectTemplate(project, null).write();
        assertThat(project.resolve("pom.xml"))
                .content()
                .contains("<artifactId>" + artifact + "<")
                .doesNotContain("%");
        assertThat(project.resolve("src/main/java/com/example/" + lastOfPackage + "/Main.java"))
                .content(StandardCharsets.UTF_8)
                .startsWith("package com.example." + lastOfPackage + ";")
                .contains('"' + name + '"');
    }

    @Test
    void aFolderWithAnythingInItIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("README.md"), "mine");
        assertThatThrownBy(() -> new ProjectTemplate(folder, null).write()).hasMessageContaining("is not empty");
        assertThat(folder.toFile().list()).containsExactly("README.md");
    }

    /** It needs the engine in the local Maven repository, so {@code ./basalt test} runs it and {@code mvn verify} does not. */
    @Test
    @EnabledIfSystemProperty(named = "basalt.installed", matches = "true")
    @DisabledOnOs(OS.WINDOWS)
    void theTutorialsProjectPassesItsTestsAndItsPackageRunsElsewhereWithNoJava() throws Exception {
        Path project = folder.resolve("my gems");
        assertThat(Main.commandLine().execute("new", project.toString())).isZero();
        Tutorial.follow(project, "com.example.mygems");
        // The Maven that is running, so that the wrapper need not download another.
        var maven = new ProcessBuilder(
                Path.of(System.getProperty("basalt.mavenHome"), "bin", "mvn").toString(),
                "-B",
                "-ntp",
                "-Dmaven.repo.local=" + System.getProperty("basalt.repository"),
                "-Pdist",
                "basalt:run",
                "package",
                "-Dargs=--watch --headless --ticks 2 --exec reload");
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        maven.environment().remove("MAVEN_BASEDIR");
        assertThat(run(maven.directory(project.toFile())))
                .contains("Tests run: 3, Failures: 0", "Reloaded the code")
                .doesNotContain("Only scripts and assets")
                .doesNotContain("[WARNING]");

        Path shipped = Files.move(project.resolve("target/dist"), folder.resolve("on another machine"));
        Path player = Files.createDirectories(folder.resolve("player"));
        var game = new ProcessBuilder(
                shipped.resolve("my-gems").toString(),
                "--offscreen",
                "--ticks",
                "30",
                "--size",
                "320x180",
                "--screenshot",
                "a.png");
        game.environment().keySet().removeIf(name -> !name.startsWith("VK_"));
        game.environment()
                .putAll(Map.of(
                        "PATH",
                        "/usr/bin:/bin",
                        "JAVA_HOME",
                        "/nowhere",
                        "HOME",
                        player.toString(),
                        "BASALT_JAVA_OPTS",
                        "-Duser.home=" + player));
        assertThat(run(game.directory(player.toFile())).lines()).allMatch(line -> line.contains("incubator"));

        BufferedImage picture = ImageIO.read(player.resolve("a.png").toFile());
        assertThat(IntStream.of(picture.getRGB(0, 0, 320, 180, null, 0, 320))
                        .filter(rgb -> (rgb >> 16 & 255) > 2 * (rgb & 255) + 40)
                        .count())
                .as("the orange of the ball and the crates")
                .isGreaterThan(50);
        try (Stream<Path> written = Files.walk(player)) {
            assertThat(written.map(Path::toString))
                    .anyMatch(path -> path.endsWith(".log"))
                    .noneMatch(path -> path.endsWith(".spv"));
        }
        assertThat(shipped.resolve("licences/THIRD-PARTY.txt"))
                .content()
                .contains("OpenAL Soft", "Apache")
                .doesNotContain("names no licence", "imgui");
        assertThat(shipped.resolve("lib").toFile().list())
                .anyMatch(jar -> jar.contains("basalt-runtime"))
                .noneMatch(jar -> jar.matches(".*basalt-(editor|reload|processor).*"));
        List<String> sums = Files.readAllLines(shipped.resolve("SHA256SUMS"));
        try (Stream<Path> files = Files.walk(shipped)) {
            assertThat(files.filter(Files::isRegularFile))
                    .as("playing writes nothing here")
                    .hasSize(sums.size() + 1);
        }
        for (String line : sums) {
            byte[] file = Files.readAllBytes(shipped.resolve(line.substring(66)));
            assertThat(line)
                    .startsWith(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(file)));
        }
    }

    private String run(ProcessBuilder program) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "output", ".txt");
        Process process =
                program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s", Files.readString(log))
                    .isTrue();
            assertThat(process.exitValue()).as("%s", Files.readString(log)).isZero();
            return Files.readString(log);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}

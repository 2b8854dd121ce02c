package dev.basalt.build.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples' NewProjectTest makes and runs a whole package. These are the corners. */
class DistributionTest {
    @TempDir
    Path folder;

    private Path put(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Recipe recipe(String name, Path... jars) throws IOException {
        put("classes/a/Main.class", "no class");
        List<Path> classPath = Stream.concat(Stream.of(folder.resolve("classes")), Stream.of(jars))
                .toList();
        return new Recipe(
                name,
                "1",
                "a.Main",
                classPath,
                folder,
                folder.resolve("assets"),
                folder.resolve("dist"),
                List.of(),
                List.of(),
                List.of());
    }

    private void write(Recipe recipe) throws IOException {
        new Distribution(recipe, line -> {}).write();
    }

    @Test
    void aBuildThatFailsHalfwayLeavesTheOldPackageAndNothingElse() throws IOException {
        put("dist/build.json", "old");
        Recipe recipe = recipe("game", put("lwjgl-3-natives-linux.jar", "no zip"));
        assertThatThrownBy(() -> write(recipe)).isInstanceOf(IOException.class);
        assertThat(folder.resolve("dist/build.json")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("dist", "classes", "lwjgl-3-natives-linux.jar");
    }

    @Test
    void thePackageThatAKilledBuildMovedAsideComesBack() throws IOException {
        put("dist.basalt-old/build.json", "old");
        assertThatThrownBy(() -> write(recipe("lib"))).hasMessageContaining("cannot be called 'lib'");
        assertThat(folder.resolve("dist/build.json")).hasContent("old");
    }

    @Test
    void aFolderThatIsNoPackageIsNotReplaced() throws IOException {
        Path notes = put("dist/notes.txt", "mine");
        assertThatThrownBy(() -> write(recipe("game"))).hasMessageContaining("is not a package");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void assetsArePackedOnceWithoutWorkingFilesAndAlwaysAlike() throws IOException {
        for (String path : List.of("a/b.bin", "a/b.blend1", ".git/config", "a/.DS_Store", "c.PSD")) {
            put("assets/" + path, path);
        }
        put("classes/assets/a/b.bin", "a stale copy");
        List<Path> first = Libraries.write(recipe("game"), Files.createDirectory(folder.resolve("1")), folder);
        Files.setLastModifiedTime(folder.resolve("assets/a/b.bin"), FileTime.fromMillis(0));
        List<Path> second = Libraries.write(recipe("game"), Files.createDirectory(folder.resolve("2")), folder);
        try (var game = new ZipFile(first.get(0).toFile());
                var assets = new ZipFile(first.get(1).toFile())) {
            assertThat(game.stream().map(ZipEntry::getName)).containsExactly("META-INF/MANIFEST.MF", "a/Main.class");
            assertThat(assets.stream().map(ZipEntry::getName))
                    .containsExactly("META-INF/MANIFEST.MF", "assets/", "assets/a/b.bin");
        }
        assertThat(second.get(1)).hasSameBinaryContentAs(first.get(1));
    }

    @ParameterizedTest
    @CsvSource({
        "org/x/y/lib/2/, org/x/y/lib/2/, org/x/base/7/",
        "org.x.y/lib/2/0123456789abcdef0123456789abcdef/, org.x.y/lib/2/fedcba9876543210fedcba9876543210/, org.x/base/7/00112233445566778899aabbccddeeff/"
    })
    void aLicenceIsInheritedInMavensLayoutAndInGradles(String jarFolder, String pomFolder, String parentFolder)
            throws IOException {
        put(
                pomFolder + "lib-2.pom",
                "<project><groupId>org.x.y</groupId><parent><groupId>org.x</groupId><artifactId>base</artifactId><version>7</version></parent></project>");
        put(
                parentFolder + "base-7.pom",
                "<project><licenses><license><name>Zlib</name><url>here</url></license></licenses></project>");
        assertThat(Coordinates.licences(put(jarFolder + "lib-2.jar", ""))).containsExactly("Zlib here");
    }

    @Test
    void flagsSplitAtSpacesOutsideQuotes() {
        assertThat(Jvm.words(" --load 'my game.save'  -Da=\"b c\" "))
                .containsExactly("--load", "my game.save", "-Da=b c");
    }
}

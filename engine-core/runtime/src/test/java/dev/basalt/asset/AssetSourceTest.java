package dev.basalt.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetSourceTest {
    @TempDir
    Path folder;

    @AutoClose
    final AssetManager assets = new AssetManager();

    @BeforeEach
    void addTextLoader() {
        assets.addLoader(new AssetLoader<String>() {
            @Override
            public Class<String> type() {
                return String.class;
            }

            @Override
            public Set<String> extensions() {
                return Set.of("txt");
            }

            @Override
            public String load(LoadContext context) {
                return context.text();
            }
        });
    }

    private String read(String path) {
        return assets.load(Asset.of(String.class, path));
    }

    /** Takes a URI, so that accents work whatever the JVM's encoding of file names. */
    private Path write(String uri, String text) throws IOException {
        Path file = Path.of(URI.create(folder.toUri() + uri));
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Path zip(String entry, Charset names) throws IOException {
        Path file = folder.resolve("pack one.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(file), names)) {
            out.putNextEntry(new ZipEntry(entry));
            out.write("zipped".getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../a",
                "a/../../b",
                "..\\a",
                "/a",
                "\\a",
                "C:\\a",
                "c:a",
                "./C:/a",
                "\\\\host\\share\\a",
                "//host/a",
                "https://example.invalid/a",
                "file:a",
                "a\0.png",
                "",
                "."
            })
    void noHandleLeavesTheRoot(String path) {
        assertThatThrownBy(() -> Asset.texture(path))
                .isInstanceOf(BasaltException.class)
                .hasMessageContaining("inside the asset root");
    }

    @Test
    void escapedDotsDoNotLeaveTheRootEither() throws IOException {
        write("outside.txt", "secret");
        assets.mount(AssetSource.folder(write("root/a.txt", "").getParent()));
        assertThatThrownBy(() -> read("%2e%2e/outside.txt")).hasMessageContaining("leaves the asset root");
        assertThatThrownBy(() -> read("..%2foutside.txt")).hasMessageContaining("leaves the asset root");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making symbolic links needs a privilege")
    void aSymbolicLinkMayStayInsideTheRootButNotLeaveIt() throws IOException {
        Path root = write("assets/a.txt", "inside").getParent();
        Files.createSymbolicLink(root.resolve("alias.txt"), root.resolve("a.txt"));
        Files.createSymbolicLink(root.resolve("leak.txt"), write("outside.txt", "secret"));
        Files.createSymbolicLink(root.resolve("up"), folder);
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            for (AssetSource source :
                    new AssetSource[] {AssetSource.folder(root), AssetSource.classPath(loader, "assets")}) {
                assets.mount(source);
                assertThat(read("alias.txt")).isEqualTo("inside");
                assertThatThrownBy(() -> read("leak.txt")).hasMessageContaining("symbolic link");
                assertThatThrownBy(() -> read("up/outside.txt")).hasMessageContaining("symbolic link");
            }
        }
    }

    @Test
    void aFolderFindsNamesAsWindowsAndMacOsWould() throws IOException {
        write("Maps/Cafe%CC%81%20one.TXT", "found");
        assets.mount(AssetSource.folder(folder));
        assertThat(read("maps/café one.txt")).isEqualTo("found");
        assertThat(read("Maps/Caf%C3%A9%20one.TXT")).isEqualTo("found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437"})
    void aZipHidesEarlierSourcesOnlyWhereItHasTheFile(String names) throws IOException {
        write("d/%C3%A9.txt", "loose");
        write("other.txt", "other");
        assets.mount(AssetSource.folder(folder));
        assets.mount(AssetSource.zip(zip("d\\é.txt", Charset.forName(names))));
        assertThat(read("d/é.txt")).isEqualTo("zipped");
        assertThat(read("other.txt")).isEqualTo("other");
    }

    @Test
    void theClassPathMayBeFoldersAndJars() throws IOException {
        write("classes/assets/a.txt", "loose");
        URL[] entries = {
            folder.resolve("classes").toUri().toURL(),
            zip("assets/b c.txt", StandardCharsets.UTF_8).toUri().toURL()
        };
        try (var loader = new URLClassLoader(entries, null)) {
            assets.mount(AssetSource.classPath(loader, "assets"));
            assertThat(read("a.txt")).isEqualTo("loose");
            assertThat(read("b c.txt")).isEqualTo("zipped");
        }
    }

    @Test
    void aFileOnDiskIsReloaded() throws IOException {
        write("a.txt", "old");
        assets.mount(AssetSource.folder(folder));
        assertThat(read("a.txt")).isEqualTo("old");
        write("a.txt", "newer");
        assets.reloadChanged();
        assertThat(read("a.txt")).isEqualTo("newer");
    }

    @Test
    void aSourceThatCannotBeOpenedIsNamed() throws IOException {
        assertThatThrownBy(() -> AssetSource.folder(folder.resolve("gone")))
                .hasMessageContaining("gone: no such asset folder");
        Path notZip = write("a.zip", "text");
        assertThatThrownBy(() -> AssetSource.zip(notZip)).hasMessageContaining("a.zip: cannot be opened");
    }
}

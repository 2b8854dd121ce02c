package dev.basalt.app.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
    private static UserFolders on(String system, Map<String, String> environment) {
        return new UserFolders(Map.of("os.name", system, "user.home", "/home/p")::get, environment::get);
    }

    @Test
    void eachPlatformHasItsPlace() {
        assertThat(on("Linux", Map.of()).data("Org", "Game")).isEqualTo(Path.of("/home/p/.local/share/Org/Game"));
        assertThat(on("Linux", Map.of("XDG_DATA_HOME", "relative")).data("Org", "Game"))
                .isEqualTo(Path.of("/home/p/.local/share/Org/Game"));
        assertThat(on("Mac OS X", Map.of()).data("Org", "Game"))
                .isEqualTo(Path.of("/home/p/Library/Application Support/Org/Game"));
        assertThat(on("Windows 11", Map.of()).cache("Org", "Game"))
                .isEqualTo(Path.of("/home/p/AppData/Local/Org/Game"));
        Path chosen = Path.of("chosen").toAbsolutePath();
        assertThat(on("Linux", Map.of("XDG_CACHE_HOME", chosen.toString())).cache("Org", "Game"))
                .isEqualTo(chosen.resolve("Org/Game"));
    }

    @ParameterizedTest
    @CsvSource({"../up,_._up", "..,__", "Half: Life?,Half_ Life_", "con,_con", "Café 2,Café 2"})
    void aNameIsOneSafeFolder(String name, String folder) {
        assertThat(UserFolders.fileName(name)).isEqualTo(folder);
    }
}

package dev.basalt.editor.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.LaunchOptions;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Rig;
import dev.basalt.editor.internal.TwoCubes;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutMemoryTest {
    @TempDir
    Path folder;

    private Rig open() {
        return new Rig(
                new TwoCubes(),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).settings(folder.resolve("settings.json")));
    }

    private Path file() {
        return folder.resolve(LayoutFile.NAME);
    }

    @Test
    void panelsHotkeysAndOptionsReturnAndTheLayoutCanBeReset() {
        Workspace.Area usual;
        Workspace.Area floating;
        try (Rig rig = open()) {
            usual = rig.area("Hierarchy");
            Vector2f tab = new Vector2f(usual.left() + 30, usual.top() - 18);
            floating = rig.drag(MouseButton.LEFT, tab, new Vector2f(tab).add(250, 90))
                    .area("Hierarchy");
            assertThat(floating.left()).isGreaterThan(usual.left() + 200);
            rig.workspace.operations().rebind(rig.workspace.operations().get("Entity/Hide"), Chord.of(Key.G));
            rig.run("View/Gizmo/Snap").run("Window/Scene");
        }
        try (Rig rig = open()) {
            Operations operations = rig.workspace.operations();
            assertThat(rig.workspace.notice().text()).isEmpty();
            assertThat(rig.area("Hierarchy")).isEqualTo(floating);
            assertThat(operations.get("Window/Scene").isChecked()).isFalse();
            assertThat(operations.get("View/Gizmo/Snap").isChecked()).isTrue();
            assertThat(operations.get("Entity/Hide").chord()).isEqualTo(Chord.of(Key.G));
            assertThat(operations.get("Entity/Move").chord()).isNull();

            assertThat(rig.run("Window/Reset layout").area("Hierarchy")).isEqualTo(usual);
            assertThat(operations.get("Window/Scene").isChecked()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[1]", "{\"version\": 1", "{\"version\": 1}", "{\"version\": 1, \"zoom\": []}"})
    void aDamagedFileIsSetAside(String text) throws IOException {
        Files.writeString(file(), text);
        try (Rig rig = open()) {
            assertThat(rig.workspace.notice().text()).contains("default layout", file().toString());
            assertThat(rig.area("Scene").right()).isPositive();
        }
        assertThat(folder.resolve(LayoutFile.NAME + ".damaged")).hasContent(text);
        assertThat(file()).content().contains("\"version\" : 1");
    }

    @Test
    void dockingThatWasTamperedWithNeverReachesImGui() throws IOException {
        open().close();
        Files.writeString(file(), Files.readString(file()).replace("Parent=0x", "Parent=0x1"));
        try (Rig rig = open()) {
            assertThat(rig.workspace.notice().text()).contains("checksum");
        }
    }

    @Test
    void aNewerEditorsFileIsLeftAlone() throws IOException {
        Files.writeString(file(), "{\"version\": 2}");
        try (Rig rig = open()) {
            assertThat(rig.workspace.notice().text()).contains("newer editor");
        }
        assertThat(file()).hasContent("{\"version\": 2}");
    }

    @Test
    void noTwoOperationsShareAHotkeyAndEachHotkeyReadsBack() {
        try (Rig rig = open()) {
            assertThat(rig.workspace.operations().all().stream()
                            .map(Operation::chord)
                            .filter(Objects::nonNull))
                    .doesNotHaveDuplicates();
        }
        for (Key key : Key.values()) {
            Chord chord = new Chord(key, key.ordinal() % 2 == 0, key.ordinal() % 3 == 0, key.ordinal() % 5 == 0);
            assertThat(Chord.parse(chord.toString())).contains(chord);
        }
    }
}

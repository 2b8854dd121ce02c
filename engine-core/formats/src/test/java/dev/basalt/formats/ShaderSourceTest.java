package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.asset.Asset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShaderSourceTest {
    @AutoClose
    final Pack pack = new Pack();

    private String load(String path) {
        return pack.assets.load(Asset.shader(path)).text();
    }

    @Test
    void includesArePutInPlaceOnceAndLinesKeepTheirNumbers() {
        pack.put("fx/lava.glsl", "#version 450\n#include \"../noise.glsl\" // Shared.\n#include <view.glsl>\nlava")
                .put("noise.glsl", "#include \"fx/lava.glsl\"\nnoise");

        assertThat(load("fx/lava.glsl").lines())
                .containsExactly(
                        "#line 1 \"fx/lava.glsl\"",
                        "",
                        "#line 1 \"noise.glsl\"",
                        "#line 2 \"noise.glsl\"",
                        "noise",
                        "#line 3 \"fx/lava.glsl\"",
                        "#include <view.glsl>",
                        "lava");
    }

    @Test
    void textSavedOnWindowsReadsTheSame() {
        String text = "#include \"b.glsl\"\nfloat a; // café\n";
        pack.put("a.glsl", text).put("b.glsl", "b");
        String plain = load("a.glsl");

        String windows = text.replace("\n", "\r\n");
        for (byte[] saved : List.of(
                ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_16LE),
                windows.getBytes(StandardCharsets.ISO_8859_1))) {
            try (Pack other = new Pack().put("a.glsl", saved).put("b.glsl", "b")) {
                assertThat(other.assets.load(Asset.shader("a.glsl")).text()).isEqualTo(plain);
            }
        }
    }

    @Test
    void aChangeToAnIncludedFileReloadsTheShader() {
        pack.put("a.glsl", "#include \"b.glsl\"").put("b.glsl", "before");
        assertThat(load("a.glsl")).contains("before");

        pack.put("b.glsl", "after").assets.reloadChanged();
        pack.assets.finishLoading();

        assertThat(load("a.glsl")).contains("after");
    }

    @Test
    void aMissingIncludeNamesItsLine() {
        pack.put("a.glsl", "\n#include \"gone.glsl\"");

        assertThatThrownBy(() -> load("a.glsl")).hasMessageContainingAll("a.glsl:2", "gone.glsl");
    }
}

package dev.basalt.render.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderCompilerTest {
    private final Map<String, String> files = new HashMap<>(Map.of(
            "a.frag", "#include \"b.glsl\"\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(B); }",
            "b.glsl", "const float B = 1.0;"));

    @TempDir
    Path folder;

    private ShaderCompiler compiler() {
        return new ShaderCompiler(new DiskCache(folder), name -> Optional.ofNullable(files.get(name)));
    }

    @Test
    void aLaterRunFindsTheShaderOnDiskUntilAnIncludeOrMacroChanges() {
        byte[] first = compiler().spirv("a.frag", List.of());
        ShaderCompiler later = compiler();

        assertThat(later.spirv("a.frag", List.of())).isEqualTo(first);
        assertThat(later.compiledCount()).isZero();

        later.spirv("a.frag", List.of("OTHER"));
        files.put("b.glsl", "const float B = 0.5;");
        assertThat(later.spirv("a.frag", List.of())).isNotEqualTo(first);
        assertThat(later.compiledCount()).isEqualTo(2);
    }

    @Test
    void aDamagedOrUnwritableCacheOnlyCostsACompile() throws IOException {
        byte[] first = compiler().spirv("a.frag", List.of());
        Path entry = folder.toFile().listFiles()[0].toPath();
        byte[] damaged = Files.readAllBytes(entry);
        damaged[40] ^= 1;
        Files.write(entry, damaged);

        assertThat(compiler().spirv("a.frag", List.of())).isEqualTo(first);
        folder = entry.resolve("under a file");
        assertThat(compiler().spirv("a.frag", List.of())).isEqualTo(first);
    }

    @Test
    void anErrorNamesTheFileAndLine() {
        files.put("b.glsl", "const float B = 1.0;\nconst float C = nonsense;");
        assertThatThrownBy(() -> compiler().spirv("a.frag", List.of()))
                .isInstanceOf(BasaltException.class)
                .hasMessageContaining("b.glsl:2");

        files.put("b.glsl", "");
        assertThatThrownBy(() -> compiler().spirv("a.frag", List.of())).hasMessageContaining("a.frag:3");

        files.remove("b.glsl");
        assertThatThrownBy(() -> compiler().spirv("a.frag", List.of()))
                .hasMessage("a.frag:1 needs the shader b.glsl, which is missing");
    }
}

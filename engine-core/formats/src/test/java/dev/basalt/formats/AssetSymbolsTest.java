package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetSymbolsTest {
    @TempDir
    Path folder;

    @TempDir
    Path output;

    private void write(String path, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.write(folder.resolve(path), content);
    }

    private Path generate() {
        AssetSymbols.generate(folder, output, "game", Map.of("txt", "java.lang.String"));
        return output.resolve("game/Assets.java");
    }

    /** Compiles the symbols with a class that has this field, and returns the compiler's complaints. */
    private String compile(String field) throws IOException {
        Path user = Files.writeString(
                output.resolve("User.java"),
                "import dev.basalt.asset.*; import game.Assets; public class User { public static " + field + "; }");
        var messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-d",
                        output.toString(),
                        generate().toString(),
                        user.toString());
        return messages.toString(StandardCharsets.UTF_8);
    }

    @Test
    void everyFileHasATypedSymbolThatCompiles() throws Exception {
        write("hero.glb", Gltf.triangle("").glb());
        write("props/oldOak-2.GLB", Gltf.triangle("").glb());
        write("props/props/3d crate#1.png", Samples.png(0));
        write("asset/rock.png", Samples.jpeg());
        write("asset/rock.glb", Gltf.triangle("").glb());
        write("story.txt", new byte[0]);
        write("hero.blend", new byte[0]);
        write(".cache/broken.png", new byte[0]);
        assertThat(
                        compile(
                                "Object all = java.util.List.of(Assets.HERO, Assets.Props.OLD_OAK_2, Assets.Props.Props_._3D_CRATE_1,"
                                        + " Assets.Asset_.ROCK_PNG, Assets.Asset_.ROCK_GLB, Assets.STORY); Asset<ModelData> m = Assets.HERO; Asset<String> s = Assets.STORY"))
                .isEmpty();
        try (var loader = new URLClassLoader(new URL[] {output.toUri().toURL()})) {
            assertThat(loader.loadClass("User").getField("all").get(null))
                    .hasToString(
                            "[hero.glb, props/oldOak-2.GLB, props/props/3d crate%231.png, asset/rock.png, asset/rock.glb, story.txt]");
        }
        assertThat(compile("Asset<TextureData> t = Assets.HERO")).contains("incompatible types");
    }

    @Test
    void removingAFileMakesItsUseACompileError() throws IOException {
        write("hero.glb", Gltf.triangle("").glb());
        assertThat(compile("Object o = Assets.HERO")).isEmpty();
        Files.delete(folder.resolve("hero.glb"));
        assertThat(compile("Object o = Assets.HERO")).contains("cannot find symbol");
    }

    @Test
    void everyInvalidFileFailsEveryBuildUntilItIsMended() throws IOException {
        write("good.png", Samples.png(0));
        generate();
        write("good.png", Arrays.copyOf(Samples.png(0), 50));
        write(
                "needy.glb",
                Samples.everything().set("images", "[{'uri':'lost.png'}]").glb());
        write("bare.obj", "mtllib m.mtl\nv 0 0 0\nusemtl m\np 1\n".getBytes(StandardCharsets.UTF_8));
        write("m.mtl", "newmtl m\nmap_Kd gone.png".getBytes(StandardCharsets.UTF_8));
        for (int build = 0; build < 2; build++) {
            assertThatThrownBy(this::generate)
                    .isInstanceOf(BasaltException.class)
                    .hasMessageContainingAll(
                            "good.png: ", "truncated", "needy.glb: needs", "lost.png", "bare.obj: needs", "gone.png");
        }
    }

    @Test
    void theSourceIsLeftAloneWhenOnlyContentChanges() throws IOException {
        write("a.png", Samples.png(0));
        Files.setLastModifiedTime(generate(), FileTime.fromMillis(0));
        write("a.png", Samples.jpeg());
        assertThat(Files.getLastModifiedTime(generate()).toMillis()).isZero();
    }

    @Test
    void twoFilesWithOneSymbolAreNamed() throws IOException {
        write("a-b.png", Samples.png(0));
        write("a b.png", Samples.png(0));
        assertThatThrownBy(this::generate).hasMessage("a b.png and a-b.png would both be called A_B_PNG; rename one");
    }
}

package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_optimization_level;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_2;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_optimization_level_performance;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_target_env_vulkan;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.Version;
import org.lwjgl.system.MemoryStack;

/** Compiles GLSL to SPIR-V, and keeps the result on disk under a hash of all the text that went into it. */
public final class ShaderCompiler {
    private static final Pattern INCLUDE = Pattern.compile("\\s*#include\\s+\"([^\"]+)\"\\s*");
    private static final String FOLDER = "/dev/basalt/render/vulkan/shaders/";

    private final DiskCache cache;
    private final Function<String, Optional<String>> sources;
    private int compiled;

    /** A compiler for the engine's own shaders. */
    public ShaderCompiler(DiskCache cache) {
        this(cache, ShaderCompiler::builtIn);
    }

    /** A compiler that finds a file's text through {@code sources}. */
    public ShaderCompiler(DiskCache cache, Function<String, Optional<String>> sources) {
        this.cache = cache;
        this.sources = sources;
    }

    /** The SPIR-V of a {@code .vert}, {@code .frag} or {@code .comp} file, with the given macros defined. */
    public byte[] spirv(String file, List<String> defines) {
        StringBuilder text =
                new StringBuilder("#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n");
        defines.forEach(name -> text.append("#define ").append(name).append('\n'));
        expand(file, "The renderer", new HashSet<>(), text);
        String entry = sha256(Version.getVersion() + text) + ".spv";
        return cache.read(entry).orElseGet(() -> {
            byte[] code = compile(file, text.toString());
            cache.write(entry, code);
            return code;
        });
    }

    /** How many shaders were not found in the cache. */
    public int compiledCount() {
        return compiled;
    }

    /** Appends a file with its includes, each once. Line directives make errors name the real file and line. */
    private void expand(String file, String wantedBy, Set<String> seen, StringBuilder text) {
        if (!seen.add(file)) return;
        List<String> lines = sources.apply(file)
                .orElseThrow(() -> new BasaltException(wantedBy + " needs the shader " + file + ", which is missing"))
                .lines()
                .toList();
        text.append("#line 1 \"").append(file).append("\"\n");
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (include.matches()) {
                expand(include.group(1), file + ":" + (i + 1), seen, text);
                text.append("#line ").append(i + 2).append(" \"").append(file).append("\"\n");
            } else {
                text.append(lines.get(i)).append('\n');
            }
        }
    }

    private byte[] compile(String file, String text) {
        compiled++;
        int kind = file.endsWith(".vert")
                ? shaderc_vertex_shader
                : file.endsWith(".frag") ? shaderc_fragment_shader : shaderc_compute_shader;
        try (Closer closer = new Closer();
                MemoryStack stack = stackPush()) {
            long compiler = shaderc_compiler_initialize();
            closer.onClose(() -> shaderc_compiler_release(compiler));
            long options = shaderc_compile_options_initialize();
            closer.onClose(() -> shaderc_compile_options_release(options));
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
            shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
            ByteBuffer source = memUTF8(text, false);
            closer.onClose(() -> memFree(source));
            long result =
                    shaderc_compile_into_spv(compiler, source, kind, stack.UTF8(file), stack.UTF8("main"), options);
            closer.onClose(() -> shaderc_result_release(result));
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new BasaltException("The shader " + file + " does not compile:\n"
                        + String.valueOf(shaderc_result_get_error_message(result))
                                .strip());
            }
            ByteBuffer bytes = Objects.requireNonNull(shaderc_result_get_bytes(result));
            byte[] code = new byte[bytes.remaining()];
            bytes.get(code);
            return code;
        }
    }

    private static Optional<String> builtIn(String file) {
        try (InputStream in = ShaderCompiler.class.getResourceAsStream(FOLDER + file)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}

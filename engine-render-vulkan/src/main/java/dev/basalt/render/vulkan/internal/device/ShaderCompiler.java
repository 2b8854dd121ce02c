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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.Version;
import org.lwjgl.system.MemoryStack;

/** Compiles GLSL to SPIR-V, and keeps the result on disk under a hash of all the text that went into it. */
public final class ShaderCompiler {
    private static final Pattern INCLUDE =
            Pattern.compile("\\s*#include\\s+(?:\"([^\"]+)\"|<([^>]+)>|(\\w+))\\s*(//.*)?");
    private static final Pattern LINE = Pattern.compile("#line (\\d{1,9}) \"([^\"]*)\"");
    /** Begins the names that {@link #register} gives. */
    private static final String GAME = "game:";

    private static final String FOLDER = "/dev/basalt/render/vulkan/shaders/";

    private final DiskCache cache;
    private final Function<String, Optional<String>> sources;
    private final Map<String, String> registered = new ConcurrentHashMap<>();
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

    /**
     * Takes a game's code, and returns a name that differs for each version of it. A shader includes it by {@code
     * #include MACRO}, with the macro defined as that name.
     */
    public String register(String path, String text) {
        String name = GAME + path + "@" + sha256(text).substring(0, 16);
        registered.put(name, text);
        return name;
    }

    /** The SPIR-V of a {@code .vert}, {@code .frag} or {@code .comp} file, with the given macros defined. */
    public byte[] spirv(String file, List<String> defines) {
        StringBuilder text =
                new StringBuilder("#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n");
        Map<String, String> included = new LinkedHashMap<>();
        for (String define : defines) {
            String[] parts = define.split(" ", 2);
            boolean names = parts.length == 2 && parts[1].startsWith(GAME);
            if (names) included.put(parts[0], parts[1]);
            text.append("#define ").append(names ? parts[0] : define).append('\n');
        }
        Set<String> seen = new HashSet<>();
        expand(file, "The renderer", included, seen, text);
        String blamed =
                included.values().stream().filter(seen::contains).findFirst().orElse(file);
        String entry = sha256(Version.getVersion() + text) + ".spv";
        return cache.read(entry).orElseGet(() -> {
            byte[] code = compile(file, shownName(blamed), text.toString());
            cache.write(entry, code);
            return code;
        });
    }

    /**
     * Keeps glslang's tables of built-in functions until the result is closed. They go with the last open compiler, and
     * making them again takes thirty times as long as a small shader does.
     */
    static Owned keepWarm() {
        long compiler = shaderc_compiler_initialize();
        return () -> shaderc_compiler_release(compiler);
    }

    /** How many shaders were not found in the cache. */
    public int compiledCount() {
        return compiled;
    }

    /** Appends a file with its includes, each once. Line directives make errors name the real file and line. */
    private void expand(
            String file, String wantedBy, Map<String, String> macros, Set<String> seen, StringBuilder text) {
        if (!seen.add(file)) return;
        List<String> lines = Optional.ofNullable(registered.get(file))
                .or(() -> sources.apply(file))
                .orElseThrow(() -> new BasaltException(wantedBy + " needs the shader " + file + ", which is missing"))
                .lines()
                .toList();
        String shown = shownName(file);
        int number = 1;
        text.append("#line 1 \"").append(shown).append("\"\n");
        for (String line : lines) {
            Matcher include = INCLUDE.matcher(line);
            Matcher directive = LINE.matcher(line);
            if (include.matches()) {
                String named = include.group(1) != null ? include.group(1) : include.group(2);
                if (named == null) named = macros.get(include.group(3));
                if (named != null) expand(named, shown + ":" + number, macros, seen, text);
                text.append("#line ")
                        .append(number + 1)
                        .append(" \"")
                        .append(shown)
                        .append("\"\n");
            } else {
                text.append(line).append('\n');
            }
            number++;
            // A game's file arrives with its own includes in place.
            if (directive.matches()) {
                number = Integer.parseInt(directive.group(1));
                shown = directive.group(2);
            }
        }
    }

    private static String shownName(String file) {
        if (!file.startsWith(GAME)) return file;
        return file.substring(GAME.length(), file.lastIndexOf('@')).replace('"', '\'');
    }

    private byte[] compile(String file, String blamed, String text) {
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
                throw new BasaltException("The shader " + blamed + " does not compile:\n"
                        + String.valueOf(shaderc_result_get_error_message(result))
                                // The compiler spells out each field of a structure, which buries the error.
                                .replaceAll("structure\\{.*?}", "structure")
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

package dev.basalt.reload.internal;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Compiles the files that differ from the last good build, and those that their differences could affect. */
final class Builder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Builder.class);
    private static final int MAX_ERRORS = 5;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final Project project;
    private final StandardJavaFileManager libraries;
    private Map<Path, Outline> outlines = Map.of();
    private Classes classes;

    /** Takes the classes that the game's own build made. */
    Builder(Project project, Classes classes) {
        this.project = project;
        this.classes = classes;
        libraries = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        try {
            libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, project.libraries());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes it that the classes were made from these sources, but for those that have no class. */
    void assume(Map<Path, String> sources) {
        outlines = outline(sources);
        outlines.values()
                .removeIf(outline -> !outline.qualified(outline.types()).allMatch(classes.bytes()::containsKey));
    }

    /** Compiles a file and drops the result. A compiler that has run once is several times as fast. */
    void warmUp(String typeName) {
        for (Map.Entry<Path, Outline> file : outlines.entrySet()) {
            if (file.getValue().qualified(file.getValue().types()).noneMatch(typeName::equals)) continue;
            MemoryFiles files =
                    new MemoryFiles(libraries, without(List.of(file.getValue()), outlines), classes.index());
            run(files, Map.of(file.getKey(), file.getValue()), new DiagnosticCollector<>());
        }
    }

    /**
     * Returns the classes of these sources, or nothing if those of the last build are.
     *
     * @throws BasaltException with the compiler's errors
     */
    Optional<Classes> build(Map<Path, String> sources) {
        Map<Path, String> edited = new TreeMap<>(sources);
        outlines.forEach((file, outline) -> edited.remove(file, outline.text()));
        Map<Path, Outline> next = new TreeMap<>(outlines);
        next.keySet().retainAll(sources.keySet());
        if (edited.isEmpty() && next.size() == outlines.size()) return Optional.empty();
        next.putAll(outline(edited));

        Map<Path, Outline> due = affected(edited.keySet(), next);
        List<Outline> replaced = new ArrayList<>(due.values());
        outlines.forEach((file, outline) -> {
            if (due.containsKey(file) || !next.containsKey(file)) replaced.add(outline);
        });
        Map<Path, Outline> untouched = new HashMap<>(next);
        untouched.keySet().removeAll(due.keySet());
        Map<String, byte[]> bytes = without(replaced, untouched);
        MemoryFiles files = new MemoryFiles(libraries, bytes, classes.index());
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        if (!due.isEmpty() && !run(files, due, messages)) throw new BasaltException(errors(messages, next));
        for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
            if ("compiler.warn.proc.messager".equals(message.getCode())) LOG.warn("{}", describe(message, next));
        }
        bytes.putAll(files.written);
        outlines = next;
        classes = new Classes(bytes, files.index.content, scripts());
        return Optional.of(classes);
    }

    private Map<Path, Outline> affected(Set<Path> edited, Map<Path, Outline> next) {
        Map<Path, Outline> due = new TreeMap<>(next);
        due.keySet().retainAll(edited);
        ArrayDeque<Outline> reshaped = new ArrayDeque<>();
        outlines.forEach((file, before) -> {
            Outline now = next.get(file);
            if (now == null || !now.surface().equals(before.surface())) reshaped.add(before);
        });
        due.forEach((file, now) -> {
            Outline before = outlines.get(file);
            if (before == null || !now.surface().equals(before.surface())) reshaped.add(now);
        });
        Set<Path> reached = new HashSet<>();
        while (!reshaped.isEmpty()) {
            Outline changed = reshaped.remove();
            next.forEach((file, user) -> {
                if (!user.uses(changed) || !reached.add(file)) return;
                due.put(file, user);
                reshaped.add(user);
            });
        }
        return due;
    }

    /** Returns the classes but for those that came from some files. A type that another file declares is not theirs. */
    private Map<String, byte[]> without(List<Outline> files, Map<Path, Outline> others) {
        Set<String> gone = new HashSet<>();
        files.forEach(file -> file.qualified(file.generated()).forEach(gone::add));
        others.values().forEach(file -> file.qualified(file.types()).forEach(gone::remove));
        files.forEach(file -> file.qualified(file.types()).forEach(gone::add));
        Map<String, byte[]> kept = new HashMap<>(classes.bytes());
        kept.keySet().removeIf(name -> gone.contains(name) || gone.contains(name.split("\\$", -1)[0]));
        return kept;
    }

    private boolean run(MemoryFiles files, Map<Path, Outline> due, DiagnosticCollector<JavaFileObject> messages) {
        List<JavaFileObject> units = new ArrayList<>();
        due.forEach((file, outline) -> units.add(new MemoryFiles.Source(file, outline.text())));
        List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-implicit:none"));
        if (due.values().stream().anyMatch(outline -> outline.text().contains("jdk.incubator.vector"))) {
            options.add("--add-modules=jdk.incubator.vector");
        }
        JavaCompiler.CompilationTask task =
                compiler.getTask(Writer.nullWriter(), files, messages, options, null, units);
        task.setProcessors(ServiceLoader.load(Processor.class, Builder.class.getClassLoader()).stream()
                .filter(provider -> provider.type().getName().startsWith("dev.basalt."))
                .map(ServiceLoader.Provider::get)
                .toList());
        return task.call();
    }

    private Map<Path, Outline> outline(Map<Path, String> sources) {
        Map<Path, Outline> found = new TreeMap<>();
        if (sources.isEmpty()) return found;
        List<JavaFileObject> units = new ArrayList<>();
        sources.forEach((file, text) -> units.add(new MemoryFiles.Source(file, text)));
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), libraries, syntaxError -> {}, List.of("-proc:none"), null, units);
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        try {
            for (CompilationUnitTree unit : task.parse()) {
                Path file = Path.of(unit.getSourceFile().toUri());
                found.put(file, Outline.of(Objects.requireNonNull(sources.get(file)), unit, positions));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    private List<String> scripts() {
        return outlines.entrySet().stream()
                .filter(file -> file.getKey().startsWith(project.scripts()))
                .flatMap(file -> file.getValue().qualified(file.getValue().types()))
                .sorted()
                .toList();
    }

    private static String errors(DiagnosticCollector<JavaFileObject> messages, Map<Path, Outline> sources) {
        // One mistake keeps the processor from writing views, so what it says comes before what is then missing.
        List<String> errors = messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .sorted(Comparator.comparing(message -> !"compiler.err.proc.messager".equals(message.getCode())))
                .map(message -> describe(message, sources))
                .distinct()
                .toList();
        String more = errors.size() > MAX_ERRORS ? "\nand " + (errors.size() - MAX_ERRORS) + " more" : "";
        return String.join("\n", errors.subList(0, Math.min(MAX_ERRORS, errors.size()))) + more;
    }

    private static String describe(Diagnostic<? extends JavaFileObject> message, Map<Path, Outline> sources) {
        String problem = message.getMessage(Locale.ROOT);
        JavaFileObject source = message.getSource();
        if (source == null) return problem;
        if (!source.toUri().getScheme().equals("file")) return source.getName() + ": " + problem;
        Path file = Path.of(source.toUri());
        Outline outline = sources.get(file);
        if (outline == null || message.getLineNumber() < 1) return file + ": " + problem;
        String line = outline.text()
                .lines()
                .skip(message.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return file + ":" + message.getLineNumber() + ": " + problem + "\n    " + line.strip();
    }

    @Override
    public void close() {
        try {
            libraries.close();
        } catch (IOException e) {
            LOG.debug("Cannot close the libraries", e);
        }
    }
}

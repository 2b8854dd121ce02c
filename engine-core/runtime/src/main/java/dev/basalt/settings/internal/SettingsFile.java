package dev.basalt.settings.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.JsonPrinter;
import dev.basalt.save.internal.tree.JsonText;
import dev.basalt.save.internal.tree.Scalars;
import dev.basalt.save.internal.tree.Tree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings file as a tree. Only what changes is written into it, so that all else survives as it was typed. */
final class SettingsFile {
    static final int VERSION = 1;
    static final int MAX_BYTES = 1 << 20;

    private final Consumer<String> warn;
    /** Null if settings last only for this run. */
    private @Nullable Path path;

    private Tree root = Tree.object();
    private boolean dirty;

    SettingsFile(@Nullable Path path, Consumer<String> warn) {
        this.path = path;
        this.warn = warn;
        if (path != null && !Files.notExists(path)) open(path);
    }

    private void open(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            keepInMemory(file + ": is not a file");
            return;
        }
        try {
            JsonText.checkSize(Files.size(file), "", MAX_BYTES);
            Tree parsed = JsonText.parse(ByteBuffer.wrap(Files.readAllBytes(file)), "", MAX_BYTES);
            Tree version = parsed.find("version");
            if (version != null && Scalars.toInt(version) > VERSION) {
                warn(new BadValue(
                                version,
                                "it has version " + version.brief() + ", and this engine knows " + VERSION
                                        + "; what is not understood is kept")
                        .getMessage());
            }
            root = parsed;
        } catch (IOException e) {
            setAside(file, "cannot be read: " + SafeFile.explain(e));
        } catch (BasaltException e) {
            setAside(file, String.valueOf(e.getMessage()));
        }
    }

    private void setAside(Path file, String problem) {
        Path aside = file.resolveSibling(file.getFileName() + ".bak");
        for (int n = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); n++) {
            aside = file.resolveSibling(file.getFileName() + "." + n + ".bak");
        }
        try {
            Files.move(file, aside);
            warn(problem + ". The file is now " + aside.getFileName() + ", and the defaults apply.");
        } catch (IOException e) {
            keepInMemory(file + ": " + problem);
        }
    }

    private void keepInMemory(String problem) {
        warn.accept(problem + ". It is left as it is, and changes to the settings last only for this run.");
        path = null;
    }

    void warn(String problem) {
        warn.accept(path + ": " + problem);
    }

    boolean isStored() {
        return path != null;
    }

    @Nullable
    Tree section(String name, List<String> formerNames) {
        return Stream.concat(Stream.of(name), formerNames.stream())
                .map(root::find)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    void change(String name, List<String> formerNames, Tree changes) {
        if (changes.fields().isEmpty()) return;
        root.put(name, merged(section(name, formerNames), changes));
        formerNames.forEach(root.fields()::remove);
        dirty = true;
    }

    void remove(String name) {
        dirty |= root.fields().remove(name) != null;
    }

    private static Tree merged(@Nullable Tree stored, Tree changes) {
        if (stored == null || !stored.isObject() || changes.hint() != Tree.Hint.PARTIAL) return changes;
        changes.fields().forEach((name, field) -> stored.put(name, merged(stored.find(name), field)));
        return stored;
    }

    void write() {
        if (!dirty || path == null) return;
        Tree whole = Tree.object().put("version", Tree.of((long) VERSION));
        whole.fields().putAll(root.fields());
        SafeFile.writeText(path, JsonPrinter.print(whole));
        dirty = false;
    }
}

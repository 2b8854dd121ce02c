package dev.basalt.editor.internal.shell;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Layout} as JSON. No fault of the file stops the editor, and a file that it cannot use is kept. */
final class LayoutFile {
    static final String NAME = "editor-layout.json";

    private final ObjectMapper json = new ObjectMapper();
    private final Path file;
    private final Consumer<String> complaints;
    private @Nullable Layout stored;
    private boolean writable = true;

    LayoutFile(Path file, Consumer<String> complaints) {
        this.file = file.toAbsolutePath();
        this.complaints = complaints;
    }

    Optional<Layout> read() {
        if (!Files.exists(file)) return Optional.empty();
        try {
            JsonNode tree = json.readTree(Files.readAllBytes(file));
            int version = tree.path("version").asInt();
            if (version > Layout.VERSION) {
                writable = false;
                complaints.accept(file + " is from a newer editor (version " + version + ", not " + Layout.VERSION
                        + "). It is left alone, and this layout will not be remembered.");
            } else if (version < 1) {
                setAside("it has no version");
            } else {
                stored = json.treeToValue(tree, Layout.class);
            }
        } catch (JacksonException e) {
            setAside(e.getCause() instanceof NullPointerException ? "a part is missing" : e.getOriginalMessage());
        } catch (IOException e) {
            writable = false;
            complaints.accept("Cannot read " + file + ", so the default layout is used: " + e);
        }
        return Optional.ofNullable(stored);
    }

    /** Replaces the file in one step, if the layout has changed. */
    void write(Layout layout) {
        if (!writable || layout.equals(stored)) return;
        Path draft = file.resolveSibling(NAME + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.createDirectories(file.getParent());
            var printer = new DefaultPrettyPrinter().withArrayIndenter(new DefaultIndenter("  ", "\n"));
            Files.write(draft, json.writer(printer).writeValueAsBytes(layout));
            Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
            stored = layout;
        } catch (IOException e) {
            writable = false;
            complaints.accept("Cannot remember the layout in " + file + ": " + e);
        }
    }

    private void setAside(String reason) {
        Path aside = file.resolveSibling(NAME + ".damaged");
        try {
            Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
            complaints.accept(
                    "The default layout is used, and " + file + " is kept as " + aside.getFileName() + ": " + reason);
        } catch (IOException e) {
            writable = false;
            complaints.accept("The default layout is used, since " + file + " is damaged: " + reason);
        }
    }
}

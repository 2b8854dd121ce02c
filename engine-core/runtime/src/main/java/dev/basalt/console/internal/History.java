package dev.basalt.console.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The latest lines that were run. */
final class History {
    private static final Logger LOG = LoggerFactory.getLogger(History.class);
    private static final String HEADER = "# Basalt console history, version 1";
    private static final int MAX_LINES = 200;

    private List<String> lines = List.of();
    private boolean changed;

    synchronized List<String> lines() {
        return lines;
    }

    /** A line that is run again moves to the end. */
    synchronized void add(String line) {
        List<String> next = new ArrayList<>(lines);
        next.remove(line);
        next.add(line);
        lines = List.copyOf(next.subList(Math.max(0, next.size() - MAX_LINES), next.size()));
        changed = true;
    }

    synchronized void read(Path file) {
        if (!Files.exists(file)) return;
        try {
            List<String> stored = Files.readAllLines(file);
            if (stored.indexOf(HEADER) == 0) stored.stream().skip(1).forEach(this::add);
            changed = false;
        } catch (IOException e) {
            LOG.warn("Cannot read the console's history in {}: {}", file, e.toString());
        }
    }

    synchronized void write(Path file) {
        if (!changed) return;
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.write(file, (HEADER + "\n" + String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            LOG.warn("Cannot keep the console's history in {}: {}", file, e.toString());
        }
    }
}

package dev.basalt.net.internal;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The fingerprint that each host had when it was first joined: a line of an address and a fingerprint for each. */
final class KnownHosts {
    private static final Logger LOG = LoggerFactory.getLogger(KnownHosts.class);
    private static final String HEADER = "# Basalt known hosts, version 1";

    private final Path file;

    KnownHosts(Path file) {
        this.file = file;
    }

    /** Takes a fingerprint in either case, with or without colons and spaces, and returns it as the engine writes it. */
    static String normalise(String fingerprint) {
        String digits = fingerprint.replaceAll("[\\s:]", "").toLowerCase(Locale.ROOT);
        if (!digits.matches("[0-9a-f]{64}")) {
            throw new BasaltException("'" + fingerprint + "' is not a fingerprint. That is the 64 hexadecimal digits"
                    + " which a host prints as it starts.");
        }
        return digits;
    }

    /** Returns why a host must be refused, or "" if it is new or has the key that was pinned. */
    String check(String address, String fingerprint) {
        try {
            for (String line : lines()) {
                String[] words = words(line);
                if (!words[0].equalsIgnoreCase(address)) continue;
                if (words.length > 1 && words[1].equalsIgnoreCase(fingerprint)) return "";
                return "it was " + (words.length > 1 ? words[1] : "another") + " and is now " + fingerprint
                        + ". If the host has a new key, join with --fingerprint, or remove its line from " + file;
            }
        } catch (IOException e) {
            return "it cannot be checked, since " + file + " cannot be read (" + e + ")";
        }
        return "";
    }

    void pin(String address, String fingerprint) {
        try {
            List<String> lines = new ArrayList<>(lines());
            String entry = address + " " + fingerprint;
            if (lines.contains(entry)) return;
            LOG.info("From now on, {} must have the fingerprint {}", address, fingerprint);
            lines.removeIf(line -> words(line)[0].equalsIgnoreCase(address));
            lines.add(entry);
            Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
            Path draft = Files.write(Files.createTempFile(folder, "known-hosts", ".part"), lines);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.warn("The host's key cannot be pinned in {}: {}", file, e.toString());
        }
    }

    private List<String> lines() throws IOException {
        return Files.exists(file) ? Files.readAllLines(file) : List.of(HEADER);
    }

    /** An editor may have put a byte order mark first. */
    private static String[] words(String line) {
        return line.replace("\uFEFF", "").strip().split("\\s+", -1);
    }
}

package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** The one place that decides what a path means, and that it stays inside the asset root. */
public final class AssetPaths {
    private static final int MAX_LENGTH = 4096;
    private static final Pattern DRIVE = Pattern.compile("^[A-Za-z]:");
    private static final Pattern SCHEME = Pattern.compile("^[A-Za-z][A-Za-z0-9+.-]+:");

    private AssetPaths() {}

    /** Returns the path with forward slashes, composed accents and no dot segments. Any label is kept as it is. */
    public static String canonical(String path) {
        String file = file(path);
        return join("", file) + path.substring(file.length());
    }

    /** Returns the canonical path of a file that another file names, relative to its own folder. */
    public static String resolve(String fromFile, String reference) {
        return join(fromFile.substring(0, fromFile.lastIndexOf('/') + 1), reference.replace("#", "%23"));
    }

    public static String file(String path) {
        int label = path.indexOf('#');
        return label < 0 ? path : path.substring(0, label);
    }

    /** Returns the extension in lower case, or an empty string. */
    public static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** Returns what two names share if Windows or macOS would take them for the same file. */
    static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String join(String folder, String reference) {
        if (reference.length() > MAX_LENGTH) {
            throw refuse(reference.substring(0, 60) + "...", "is longer than " + MAX_LENGTH + " characters");
        }
        String relative = Normalizer.normalize(reference.replace('\\', '/'), Normalizer.Form.NFC);
        if (relative.startsWith("//")) throw refuse(reference, "is a network path");
        if (relative.startsWith("/")) throw refuse(reference, "is absolute");
        var segments = new ArrayDeque<String>();
        for (String segment : (folder + relative).split("/", -1)) {
            if (segment.equals("..")) {
                if (segments.pollLast() == null) throw refuse(reference, "leaves the asset root");
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.addLast(segment);
            }
        }
        String joined = String.join("/", segments);
        // Both forms are checked, since dropping "./" can bring a drive or a scheme to the front.
        if (DRIVE.matcher(relative).find() || DRIVE.matcher(joined).find()) throw refuse(reference, "names a drive");
        if (SCHEME.matcher(relative).find() || SCHEME.matcher(joined).find()) {
            throw refuse(reference, "has a URI scheme, and nothing is fetched from a network");
        }
        if (joined.chars().anyMatch(c -> c < ' ')) throw refuse(reference, "holds a control character");
        if (joined.isEmpty()) throw refuse(reference, "names no file");
        return joined;
    }

    private static BasaltException refuse(String path, String reason) {
        return new BasaltException(
                "the path '" + path + "' " + reason + "; use a relative path to a file inside the asset root");
    }

    /** Decodes percent escapes as UTF-8. A percent sign that starts no escape stays, and so does a plus sign. */
    public static String percentDecoded(String text) {
        if (text.indexOf('%') < 0) return text;
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        var decoded = new ByteArrayOutputStream(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                decoded.write(HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
                i += 2;
            } else {
                decoded.write(bytes[i]);
            }
        }
        return decoded.toString(StandardCharsets.UTF_8);
    }

    /** 64-bit FNV-1a of the UTF-8 bytes, never zero. World hashes depend on it, so it must not change. */
    public static long hash(String path) {
        long hash = 0xcbf29ce484222325L;
        for (byte b : path.getBytes(StandardCharsets.UTF_8)) hash = (hash ^ (b & 0xff)) * 0x100000001b3L;
        return hash == 0 ? 1 : hash;
    }
}

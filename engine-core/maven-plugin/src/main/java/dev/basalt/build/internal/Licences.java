package dev.basalt.build.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the licence of each library in a package, and copies the texts and notices that the jars carry. */
final class Licences {
    private static final Pattern TEXT = Pattern.compile("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)");

    private Licences() {}

    static void write(Path folder, List<Path> jars, Path project) throws IOException {
        Files.createDirectories(folder);
        var bundled = new Properties();
        try (InputStream in = Licences.class.getResourceAsStream("bundled.properties")) {
            bundled.load(Objects.requireNonNull(in));
        }
        var list = new StringBuilder(
                "This game contains the following work of others.\n\nThe Java runtime\n    see runtime/legal\n");
        for (Path jar :
                jars.stream().sorted(Comparator.comparing(Path::getFileName)).toList()) {
            String name = jar.getFileName().toString();
            if (!name.endsWith(".jar") || name.matches("lwjgl.*-natives-.*")) continue;
            List<String> lines = new ArrayList<>(Coordinates.licences(jar));
            if (lines.isEmpty()) lines.add("its pom names no licence");
            String inside = bundled.getProperty(Coordinates.artifact(jar));
            if (inside != null) Stream.of(inside.split("; ")).forEach(work -> lines.add("includes " + work));
            if (copyTexts(jar, folder.resolve(Coordinates.artifact(jar)))) {
                lines.add("see licences/" + Coordinates.artifact(jar));
            }
            list.append('\n').append(name).append('\n');
            lines.forEach(line -> list.append("    ").append(line).append('\n'));
        }
        Files.writeString(folder.resolve("THIRD-PARTY.txt"), list);
        for (Map.Entry<String, Path> own :
                Folders.files(project.resolve("licences")).entrySet()) {
            Path copy = folder.resolve(own.getKey());
            Files.createDirectories(copy.getParent());
            Files.copy(own.getValue(), copy, StandardCopyOption.REPLACE_EXISTING);
        }
        try (DirectoryStream<Path> own = Files.newDirectoryStream(project, "LICEN[CS]E*")) {
            for (Path file : own) {
                if (Files.isRegularFile(file)) {
                    Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

    private static boolean copyTexts(Path jar, Path folder) throws IOException {
        try (var zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> texts = zip.stream()
                    .filter(entry -> TEXT.matcher(entry.getName()).matches())
                    .toList();
            for (ZipEntry entry : texts) {
                String name = entry.getName().replaceFirst("^META-INF/", "").replaceAll("[^\\w.-]", "-");
                try (InputStream in = zip.getInputStream(entry)) {
                    Files.copy(in, Files.createDirectories(folder).resolve(name), StandardCopyOption.REPLACE_EXISTING);
                }
            }
            return !texts.isEmpty();
        }
    }
}

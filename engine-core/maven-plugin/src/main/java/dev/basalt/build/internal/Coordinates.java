package dev.basalt.build.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** What the pom beside a jar says of it, in Maven's repository or in Gradle's cache. */
final class Coordinates {
    private static final int MOST_PARENTS = 16;

    private Coordinates() {}

    /** Returns a jar's name without its version. */
    static String artifact(Path jar) {
        return jar.getFileName().toString().replaceFirst("(-\\d.*)?\\.jar$", "");
    }

    /** Returns the name and address of each licence in the jar's pom, or else in its nearest parent that has any. */
    static List<String> licences(Path jar) throws IOException {
        Path folder = Objects.requireNonNull(jar.toAbsolutePath().getParent());
        // Gradle keeps each file of a version in a folder named by its hash, and a group in one folder.
        boolean gradle = String.valueOf(folder.getFileName()).matches("[0-9a-f]{30,40}");
        Path version = gradle ? folder.resolve("..") : folder;
        if (!String.valueOf(version.resolve("..").normalize().getFileName()).equals(artifact(jar))) return List.of();
        for (int depth = 0; depth < MOST_PARENTS; depth++) {
            Element pom = pomIn(version.normalize());
            if (pom == null) break;
            List<String> found = children(pom, "licenses")
                    .flatMap(all -> children(all, "license"))
                    .map(licence -> (text(licence, "name") + " " + text(licence, "url")).strip())
                    .toList();
            Element parent = children(pom, "parent").findFirst().orElse(null);
            if (!found.isEmpty() || parent == null) return found;
            String own = text(pom, "groupId").isEmpty() ? text(parent, "groupId") : text(pom, "groupId");
            String group = text(parent, "groupId");
            version = version.resolve("../../"
                            + (gradle ? "../" + group : own.replaceAll("[^.]+\\.?", "../") + group.replace('.', '/')))
                    .resolve(text(parent, "artifactId"))
                    .resolve(text(parent, "version"));
        }
        return List.of();
    }

    private static @Nullable Element pomIn(Path folder) throws IOException {
        Optional<Path> file = Folders.files(folder).values().stream()
                .filter(it -> it.toString().endsWith(".pom"))
                .findFirst();
        if (file.isEmpty()) return null;
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            return factory.newDocumentBuilder().parse(file.get().toFile()).getDocumentElement();
        } catch (ParserConfigurationException | SAXException e) {
            // The library is then listed as one whose licence is not known.
            return null;
        }
    }

    private static Stream<Element> children(Element parent, String name) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(node -> node.getNodeName().equals(name))
                .map(Element.class::cast);
    }

    private static String text(Element parent, String name) {
        return children(parent, name)
                .map(child -> child.getTextContent().strip().replaceAll("\\s+", " "))
                .findFirst()
                .orElse("");
    }
}

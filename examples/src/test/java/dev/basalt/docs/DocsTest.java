package dev.basalt.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual true to the code. */
class DocsTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    /**
     * A snippet is either quoted from a source file, where a line {@code // ...} skips any amount, or is compiled here
     * with the annotation processor.
     */
    @Test
    void everySnippetCompiles(@TempDir Path folder) throws IOException {
        List<String> quotable = quotableSources();
        String given = given();
        String imports =
                given.lines().filter(line -> line.startsWith("import ")).collect(Collectors.joining(" "));
        List<String> arguments =
                new ArrayList<>(List.of("-d", folder.toString(), "-encoding", "UTF-8", "-Xmaxerrs", "500"));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
        arguments.addAll(List.of("-processor", "dev.basalt.processor.EcsProcessor"));
        arguments.add(Files.writeString(folder.resolve("Given.java"), given).toString());
        for (Page page : Page.all()) {
            // NewProjectTest follows it to the letter, in a real project.
            if (page.name().equals("tutorial.md")) continue;
            List<String> snippets = page.snippets().stream()
                    .filter(snippet -> !isQuoted(snippet, quotable))
                    .toList();
            if (snippets.isEmpty()) continue;
            String name = page.name().replaceAll("\\W", "_");
            String source = SnippetSource.of(name, imports + " import given.*; import given.Given.*;\n", snippets);
            // Two pages may each declare a component of one name.
            source = source.replace("\"game.", "\"" + name.toLowerCase(Locale.ROOT) + ".");
            arguments.add(
                    Files.writeString(folder.resolve(name + ".java"), source).toString());
        }
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).withFailMessage(log::toString).isZero();
        assertThat(folder.resolve("ecs_md/HealthMut.class")).exists();
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Page page : Page.all()) {
            for (MatchResult link : LINK.matcher(page.prose()).results().toList()) {
                Path target =
                        link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || !(link.group(2).isEmpty() || anchors(target).contains(link.group(2)))) {
                    broken.add(page.name() + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void everyPageIsLinkedFromAnother() throws IOException {
        List<Page> pages = Page.all();
        assertThat(pages.stream().skip(1).map(Page::name))
                .filteredOn(
                        name -> pages.stream().noneMatch(other -> other.text().matches("(?s).*[(/]" + name + "[)#].*")))
                .isEmpty();
    }

    private static List<String> anchors(Path page) {
        return HEADING.matcher(Page.read(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static boolean isQuoted(String snippet, List<String> sources) {
        List<String> pieces = Stream.of(snippet.split("(?m)^\\s*// \\.\\.\\.$"))
                .map(DocsTest::squeeze)
                .toList();
        return sources.stream().anyMatch(source -> pieces.stream().allMatch(source::contains));
    }

    /** The new project's files count, since {@code NewProjectTest} compiles them. */
    private static List<String> quotableSources() throws IOException {
        try (Stream<Path> files = Files.walk(Page.ROOT)) {
            return files.filter(file ->
                            Page.ROOT.relativize(file).toString().matches("(?!\\.|.*target[/\\\\]).*\\.java(\\.txt)?"))
                    .map(file -> squeeze(Page.read(file)))
                    .toList();
        }
    }

    private static String squeeze(String code) {
        return code.replaceAll("\\s+", "");
    }

    private static String given() throws IOException {
        try (InputStream in = DocsTest.class.getResourceAsStream("Given.java.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}

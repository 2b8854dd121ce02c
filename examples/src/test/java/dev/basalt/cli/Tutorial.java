package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Does to a new project what the tutorial tells its reader to. */
final class Tutorial {
    private static final Path ROOT = Path.of(System.getProperty("basalt.root"));

    /** The prose before a snippet ends with a file's name, or a class's and one of its methods'. */
    private static final Pattern SNIPPET = Pattern.compile("(?s)(?:`(\\w+)\\.(\\w+)`:\n\n)?```java\n(.*?)```");

    private static final Pattern COPY = Pattern.compile("(?m)^cp \"\\$BASALT\"/(\\S+) (\\S+)$");

    private Tutorial() {}

    static void follow(Path project, String packageName) throws IOException {
        String page = Files.readString(ROOT.resolve("docs/tutorial.md"));
        for (MatchResult copy : COPY.matcher(page).results().toList()) {
            Files.copy(ROOT.resolve(copy.group(1)), project.resolve(copy.group(2)));
        }
        for (MatchResult snippet : SNIPPET.matcher(page).results().toList()) {
            String type = snippet.group(1);
            String code = snippet.group(3).replace("com.example.gems", packageName);
            assertThat(type).as("the place of %s", code).isNotNull();
            Path file = project.resolve(type.endsWith("Test") ? "src/test/java" : "src/main/java")
                    .resolve(packageName.replace('.', '/'))
                    .resolve(type + ".java");
            String member = snippet.group(2);
            Files.writeString(file, member.equals("java") ? code : append(Files.readString(file), member, code));
        }
    }

    private static String append(String source, String method, String code) {
        Matcher end = Pattern.compile("(?s)void " + method + "\\(.*?\n(    })").matcher(source);
        assertThat(end.find()).as("the method %s", method).isTrue();
        return source.substring(0, end.start(1)) + code.indent(8) + source.substring(end.start(1));
    }
}

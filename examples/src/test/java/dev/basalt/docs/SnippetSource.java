package dev.basalt.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Makes one source file of a page's snippets, which may mix types, members and statements. Later snippets see the types
 * and members of earlier ones, and all see the names in {@code Given.java.txt}.
 */
final class SnippetSource {
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("\"(\\\\.|[^\"\\\\])*\"|//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern TYPE = Pattern.compile(
            "\\s*(@\\w+(\\([^)]*\\))?\\s+)*(public )?(final )?(class|record|enum|interface) .*", Pattern.DOTALL);
    private static final Pattern MEMBER = Pattern.compile("\\s*(@|static |void |private |public ).*", Pattern.DOTALL);

    private SnippetSource() {}

    static String of(String packageName, String imports, List<String> snippets) {
        StringBuilder types = new StringBuilder();
        StringBuilder members = new StringBuilder();
        for (int i = 0; i < snippets.size(); i++) {
            StringBuilder statements = new StringBuilder();
            for (String part : parts(snippets.get(i))) {
                String code = bare(part);
                if (code.strip().startsWith("import ")) {
                    types.insert(0, part);
                } else if (TYPE.matcher(code).matches()) {
                    types.append(part.replaceFirst("(?m)^public ", ""));
                } else {
                    (MEMBER.matcher(code).matches() ? members : statements).append(part);
                }
            }
            members.append("void snippet%d() throws Exception {\n%s}\n".formatted(i, statements));
        }
        return "package %s;\n%s%sclass Snippets extends Variables {\n%s}\n"
                .formatted(packageName, imports, types, members);
    }

    /** Cuts after each line that ends a statement or declaration and leaves no bracket open. */
    private static List<String> parts(String snippet) {
        List<String> parts = new ArrayList<>();
        String part = "";
        for (String line : snippet.split("\n")) {
            part += line + "\n";
            String code = bare(part).strip();
            boolean closed = code.replaceAll("[^({]", "").length()
                    == code.replaceAll("[^)}]", "").length();
            if (closed && (code.endsWith(";") || code.endsWith("}"))) {
                parts.add(part);
                part = "";
            }
        }
        parts.add(part);
        return parts;
    }

    private static String bare(String code) {
        return TEXT_OR_COMMENT.matcher(code).replaceAll("");
    }
}

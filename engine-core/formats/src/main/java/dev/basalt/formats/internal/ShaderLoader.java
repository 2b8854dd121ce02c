package dev.basalt.formats.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.ShaderSource;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a game's GLSL, and puts each file that it includes in place, once. Line directives keep errors findable. */
public final class ShaderLoader implements AssetLoader<ShaderSource> {
    private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*\"([^\"]+)\"\\s*(//.*)?");
    private static final Pattern VERSION = Pattern.compile("\\s*#\\s*version\\b.*");
    private static final int MAX_FILES = 256;

    @Override
    public Class<ShaderSource> type() {
        return ShaderSource.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("glsl");
    }

    @Override
    public ShaderSource load(LoadContext context) {
        StringBuilder text = new StringBuilder();
        append(context, new HashSet<>(Set.of(context.path())), text);
        return new ShaderSource(text.toString());
    }

    private static void append(LoadContext file, Set<String> seen, StringBuilder text) {
        List<String> lines = file.text().lines().toList();
        String name = file.path().replace('"', '\'');
        text.append("#line 1 \"").append(name).append("\"\n");
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher include = INCLUDE.matcher(line);
            if (include.matches()) {
                String path = file.resolve(include.group(1));
                String place = file.path() + ":" + (i + 1);
                if (!file.exists(path)) {
                    throw new BasaltException(place + " includes " + path
                            + ", which is missing. Name the engine's files as <name.glsl>.");
                }
                if (seen.size() == MAX_FILES) {
                    throw new BasaltException(place + " includes over " + MAX_FILES + " files");
                }
                if (seen.add(path)) append(file.open(path), seen, text);
                text.append("#line ").append(i + 2).append(" \"").append(name).append("\"\n");
            } else {
                // Editors like a version line, but the engine has given its own by now.
                text.append(VERSION.matcher(line).matches() ? "" : line).append('\n');
            }
        }
    }
}

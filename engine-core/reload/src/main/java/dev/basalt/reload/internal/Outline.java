package dev.basalt.reload.internal;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a source file declares and mentions, which decides what must be compiled with it.
 *
 * @param types the names of its top-level types, without their package
 * @param generated the names of the types that the processor could write for it
 * @param surface its text without the bodies of methods. While that stays the same, no other file is affected
 */
record Outline(
        String text, String packageName, Set<String> types, Set<String> generated, Set<String> words, String surface) {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    private static final List<String> SUFFIXES = List.of("Schema", "View", "Mut", "Columns");

    static Outline of(String text, CompilationUnitTree unit, SourcePositions positions) {
        Set<String> types = new HashSet<>();
        Set<String> generated = new HashSet<>();
        List<Tree> bodies = new ArrayList<>();
        for (Tree declaration : unit.getTypeDecls()) {
            if (!(declaration instanceof ClassTree type)) continue;
            types.add(type.getSimpleName().toString());
            visit(type, "", generated, bodies);
        }
        StringBuilder surface = new StringBuilder();
        int from = 0;
        for (Tree body : bodies) {
            int start = (int) positions.getStartPosition(unit, body);
            int end = (int) positions.getEndPosition(unit, body);
            if (start < from || end < start) continue;
            surface.append(text, from, start);
            from = end;
        }
        return new Outline(
                text,
                Objects.toString(unit.getPackageName(), ""),
                types,
                generated,
                WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet()),
                surface.append(text, from, text.length()).toString());
    }

    private static void visit(ClassTree type, String outer, Set<String> generated, List<Tree> bodies) {
        String name = type.getSimpleName().toString();
        generated.add(outer + name + "Runners");
        if (!type.getModifiers().getAnnotations().isEmpty()) SUFFIXES.forEach(suffix -> generated.add(name + suffix));
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) visit(nested, outer + name + "_", generated, bodies);
            if (member instanceof MethodTree method && method.getBody() != null) bodies.add(method.getBody());
        }
    }

    /** Goes by names, so it errs towards yes, and also sees the constants that a compiler copies into their users. */
    boolean uses(Outline other) {
        boolean inReach = packageName.equals(other.packageName)
                || (!other.packageName.isEmpty() && text.contains(other.packageName + "."));
        return inReach && !(Collections.disjoint(words, other.types) && Collections.disjoint(words, other.generated));
    }

    Stream<String> qualified(Set<String> names) {
        return names.stream().map(name -> packageName.isEmpty() ? name : packageName + "." + name);
    }
}

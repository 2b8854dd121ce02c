package dev.basalt.sprite.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** Cuts polygons into convex parts. */
final class Polygons {
    /** A prism of this many corners stays well within what a physics hull may have. */
    private static final int MAX_CONVEX_CORNERS = 16;

    private Polygons() {}

    /** Returns a convex polygon whole, and any other as triangles. Of one that crosses itself, a part may be left out. */
    static List<List<Vector2f>> convexParts(List<Vector2f> outline) {
        List<Vector2f> left = new ArrayList<>(outline);
        if (left.size() < 3) return List.of();
        if (doubleArea(left) < 0) Collections.reverse(left);
        List<List<Vector2f>> parts = new ArrayList<>();
        while (left.size() > MAX_CONVEX_CORNERS || !isConvex(left)) {
            int ear = 0;
            while (ear < left.size() && !isEar(left, ear)) ear++;
            if (ear == left.size()) return parts;
            parts.add(List.of(at(left, ear - 1), at(left, ear), at(left, ear + 1)));
            left.remove(ear);
        }
        parts.add(left);
        return parts;
    }

    /** Returns about the least width of a convex polygon. */
    static float thickness(List<Vector2f> convex) {
        float perimeter = 0;
        for (int i = 0; i < convex.size(); i++) perimeter += convex.get(i).distance(at(convex, i + 1));
        return Math.abs(doubleArea(convex)) / perimeter;
    }

    private static boolean isConvex(List<Vector2f> outline) {
        return IntStream.range(0, outline.size())
                        .allMatch(i -> turn(at(outline, i - 1), at(outline, i), at(outline, i + 1)) >= 0)
                && IntStream.range(0, outline.size())
                        .noneMatch(i -> outline.get(i).equals(at(outline, i + 1)));
    }

    private static boolean isEar(List<Vector2f> outline, int index) {
        Vector2f a = at(outline, index - 1);
        Vector2f b = at(outline, index);
        Vector2f c = at(outline, index + 1);
        float turn = turn(a, b, c);
        if (turn <= 0) return turn == 0 && outline.size() > 3;
        for (Vector2f other : outline) {
            boolean own = other.equals(a) || other.equals(b) || other.equals(c);
            if (!own && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0) return false;
        }
        return outline.size() > 3;
    }

    private static float doubleArea(List<Vector2f> outline) {
        float sum = 0;
        for (int i = 2; i < outline.size(); i++) sum += turn(outline.get(0), outline.get(i - 1), outline.get(i));
        return sum;
    }

    private static float turn(Vector2f a, Vector2f b, Vector2f c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }

    private static Vector2f at(List<Vector2f> outline, int index) {
        return outline.get(Math.floorMod(index, outline.size()));
    }
}

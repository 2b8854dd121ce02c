package dev.basalt.animation;

import java.util.List;
import java.util.stream.Stream;

/**
 * Clips that stand at points on a line or a plane, and are mixed by how near the animator's parameters are to each. They
 * keep in step, each at the same part of its length, so they should start on the same foot.
 *
 * @param x the parameter along the first axis
 * @param y the parameter along the second, or empty on a line
 */
public record Blend(String x, String y, List<Point> points) implements Motion {
    /** Where a clip plays alone. */
    public record Point(float x, float y, Clip clip) {}

    /** Refuses two clips at one point. */
    public Blend {
        points = List.copyOf(points);
        for (Point point : points) {
            long there = points.stream()
                    .filter(other -> other.x == point.x && other.y == point.y)
                    .count();
            if (there != 1 || !Float.isFinite(point.x + point.y)) {
                throw new IllegalArgumentException(
                        "The clip " + point.clip.name() + " needs a finite point of its own in its blend");
            }
        }
    }

    /** Returns an empty blend along one parameter. */
    public static Blend along(String parameter) {
        return new Blend(parameter, "", List.of());
    }

    /** Returns an empty blend across two parameters. */
    public static Blend across(String x, String y) {
        return new Blend(x, y, List.of());
    }

    /** Returns this blend with a clip at a value of its first parameter. */
    public Blend at(float value, Clip clip) {
        return at(value, 0, clip);
    }

    /** Returns this blend with a clip at a point. */
    public Blend at(float atX, float atY, Clip clip) {
        return new Blend(
                x,
                y,
                Stream.concat(points.stream(), Stream.of(new Point(atX, atY, clip)))
                        .toList());
    }
}

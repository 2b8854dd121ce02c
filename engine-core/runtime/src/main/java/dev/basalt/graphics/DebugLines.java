package dev.basalt.graphics;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Service;
import org.joml.Matrix4x3fc;
import org.joml.Vector3fc;

/**
 * Draws thin lines in the world, for seeing what code is doing. It is a service, so any system may take it. A line
 * drawn in a tick shows until the next tick, also while the game is paused; any other shows for one frame. Meshes hide
 * lines behind them. When headless, lines are dropped.
 */
@Service
public interface DebugLines {
    /** Draws a straight line between two points. */
    void line(float fromX, float fromY, float fromZ, float toX, float toY, float toZ, Color color);

    /** Draws a straight line between two points. */
    default void line(Vector3fc from, Vector3fc to, Color color) {
        line(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), color);
    }

    /** Draws a line with a head at {@code to}. */
    void arrow(Vector3fc from, Vector3fc to, Color color);

    /** Draws the edges of an axis-aligned box. */
    void box(Vector3fc min, Vector3fc max, Color color);

    /** Draws the edges of a cube of side 1 around the origin, as a transform places it. */
    void box(Matrix4x3fc transform, Color color);

    /** Draws a circle around an axis. */
    void circle(Vector3fc center, Vector3fc axis, float radius, Color color);

    /** Draws a sphere as three circles. */
    void sphere(Vector3fc center, float radius, Color color);

    /** Draws a transform's X, Y and Z axes in red, green and blue. */
    void axes(Matrix4x3fc transform, float length);

    /** Draws a level grid of {@code cells} by {@code cells} squares. */
    void grid(Vector3fc center, int cells, float cellSize, Color color);
}

package dev.basalt.graphics.internal;

import dev.basalt.asset.Color;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.internal.shared.LineBuffer;
import dev.basalt.math.Maths;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects debug lines. The plugin tells it whether a tick or a frame is running, which decides how long they last. */
final class LineRecorder implements DebugLines {
    private static final int CIRCLE_SEGMENTS = 32;
    private static final float ARROW_HEAD = 0.15f;

    private final boolean shown;
    private final LineBuffer ofTick = new LineBuffer();
    private final LineBuffer ofFrame = new LineBuffer();
    private final Vector3f along = new Vector3f();
    private final Vector3f first = new Vector3f();
    private final Vector3f second = new Vector3f();
    private final Matrix4x3f place = new Matrix4x3f();
    private boolean inTick;

    LineRecorder(boolean shown) {
        this.shown = shown;
    }

    void beginTick() {
        ofTick.clear();
        inTick = true;
    }

    void endTick() {
        inTick = false;
    }

    void collect(LineBuffer into) {
        into.clear();
        into.addAll(ofTick);
        into.addAll(ofFrame);
        ofFrame.clear();
    }

    @Override
    public void line(float fromX, float fromY, float fromZ, float toX, float toY, float toZ, Color color) {
        Objects.requireNonNull(color, "color");
        if (!shown || !Float.isFinite(fromX + fromY + fromZ + toX + toY + toZ)) return;
        LineBuffer lines = inTick ? ofTick : ofFrame;
        lines.addVertex(fromX, fromY, fromZ, color);
        lines.addVertex(toX, toY, toZ, color);
    }

    @Override
    public void arrow(Vector3fc from, Vector3fc to, Color color) {
        line(from, to, color);
        float head = ARROW_HEAD * from.distance(to);
        spanAround(to.sub(from, along), head / 2);
        along.mul(-head).add(to);
        for (int side = -1; side <= 1; side += 2) {
            line(
                    to.x(),
                    to.y(),
                    to.z(),
                    along.x + side * first.x,
                    along.y + side * first.y,
                    along.z + side * first.z,
                    color);
            line(
                    to.x(),
                    to.y(),
                    to.z(),
                    along.x + side * second.x,
                    along.y + side * second.y,
                    along.z + side * second.z,
                    color);
        }
    }

    @Override
    public void box(Vector3fc min, Vector3fc max, Color color) {
        box(place.translation(min.lerp(max, 0.5f, first)).scale(max.sub(min, second)), color);
    }

    @Override
    public void box(Matrix4x3fc transform, Color color) {
        // A corner's three bits are its sides; an edge joins two corners that differ in one.
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit <<= 1) {
                if ((corner & bit) == 0) {
                    line(corner(transform, corner, first), corner(transform, corner | bit, second), color);
                }
            }
        }
    }

    @Override
    public void circle(Vector3fc center, Vector3fc axis, float radius, Color color) {
        spanAround(axis, radius);
        along.set(center).add(first);
        for (int i = 1; i <= CIRCLE_SEGMENTS; i++) {
            float angle = 2 * Maths.PI * i / CIRCLE_SEGMENTS;
            float x = along.x;
            float y = along.y;
            float z = along.z;
            along.set(center).fma(Maths.cos(angle), first).fma(Maths.sin(angle), second);
            line(x, y, z, along.x, along.y, along.z, color);
        }
    }

    @Override
    public void sphere(Vector3fc center, float radius, Color color) {
        for (int axis = 0; axis < 3; axis++) circle(center, along.zero().setComponent(axis, 1), radius, color);
    }

    @Override
    public void axes(Matrix4x3fc transform, float length) {
        transform.getTranslation(first);
        line(first, transform.transformPosition(second.set(length, 0, 0)), Color.RED);
        line(first, transform.transformPosition(second.set(0, length, 0)), Color.GREEN);
        line(first, transform.transformPosition(second.set(0, 0, length)), Color.BLUE);
    }

    @Override
    public void grid(Vector3fc center, int cells, float cellSize, Color color) {
        float half = cells * cellSize / 2;
        float x = center.x();
        float y = center.y();
        float z = center.z();
        for (int i = 0; i <= cells; i++) {
            float offset = i * cellSize - half;
            line(x + offset, y, z - half, x + offset, y, z + half, color);
            line(x - half, y, z + offset, x + half, y, z + offset, color);
        }
    }

    private static Vector3f corner(Matrix4x3fc transform, int corner, Vector3f dest) {
        return transform.transformPosition(
                dest.set((corner & 1) - 0.5f, (corner >> 1 & 1) - 0.5f, (corner >> 2) - 0.5f));
    }

    /** Sets {@code along} to the unit axis, and {@code first} and {@code second} square to it and to each other. */
    private void spanAround(Vector3fc axis, float length) {
        axis.normalize(along);
        boolean upright = Math.abs(along.y) > 0.9f;
        along.cross(upright ? 1 : 0, upright ? 0 : 1, 0, first).normalize(length);
        along.cross(first, second);
    }
}

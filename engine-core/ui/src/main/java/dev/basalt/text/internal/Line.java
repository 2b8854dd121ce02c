package dev.basalt.text.internal;

import java.util.ArrayList;
import java.util.List;

/** One line's glyphs and characters, measured from its left end. Indices are those of the whole text. */
public final class Line {
    /** The room that one user-perceived character takes. */
    public record Cell(int start, int end, float left, float right, boolean rightToLeft) {
        float before() {
            return rightToLeft ? right : left;
        }

        float after() {
            return rightToLeft ? left : right;
        }
    }

    record Placed(Face face, float size, int glyph, float x, float y, int index) {}

    final int start;
    final int end;
    final boolean rightToLeft;
    final List<Placed> glyphs = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    float width;
    float ascent;
    float descent;

    Line(int start, int end, boolean rightToLeft) {
        this.start = start;
        this.end = end;
        this.rightToLeft = rightToLeft;
    }

    void makeRoom(Face face, float size) {
        ascent = Math.max(ascent, Math.round(face.ascent(size)));
        descent = Math.max(descent, Math.round(face.descent(size)));
    }

    public List<Cell> cells() {
        return cells;
    }

    public boolean rightToLeft() {
        return rightToLeft;
    }

    /** Returns where a caret at an index stands: after the character before it, as typing leaves it. */
    public float caretX(int index) {
        float x = 0;
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.start < index && index <= cell.end) return cell.after();
            if (cell.start == index) x = cell.before();
        }
        return x;
    }

    /** Returns the index of the character edge that is nearest to a place. */
    public int indexAt(float x) {
        int best = start;
        float least = Float.POSITIVE_INFINITY;
        for (Cell cell : cells) {
            float distance = Math.max(cell.left - x, x - cell.right);
            if (distance >= least) continue;
            least = distance;
            best = Math.abs(cell.before() - x) < Math.abs(cell.after() - x) ? cell.start : cell.end;
        }
        return best;
    }
}

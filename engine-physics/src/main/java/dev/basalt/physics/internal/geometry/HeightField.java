package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A grid of heights. Cell {@code row * (columns - 1) + column} has the triangles twice that and the next. */
public final class HeightField extends Surface {
    /** Column and row steps from a cell's first sample to the corners of its two triangles, which face up. */
    private static final int[] CORNERS = {0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0};
    /** The same for the far vertex across the edge that starts at each corner. */
    private static final int[] WINGS = {-1, 0, 1, 2, 1, 0, 0, 1, 2, 1, 0, -1};
    /** The steps from a sample to those that it is joined to. */
    private static final int[] RING = {1, 0, 1, 1, 0, 1, -1, 0, -1, -1, 0, -1};

    final int columns, rows;
    final float spacing;
    final float[] heights;

    public HeightField(int columns, int rows, float spacing, float[] heights) {
        super(identify(columns, rows, spacing, heights), measure(columns, rows, spacing, heights));
        this.columns = columns;
        this.rows = rows;
        this.spacing = spacing;
        this.heights = heights.clone();
    }

    private static Identity identify(int columns, int rows, float spacing, float[] heights) {
        if (columns < 2 || rows < 2 || (long) columns * rows != heights.length) {
            throw new IllegalArgumentException(
                    "A height field needs at least 2 columns and 2 rows, and a height for each sample, but has "
                            + columns + " columns, " + rows + " rows and " + heights.length + " heights");
        }
        Require.size("A height field's spacing", spacing);
        Require.coordinates("A height field's heights", heights);
        return Identity.of("height-field", heights, new int[] {columns, Float.floatToIntBits(spacing)});
    }

    private static float[] measure(int columns, int rows, float spacing, float[] heights) {
        float[] box = new float[6];
        Boxes.around(0, heights[0], 0, (columns - 1) * spacing / 2, 0, (rows - 1) * spacing / 2, box, 0);
        for (float height : heights) Boxes.include(0, height, 0, box, 0);
        return box;
    }

    @Override
    public int triangleCount() {
        return 2 * (columns - 1) * (rows - 1);
    }

    /** Includes the triangles above the box, so that what has sunk in is found. */
    @Override
    public void query(float[] region, IntArrayList out) {
        if (region[3] < box[0] || region[0] > box[3] || region[5] < box[2] || region[2] > box[5]) return;
        int firstColumn = column(region[0]), lastColumn = column(region[3]), lastRow = row(region[5]);
        for (int row = row(region[2]); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (top(column, row) < region[1]) continue;
                out.add(2 * (row * (columns - 1) + column));
                out.add(2 * (row * (columns - 1) + column) + 1);
            }
        }
    }

    /** Returns the triangle above or below a point, or -1. */
    public int triangleAt(float x, float z) {
        if (x < box[0] || x > box[3] || z < box[2] || z > box[5]) return -1;
        int column = column(x), row = row(z);
        return 2 * (row * (columns - 1) + column)
                + (x - box[0] - column * spacing > z - box[2] - row * spacing ? 1 : 0);
    }

    private int column(float x) {
        return Maths.clamp((int) ((x - box[0]) / spacing), 0, columns - 2);
    }

    private int row(float z) {
        return Maths.clamp((int) ((z - box[2]) / spacing), 0, rows - 2);
    }

    private float top(int column, int row) {
        int at = row * columns + column;
        return Math.max(
                Math.max(heights[at], heights[at + 1]), Math.max(heights[at + columns], heights[at + columns + 1]));
    }

    @Override
    public void triangle(int triangle, float[] dest) {
        int cellRow = triangle / 2 / (columns - 1), cellColumn = triangle / 2 - cellRow * (columns - 1);
        for (int i = 0; i < 3; i++) {
            int step = 6 * (triangle & 1) + 2 * i;
            int column = cellColumn + CORNERS[step], row = cellRow + CORNERS[step + 1];
            dest[3 * i] = box[0] + column * spacing;
            dest[3 * i + 1] = heights[row * columns + column];
            dest[3 * i + 2] = box[2] + row * spacing;
        }
    }

    @Override
    public boolean wing(int triangle, int corner, float[] dest) {
        int step = 6 * (triangle & 1) + 2 * corner;
        int column = triangle / 2 % (columns - 1) + WINGS[step], row = triangle / 2 / (columns - 1) + WINGS[step + 1];
        if (column < 0 || column >= columns || row < 0 || row >= rows) return false;
        dest[0] = box[0] + column * spacing;
        dest[1] = heights[row * columns + column];
        dest[2] = box[2] + row * spacing;
        return true;
    }

    @Override
    public boolean cornerHidden(int triangle, int corner, float nx, float ny, float nz) {
        for (int i = 0; i < RING.length; i += 2) {
            if (leads(triangle, corner, RING[i], RING[i + 1], nx, ny, nz)) return true;
        }
        return false;
    }

    private boolean leads(int triangle, int corner, int across, int down, float nx, float ny, float nz) {
        int step = 6 * (triangle & 1) + 2 * corner;
        int column = triangle / 2 % (columns - 1) + CORNERS[step],
                row = triangle / 2 / (columns - 1) + CORNERS[step + 1];
        if (column + across < 0 || column + across >= columns || row + down < 0 || row + down >= rows) return true;
        int at = row * columns + column;
        return rises(across * spacing, heights[at + down * columns + across] - heights[at], down * spacing, nx, ny, nz);
    }

    /** Walks the cells under the ray in order. */
    @Override
    public boolean raycast(Beam ray) {
        if (!ray.widen(0, 0, 0).meets(box, 0)) return false;
        float t = Float.intBitsToFloat(ray.entry(box, 0));
        int column = column(ray.x + t * ray.dx), row = row(ray.z + t * ray.dz);
        while (column >= 0 && column < columns - 1 && row >= 0 && row < rows - 1 && t <= ray.limit) {
            float toColumn = crossing(box[0], column, ray.x, ray.dx), toRow = crossing(box[2], row, ray.z, ray.dz);
            float leave = Math.min(Math.min(toColumn, toRow), ray.limit);
            float lowest = ray.y + ray.dy * (ray.dy < 0 ? leave : t);
            if (lowest <= top(column, row) + 1e-3f && hitCell(row * (columns - 1) + column, ray)) return true;
            if (leave >= ray.limit) return false;
            t = leave;
            if (toColumn < toRow) {
                column += ray.dx > 0 ? 1 : -1;
            } else {
                row += ray.dz > 0 ? 1 : -1;
            }
        }
        return false;
    }

    private float crossing(float start, int cell, float from, float along) {
        return along == 0 ? Float.POSITIVE_INFINITY : (start + (along > 0 ? cell + 1 : cell) * spacing - from) / along;
    }

    private boolean hitCell(int cell, Beam ray) {
        boolean hit = false;
        for (int triangle = 2 * cell; triangle < 2 * cell + 2; triangle++) {
            triangle(triangle, ray.corners);
            // Rounding can pick the cell beside a ray that runs along a grid line, so cells overlap a little.
            if (ray.hitTriangle(ray.corners, 0, 3, 6, 1e-4)) {
                ray.part = triangle;
                hit = true;
            }
        }
        return hit;
    }

    @Override
    Geometry resized(float factor) {
        return new HeightField(columns, rows, spacing * factor, times(heights, factor));
    }

    @Override
    public void sweep(Beam beam, float[] region, IntArrayList scratch, AabbTree.Target target) {
        scratch.clear();
        query(region, scratch);
        for (int i = 0; i < scratch.size(); i++) {
            triangle(scratch.getInt(i), beam.corners);
            Boxes.ofPoints(beam.corners, 3, beam.corners, 9);
            if (beam.meets(beam.corners, 9)) target.hit(scratch.getInt(i), beam);
        }
    }
}

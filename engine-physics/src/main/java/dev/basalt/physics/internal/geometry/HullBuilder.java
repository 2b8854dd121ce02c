package dev.basalt.physics.internal.geometry;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/**
 * Builds a convex hull by adding the farthest outside point until none is left. The points are snapped to an integer
 * grid first, so every above-or-below decision is exact and the triangles always close a solid. Triangles that share a
 * plane are then merged into one face.
 */
public final class HullBuilder {
    /** Grid steps across the widest extent: the most for which a determinant fits a long. */
    private static final int GRID = 1 << 19;
    /** Points this many steps from a plane count as in it. */
    private static final double FLAT = 8;
    /** A hull thinner than this many steps, a ten-thousandth of its width, is refused. */
    private static final double THINNEST = GRID * 1e-4;

    private final float[] points;
    private final long[] grid;
    private final List<Facet> facets = new ArrayList<>();

    private final class Facet {
        final int[] corners;
        final long nx, ny, nz;
        final double area;
        final IntArrayList outside = new IntArrayList();
        int farthest = -1;
        double reach = FLAT;
        int face = -1;

        Facet(int a, int b, int c) {
            corners = new int[] {a, b, c};
            nx = step(a, b, 1) * step(a, c, 2) - step(a, b, 2) * step(a, c, 1);
            ny = step(a, b, 2) * step(a, c, 0) - step(a, b, 0) * step(a, c, 2);
            nz = step(a, b, 0) * step(a, c, 1) - step(a, b, 1) * step(a, c, 0);
            area = Math.sqrt((double) nx * (double) nx + (double) ny * (double) ny + (double) nz * (double) nz);
        }

        /** The sign is exact. */
        double height(int point) {
            int a = corners[0];
            return (double) (nx * step(a, point, 0) + ny * step(a, point, 1) + nz * step(a, point, 2)) / area;
        }

        long edge(int i) {
            return edgeKey(corners[i], corners[(i + 1) % 3]);
        }

        long reverseEdge(int i) {
            return edgeKey(corners[(i + 1) % 3], corners[i]);
        }
    }

    private HullBuilder(float[] points) {
        this.points = points;
        float[] box = new float[6];
        Boxes.ofPoints(points, points.length / 3, box, 0);
        double width = Math.max(box[3] - box[0], Math.max(box[4] - box[1], box[5] - box[2]));
        if (width < Require.MIN_SIZE) throw degenerate("at one place");
        grid = new long[points.length];
        for (int i = 0; i < points.length; i++) grid[i] = Math.round(((double) points[i] - box[i % 3]) / width * GRID);
    }

    public static Hull build(float[] points) {
        Require.points("A hull's points", points);
        if (points.length < 12) {
            throw new IllegalArgumentException("A hull needs at least 4 points, but has " + points.length / 3);
        }
        HullBuilder builder = new HullBuilder(points);
        builder.wrap();
        // A point that was added early can end up within a face or an edge. Building again from the corners drops it.
        float[] corners = builder.trueCorners();
        if (corners.length >= 12) {
            builder = new HullBuilder(corners);
            builder.wrap();
        }
        return builder.finish(points.clone());
    }

    private void wrap() {
        startTetrahedron();
        for (int vertices = 4; vertices < Hull.MAX_VERTICES; vertices++) {
            Facet best = facets.get(0);
            for (Facet facet : facets) {
                if (facet.reach > best.reach) best = facet;
            }
            if (best.farthest < 0) break;
            add(best.farthest);
        }
    }

    private void startTetrahedron() {
        int a = greatest(p -> squaredDistance(0, p));
        int b = greatest(p -> squaredDistance(a, p));
        int c = greatest(p -> new Facet(a, b, p).area);
        Facet base = new Facet(a, b, c);
        if (base.area < THINNEST * Math.sqrt(squaredDistance(a, b))) throw degenerate("on one line");
        int d = greatest(p -> Math.abs(base.height(p)));
        if (Math.abs(base.height(d)) < THINNEST) throw degenerate("in one plane");
        int left = base.height(d) < 0 ? b : c, right = b + c - left;
        facets.addAll(List.of(
                new Facet(a, left, right), new Facet(left, a, d), new Facet(right, left, d), new Facet(a, right, d)));
        for (int p = 0; p < points.length / 3; p++) assign(p, 0);
    }

    private void add(int point) {
        List<Facet> seen =
                facets.stream().filter(facet -> facet.height(point) > 0).toList();
        facets.removeAll(seen);
        LongOpenHashSet edges = new LongOpenHashSet();
        for (Facet facet : seen) {
            for (int i = 0; i < 3; i++) edges.add(facet.edge(i));
        }
        int firstNew = facets.size();
        for (Facet facet : seen) {
            for (int i = 0; i < 3; i++) {
                if (!edges.contains(facet.reverseEdge(i))) {
                    facets.add(new Facet(facet.corners[i], facet.corners[(i + 1) % 3], point));
                }
            }
        }
        for (Facet facet : seen) facet.outside.forEach((int p) -> assign(p, firstNew));
    }

    /** Gives a point to the facet that it is highest above, if any. */
    private void assign(int point, int firstFacet) {
        Facet best = null;
        double highest = 0;
        for (int i = firstFacet; i < facets.size(); i++) {
            double height = facets.get(i).height(point);
            if (height > highest) {
                highest = height;
                best = facets.get(i);
            }
        }
        if (best == null) return;
        best.outside.add(point);
        if (highest > best.reach) {
            best.reach = highest;
            best.farthest = point;
        }
    }

    /** Returns the outline of each face, and puts the face's largest facet in {@code seeds}. */
    private List<int[]> mergeFaces(List<Facet> seeds) {
        facets.sort(Comparator.comparingDouble(facet -> -facet.area));
        Map<Long, Facet> owners = new HashMap<>();
        for (Facet facet : facets) {
            for (int i = 0; i < 3; i++) owners.put(facet.edge(i), facet);
        }
        List<int[]> outlines = new ArrayList<>();
        for (Facet seed : facets) {
            if (seed.face >= 0) continue;
            seed.face = seeds.size();
            seeds.add(seed);
            IntArrayList outline = new IntArrayList(seed.corners);
            for (int i = 0; i < outline.size(); i++) {
                int from = outline.getInt(i), to = outline.getInt((i + 1) % outline.size());
                Facet next = Objects.requireNonNull(owners.get(edgeKey(to, from)));
                int tip = next.corners[0] + next.corners[1] + next.corners[2] - from - to;
                if (next.face >= 0 || Math.abs(seed.height(tip)) > FLAT) continue;
                // The outline stays one loop: it gains a new vertex, or loses one that this facet encloses.
                if (!outline.contains(tip)) {
                    outline.add(i + 1, tip);
                } else if (outline.size() > 3 && tip == outline.getInt((i + 2) % outline.size())) {
                    outline.removeInt((i + 1) % outline.size());
                } else {
                    continue;
                }
                next.face = seed.face;
                i = -1;
            }
            outlines.add(outline.toIntArray());
        }
        return outlines;
    }

    private float[] trueCorners() {
        int[] faces = new int[points.length / 3];
        for (int[] outline : mergeFaces(new ArrayList<>())) {
            for (int point : outline) faces[point]++;
        }
        FloatArrayList corners = new FloatArrayList();
        for (int p = 0; p < faces.length; p++) {
            if (faces[p] >= 3) corners.addElements(corners.size(), points, 3 * p, 3);
        }
        return corners.toFloatArray();
    }

    private Hull finish(float[] source) {
        facets.forEach(facet -> facet.face = -1);
        List<Facet> seeds = new ArrayList<>();
        int[][] faces = mergeFaces(seeds).toArray(int[][]::new);
        IntArrayList used = new IntArrayList();
        for (int[] face : faces) {
            for (int i = 0; i < face.length; i++) {
                if (!used.contains(face[i])) used.add(face[i]);
                face[i] = used.indexOf(face[i]);
            }
        }
        float[] vertices = new float[3 * used.size()];
        for (int i = 0; i < used.size(); i++) System.arraycopy(points, 3 * used.getInt(i), vertices, 3 * i, 3);
        float[] planes = new float[4 * faces.length];
        for (int f = 0; f < faces.length; f++) {
            Facet seed = seeds.get(f);
            float nx = (float) ((double) seed.nx / seed.area),
                    ny = (float) ((double) seed.ny / seed.area),
                    nz = (float) ((double) seed.nz / seed.area);
            float offset = -Float.MAX_VALUE;
            for (int i = 0; i < vertices.length; i += 3) {
                offset = Math.max(offset, nx * vertices[i] + ny * vertices[i + 1] + nz * vertices[i + 2]);
            }
            System.arraycopy(new float[] {nx, ny, nz, offset}, 0, planes, 4 * f, 4);
        }
        return new Hull(Identity.of("hull", vertices), vertices, Topology.of(faces), planes, source);
    }

    private int greatest(IntToDoubleFunction measure) {
        int best = 0;
        double most = -1;
        for (int p = 0; p < points.length / 3; p++) {
            double value = measure.applyAsDouble(p);
            if (value > most) {
                most = value;
                best = p;
            }
        }
        return best;
    }

    private double squaredDistance(int a, int b) {
        return (double) (step(a, b, 0) * step(a, b, 0) + step(a, b, 1) * step(a, b, 1) + step(a, b, 2) * step(a, b, 2));
    }

    private long step(int from, int to, int axis) {
        return grid[3 * to + axis] - grid[3 * from + axis];
    }

    static long edgeKey(int from, int to) {
        return ((long) from << 32) | to;
    }

    private IllegalArgumentException degenerate(String where) {
        return new IllegalArgumentException("A hull needs a volume, but its " + points.length / 3 + " points all lie "
                + where + ". Give it some thickness, or use a mesh.");
    }
}

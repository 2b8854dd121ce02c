package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Box;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Pose;

/** Contact points for two boxes: what {@link HullContacts} does, with the fifteen axes written out. */
final class BoxContacts {
    /** One more than the face axis that was used: 1 to 3 for the first box, 4 to 6 for the second; or 0. */
    int cache;

    /** The second box's axes in the first's frame, by rows, and their absolute values. */
    private final float[] turn = new float[9];

    private final float[] spread = new float[9];
    /** For the first box's three axes and then the second's: half size, offset of the second centre, and gap. */
    private final float[] half = new float[6];

    private final float[] offset = new float[6];
    private final float[] gaps = new float[6];

    private final float[] ends = new float[12];
    private final Segments segments = new Segments();
    private float edgeGap, edgeX, edgeY, edgeZ;
    private int edgeI, edgeJ;

    /** The polygon being clipped: two coordinates across the reference face and a height above it, for each point. */
    private float[] polygon = new float[3 * 10];

    private float[] spare = new float[3 * 10];
    /** A point's id, and above bit 8 the name of the edge that leaves it. */
    private int[] names = new int[10];

    private int[] spareNames = new int[10];
    private final float[] point = new float[3];

    /** Fills the patch in the frame of the first box, or of the second if this returns true. */
    boolean collide(Box a, Box b, Pose m, float margin, int lastCache, Patch out) {
        out.count = 0;
        cache = 0;
        measure(a, b, m);
        float[] g = gaps;
        int axis = 0;
        for (int k = 1; k < 6; k++) {
            if (g[k] > g[axis] + (k >= 3 && axis < 3 ? HullContacts.PREFERENCE : 0)) axis = k;
        }
        float faceGap = g[axis];
        if (faceGap > margin) return false;
        if (lastCache > 0 && lastCache <= 6 && g[lastCache - 1] > faceGap - HullContacts.PREFERENCE) {
            axis = lastCache - 1;
        }
        boolean second = axis >= 3;
        float sign = offset[axis] < 0 ? -1 : 1;
        float nx = sign * (second ? turn[axis - 3] : axis == 0 ? 1 : 0),
                ny = sign * (second ? turn[axis] : axis == 1 ? 1 : 0),
                nz = sign * (second ? turn[axis + 3] : axis == 2 ? 1 : 0);
        float graze = Seams.graze(a.innerRadius, b.innerRadius);
        if (grazes(nx, ny, nz, graze)) return false;
        press(axis, margin, out);
        cache = axis + 1;
        if (out.separation <= faceGap + HullContacts.PREFERENCE && faceGap > -HullContacts.SHALLOW) return second;
        findEdges();
        if (edgeGap <= faceGap + HullContacts.PREFERENCE) return second;
        boolean likeFace = out.count > 0
                && nx * edgeX + ny * edgeY + nz * edgeZ > HullContacts.NEARLY_FACE
                && out.separation > edgeGap - 4 * HullContacts.PREFERENCE;
        if (likeFace && edgeGap <= margin) return second;
        out.count = 0;
        cache = 0;
        if (edgeGap <= margin && !grazes(edgeX, edgeY, edgeZ, graze)) crossEdges(m, out);
        return false;
    }

    private void measure(Box a, Box b, Pose m) {
        float[] r = turn, s = spread, h = half, o = offset;
        r[0] = m.m00;
        r[1] = m.m01;
        r[2] = m.m02;
        r[3] = m.m10;
        r[4] = m.m11;
        r[5] = m.m12;
        r[6] = m.m20;
        r[7] = m.m21;
        r[8] = m.m22;
        for (int k = 0; k < 9; k++) s[k] = Math.abs(r[k]);
        h[0] = a.halfX;
        h[1] = a.halfY;
        h[2] = a.halfZ;
        h[3] = b.halfX;
        h[4] = b.halfY;
        h[5] = b.halfZ;
        o[0] = m.x;
        o[1] = m.y;
        o[2] = m.z;
        o[3] = m.backX(m.x, m.y, m.z);
        o[4] = m.backY(m.x, m.y, m.z);
        o[5] = m.backZ(m.x, m.y, m.z);
        for (int k = 0; k < 3; k++) {
            gaps[k] = Math.abs(o[k]) - h[k] - (s[3 * k] * h[3] + s[3 * k + 1] * h[4] + s[3 * k + 2] * h[5]);
            gaps[k + 3] = Math.abs(o[k + 3]) - h[k + 3] - (s[k] * h[0] + s[k + 3] * h[1] + s[k + 6] * h[2]);
        }
    }

    /** Returns whether a face across the normal is only grazed: see {@link Seams}. */
    private boolean grazes(float x, float y, float z, float graze) {
        for (int k = 0; k < 6; k++) {
            if (Math.abs(gaps[k]) >= graze) continue;
            float facing = k == 0 ? x : k == 1 ? y : k == 2 ? z : turn[k - 3] * x + turn[k] * y + turn[k + 3] * z;
            if (Math.abs(facing) < Seams.ACROSS) return true;
        }
        return false;
    }

    /** Clips the other box's nearest face to the face of an axis, in the frame of that axis's box. */
    private void press(int axis, float margin, Patch out) {
        boolean second = axis >= 3;
        int own = second ? 3 : 0, other = 3 - own, row = second ? 1 : 3, column = second ? 3 : 1;
        int n = axis - own, u = n == 2 ? 0 : n + 1, w = 3 - n - u;
        float towards = second ? -1 : 1, side = towards * offset[axis] < 0 ? -1 : 1;
        float[] r = turn, s = spread;
        int k = s[n * row + column] > s[n * row] ? 1 : 0;
        if (s[n * row + 2 * column] > s[n * row + k * column]) k = 2;
        int i = k == 2 ? 0 : k + 1, j = 3 - k - i;
        boolean positive = side * r[n * row + k * column] < 0;
        float reachK = positive ? half[other + k] : -half[other + k];
        for (int c = 0; c < 3; c++) {
            int along = c == 0 ? u : c == 1 ? w : n;
            float center = towards * offset[own + along] + reachK * r[along * row + k * column];
            float di = half[other + i] * r[along * row + i * column],
                    dj = half[other + j] * r[along * row + j * column];
            polygon[c] = center - di - dj;
            polygon[3 + c] = center + di - dj;
            polygon[6 + c] = center + di + dj;
            polygon[9 + c] = center - di + dj;
        }
        int corner = positive ? 1 << k : 0;
        names[0] = corner;
        names[1] = corner | (1 << i) | (1 << 8);
        names[2] = corner | (1 << i) | (1 << j) | (2 << 8);
        names[3] = corner | (1 << j) | (3 << 8);
        int count = clip(4, 0, 1, half[own + u], 0);
        count = clip(count, 0, -1, half[own + u], 1);
        count = clip(count, 1, 1, half[own + w], 2);
        count = clip(count, 1, -1, half[own + w], 3);
        float normal = towards * side;
        out.begin(n == 0 ? normal : 0, n == 1 ? normal : 0, n == 2 ? normal : 0);
        for (int c = 0; c < count; c++) {
            float gap = side * polygon[3 * c + 2] - half[axis];
            if (gap > margin) continue;
            point[u] = polygon[3 * c];
            point[w] = polygon[3 * c + 1];
            point[n] = side * (half[axis] + gap / 2);
            out.add(point[0], point[1], point[2], gap, (names[c] & 0xFF) | (axis << 8));
        }
    }

    private int clip(int count, int coordinate, float sign, float limit, int side) {
        float[] from = polygon, to = spare;
        // Corners a little outside are kept whole, so that aligned boxes keep their four corners and their ids.
        float slack = limit + Boxes.min(0.002f, 0.01f * limit), highest = 0;
        for (int i = 0; i < count; i++) highest = Math.max(highest, sign * from[3 * i + coordinate]);
        if (highest <= slack) return count;
        int[] fromNames = names, toNames = spareNames;
        int kept = 0;
        for (int i = 0; i < count && kept < 9; i++) {
            int a = 3 * i, b = i + 1 == count ? 0 : a + 3;
            float here = sign * from[a + coordinate], there = sign * from[b + coordinate];
            boolean inside = here <= slack;
            if (inside) {
                to[3 * kept] = from[a];
                to[3 * kept + 1] = from[a + 1];
                to[3 * kept + 2] = from[a + 2];
                toNames[kept++] = fromNames[i];
            }
            if (inside == (there <= slack)) continue;
            float t = Maths.clamp((limit - here) / (there - here), 0, 1);
            for (int c = 0; c < 3; c++) to[3 * kept + c] = from[a + c] + t * (from[b + c] - from[a + c]);
            int edge = fromNames[i] >> 8;
            toNames[kept++] = 0x80 | (edge << 2) | side | ((inside ? 4 + side : edge) << 8);
        }
        polygon = to;
        spare = from;
        names = toNames;
        spareNames = fromNames;
        return kept;
    }

    private void findEdges() {
        float[] r = turn, s = spread, h = half, o = offset;
        edgeGap = -Float.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            int i1 = i == 2 ? 0 : i + 1, i2 = 3 - i - i1;
            for (int j = 0; j < 3; j++) {
                int j1 = j == 2 ? 0 : j + 1, j2 = 3 - j - j1;
                float c1 = -r[3 * i2 + j], c2 = r[3 * i1 + j], squared = c1 * c1 + c2 * c2;
                if (squared < 1e-4f) continue;
                float along = o[i1] * c1 + o[i2] * c2, unit = 1 / Maths.sqrt(squared);
                float gap = (Math.abs(along)
                                - h[i1] * s[3 * i2 + j]
                                - h[i2] * s[3 * i1 + j]
                                - h[3 + j1] * s[3 * i + j2]
                                - h[3 + j2] * s[3 * i + j1])
                        * unit;
                if (gap <= edgeGap) continue;
                edgeGap = gap;
                edgeI = i;
                edgeJ = j;
                point[i] = 0;
                point[i1] = c1 * Math.copySign(unit, along);
                point[i2] = c2 * Math.copySign(unit, along);
                edgeX = point[0];
                edgeY = point[1];
                edgeZ = point[2];
            }
        }
    }

    private void crossEdges(Pose m, Patch out) {
        float[] e = ends;
        e[0] = edgeX;
        e[1] = edgeY;
        e[2] = edgeZ;
        e[6] = -m.backX(edgeX, edgeY, edgeZ);
        e[7] = -m.backY(edgeX, edgeY, edgeZ);
        e[8] = -m.backZ(edgeX, edgeY, edgeZ);
        int id = HullContacts.EDGES | (edgeI << 8) | (edgeJ << 6);
        for (int k = 0; k < 6; k++) {
            int at = k < 3 ? k : k + 3;
            boolean alongEdge = k == edgeI || k == 3 + edgeJ, positive = !alongEdge && e[at] > 0;
            if (positive) id |= 1 << k;
            e[at] = positive ? half[k] : -half[k];
            e[at + 3] = alongEdge ? half[k] : e[at];
        }
        m.place(e[6], e[7], e[8], e, 6);
        m.place(e[9], e[10], e[11], e, 9);
        segments.closest(e, 0, 3, e, 6, 9);
        segments.contact(edgeX, edgeY, edgeZ, edgeGap, id, out);
    }
}

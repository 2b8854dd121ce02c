package dev.basalt.ai.internal;

import dev.basalt.math.Maths;

/**
 * Finds the velocity that is nearest to a wanted one, within a speed and a set of limits of the form {@code normal · v
 * >= bound}. It adds one limit at a time, as in Seidel's linear programming: if the best so far breaks the new limit,
 * the new best lies on that limit's line.
 */
final class HalfPlanes {
    static final int CAPACITY = 24;

    private static final float PARALLEL = 1e-5f;
    private static final int RELAXATIONS = 7;

    /** The result. */
    float x, z;

    private final float[] normalX = new float[CAPACITY], normalZ = new float[CAPACITY], bound = new float[CAPACITY];
    private int count, firm;

    void clear() {
        count = 0;
        firm = 0;
    }

    int count() {
        return count;
    }

    void add(float unitX, float unitZ, float least) {
        normalX[count] = unitX;
        normalZ[count] = unitZ;
        bound[count++] = least;
    }

    /** Makes the limits so far ones that never give way. Standing still must meet them. */
    void markFirm() {
        firm = count;
    }

    /** If no velocity meets all the limits, those that are not firm give way by the same least amount. */
    void solve(float wantedX, float wantedZ, float speed) {
        if (tryWith(0, wantedX, wantedZ, speed)) return;
        float enough = 0, tooLittle = 0, bestX = 0, bestZ = 0;
        for (int i = firm; i < count; i++) enough = Math.max(enough, bound[i]);
        for (int i = 0; i < RELAXATIONS; i++) {
            float give = (enough + tooLittle) / 2;
            if (tryWith(give, wantedX, wantedZ, speed)) {
                enough = give;
                bestX = x;
                bestZ = z;
            } else {
                tooLittle = give;
            }
        }
        x = bestX;
        z = bestZ;
    }

    private boolean tryWith(float give, float wantedX, float wantedZ, float speed) {
        float wanted = Maths.length(wantedX, wantedZ), scale = wanted > speed ? speed / wanted : 1;
        x = wantedX * scale;
        z = wantedZ * scale;
        for (int i = 0; i < count; i++) {
            float nx = normalX[i], nz = normalZ[i], least = i < firm ? bound[i] : bound[i] - give;
            if (nx * x + nz * z >= least) continue;
            if (least > speed) return false;
            // The line is least * n + t * (-nz, nx).
            float high = Maths.sqrt(Math.max(0, speed * speed - least * least)), low = -high;
            for (int j = 0; j < i; j++) {
                float rate = normalZ[j] * nx - normalX[j] * nz;
                float lack = (j < firm ? bound[j] : bound[j] - give) - least * (normalX[j] * nx + normalZ[j] * nz);
                if (rate > PARALLEL) {
                    if (lack > low * rate) low = lack / rate;
                } else if (rate < -PARALLEL) {
                    if (lack > high * rate) high = lack / rate;
                } else if (lack > PARALLEL) {
                    return false;
                }
            }
            if (low > high) return false;
            float t = Maths.clamp(wantedZ * nx - wantedX * nz, low, high);
            x = least * nx - t * nz;
            z = least * nz + t * nx;
        }
        return true;
    }
}

package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.ContactRows.ARM_A;
import static dev.basalt.physics.internal.solver.ContactRows.ARM_B;
import static dev.basalt.physics.internal.solver.ContactRows.DIRECTION;
import static dev.basalt.physics.internal.solver.ContactRows.FRICTION;
import static dev.basalt.physics.internal.solver.ContactRows.GAP;
import static dev.basalt.physics.internal.solver.ContactRows.GIVE;
import static dev.basalt.physics.internal.solver.ContactRows.IMPULSE;
import static dev.basalt.physics.internal.solver.ContactRows.INVERSE_MASS_A;
import static dev.basalt.physics.internal.solver.ContactRows.INVERSE_MASS_B;
import static dev.basalt.physics.internal.solver.ContactRows.LEVER;
import static dev.basalt.physics.internal.solver.ContactRows.LINEAR_RESPONSE;
import static dev.basalt.physics.internal.solver.ContactRows.MASS;
import static dev.basalt.physics.internal.solver.ContactRows.NORMAL;
import static dev.basalt.physics.internal.solver.ContactRows.POINTS;
import static dev.basalt.physics.internal.solver.ContactRows.POINT_FIELDS;
import static dev.basalt.physics.internal.solver.ContactRows.RATE;
import static dev.basalt.physics.internal.solver.ContactRows.SPIN_A;
import static dev.basalt.physics.internal.solver.ContactRows.SPIN_B;
import static dev.basalt.physics.internal.solver.ContactRows.START_GAP;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_MASS;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_U;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_V;
import static dev.basalt.physics.internal.solver.ContactRows.TOTAL_LOAD;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_A;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_B;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_IMPULSE;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_MASS;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Turns patches into contact rows before a step, and gives them back their impulses after. One for each thread. */
final class ContactBuilder {
    /**
     * Contacts are springs of this share of the substep rate. Softer ones let a tall stack buckle. Stiffer ones rock
     * under a heavy load for ever, since its impulse builds up over many substeps and so lags the overlap.
     */
    private static final float STIFFNESS = 0.21f;
    /** The same against what cannot give way. */
    private static final float ANCHORED_STIFFNESS = 0.25f;

    private static final float DAMPING_RATIO = 7;

    /** A point further than this from touching after the step, in metres, has not arrived yet. */
    private static final float ARRIVED = 0.005f;

    /** For each point of each place, the speed at which it is to bounce away; shared by all builders. */
    float[] bounceSpeeds = new float[0];

    /** The places built so far that may bounce, and those that resist rolling. */
    final IntArrayList bouncing = new IntArrayList();

    final IntArrayList rolling = new IntArrayList();

    private final Bodies bodies;
    private final Patches patches;
    private final ContactRows rows;
    private final SolverBodies solved;
    /** Each point's offsets from the two centres. */
    private final float[] offsets = new float[6 * Patches.MAX_POINTS];
    /** What the warm start adds to each body's spin. */
    private final float[] warmSpins = new float[6];

    private final float[] rates = new float[2];
    private final float[] gives = new float[2];
    private float leastBounce;

    // The constraint in hand.
    private float[] d = new float[0];
    private int w;
    private int traitsA;
    private int traitsB;

    ContactBuilder(Scene scene, ContactRows rows) {
        this.rows = rows;
        bodies = scene.bodies;
        patches = scene.patches;
        solved = rows.bodies;
    }

    void begin(float h, float bounceSpeed, float[] speeds) {
        leastBounce = bounceSpeed;
        bounceSpeeds = speeds;
        d = rows.data;
        w = rows.lanes;
        for (int i = 0; i < 2; i++) {
            rates[i] = Softness.rate((i == 0 ? STIFFNESS : ANCHORED_STIFFNESS) / h, DAMPING_RATIO, h);
            gives[i] = Softness.give((i == 0 ? STIFFNESS : ANCHORED_STIFFNESS) / h, DAMPING_RATIO, h);
        }
    }

    /** Builds one place's rows, and adds its old impulses to its bodies' warm starts. */
    void build(int place) {
        float[] f = bodies.floats, p = patches.floats, traits = solved.traits;
        int patch = rows.colours.items[place], from = patch * Patches.FLOATS, at = rows.at(place);
        int a = patches.ints[patch * Patches.INTS + Patches.BODY_A] * Bodies.FLOATS;
        int b = patches.ints[patch * Patches.INTS + Patches.BODY_B] * Bodies.FLOATS;
        int indexA = rows.colours.bodyA[place], indexB = rows.colours.bodyB[place];
        traitsA = indexA * SolverBodies.TRAITS;
        traitsB = indexB * SolverBodies.TRAITS;
        turn(f, a, p, from + Patches.NORMAL, offsets, 0);
        float nx = offsets[0], ny = offsets[1], nz = offsets[2];
        put(at + NORMAL * w, nx, ny, nz);
        int massA = traitsA + SolverBodies.INVERSE_MASS, massB = traitsB + SolverBodies.INVERSE_MASS;
        put(at + INVERSE_MASS_A * w, traits[massA], traits[massA + 1], traits[massA + 2]);
        put(at + INVERSE_MASS_B * w, traits[massB], traits[massB + 1], traits[massB + 2]);
        d[at + LINEAR_RESPONSE * w] = linearResponse(nx, ny, nz, nx, ny, nz);
        int anchored = indexA < solved.dynamicCount && indexB < solved.dynamicCount ? 0 : 1;
        d[at + RATE * w] = rates[anchored];
        d[at + GIVE * w] = gives[anchored];
        d[at + FRICTION * w] = Maths.sqrt(f[a + Bodies.FRICTION] * f[b + Bodies.FRICTION]);
        d[at + TOTAL_LOAD * w] = 0;
        for (int i = 0; i < warmSpins.length; i++) warmSpins[i] = 0;

        float load = buildPoints(place, from, a, b, nx, ny, nz);
        buildFriction(place, from, nx, ny, nz);

        int u = at + TANGENT_U * w, v = at + TANGENT_V * w;
        for (int axis = 0; axis < 3; axis++) {
            float impulse = d[at + (NORMAL + axis) * w] * load
                    + d[u + (DIRECTION + axis) * w] * d[u + IMPULSE * w]
                    + d[v + (DIRECTION + axis) * w] * d[v + IMPULSE * w];
            if (indexA < solved.dynamicCount) {
                traits[traitsA + SolverBodies.WARM + axis] -= traits[massA + axis] * impulse;
                traits[traitsA + SolverBodies.WARM + 3 + axis] -= warmSpins[axis];
            }
            if (indexB < solved.dynamicCount) {
                traits[traitsB + SolverBodies.WARM + axis] += traits[massB + axis] * impulse;
                traits[traitsB + SolverBodies.WARM + 3 + axis] += warmSpins[3 + axis];
            }
        }
        if (p[from + Patches.CLOSING_SPEED] > leastBounce
                && f[a + Bodies.RESTITUTION] + f[b + Bodies.RESTITUTION] > 0) {
            bouncing.add(place);
        }
        if (f[a + Bodies.ROLLING] + f[b + Bodies.ROLLING] > 0) rolling.add(place);
    }

    /** Returns the sum of the points' impulses. */
    private float buildPoints(int place, int from, int a, int b, float nx, float ny, float nz) {
        float[] f = bodies.floats, p = patches.floats, s = solved.state, r = offsets;
        int at = rows.at(place), count = rows.pointCounts[place];
        int va = rows.colours.bodyA[place] * SolverBodies.STRIDE, vb = rows.colours.bodyB[place] * SolverBodies.STRIDE;
        int ca = a + Bodies.CENTRE, cb = b + Bodies.CENTRE, wa = va + SolverBodies.SPIN, wb = vb + SolverBodies.SPIN;
        float dx = f[cb] - f[ca], dy = f[cb + 1] - f[ca + 1], dz = f[cb + 2] - f[ca + 2];
        float linearSpeed = nx * (s[vb] - s[va]) + ny * (s[vb + 1] - s[va + 1]) + nz * (s[vb + 2] - s[va + 2]);
        float bounceA = f[a + Bodies.RESTITUTION], bounceB = f[b + Bodies.RESTITUTION];
        float restitution = bounceA > bounceB ? bounceA : bounceB, response = d[at + LINEAR_RESPONSE * w];
        float load = 0, fastest = 0;
        for (int i = 0; i < count; i++) {
            int point = from + Patches.POINTS + i * Patches.POINT_FLOATS, o = 6 * i;
            int row = at + (POINTS + i * POINT_FIELDS) * w;
            turn(f, a, p, point + Patches.ANCHOR_A, r, o);
            turn(f, b, p, point + Patches.ANCHOR_B, r, o + 3);
            float gap = p[point + Patches.SEPARATION]
                    + nx * (dx + r[o + 3] - r[o])
                    + ny * (dy + r[o + 4] - r[o + 1])
                    + nz * (dz + r[o + 5] - r[o + 2]);
            // Both bodies are pushed at the same place, B's, so that angular momentum is kept.
            r[o] = dx + r[o + 3];
            r[o + 1] = dy + r[o + 4];
            r[o + 2] = dz + r[o + 5];
            float k = response + buildRow(row, o, nx, ny, nz, p[point + Patches.IMPULSE]);
            d[row + MASS * w] = k > 0 ? 1 / k : 0;
            d[row + START_GAP * w] = gap;
            d[row + GAP * w] = gap;
            load += p[point + Patches.IMPULSE];
            float closing = dot(row + ARM_A * w, s[wa], s[wa + 1], s[wa + 2])
                    - dot(row + ARM_B * w, s[wb], s[wb + 1], s[wb + 2])
                    - linearSpeed;
            bounceSpeeds[Patches.MAX_POINTS * place + i] = closing > leastBounce ? restitution * closing : 0;
            fastest = closing > fastest ? closing : fastest;
        }
        p[from + Patches.CLOSING_SPEED] = fastest;
        int widest = rows.pointCounts[place & -w];
        for (int field = POINTS + count * POINT_FIELDS; field < POINTS + widest * POINT_FIELDS; field++) {
            d[at + field * w] = 0;
        }
        return load;
    }

    private void buildFriction(int place, int from, float nx, float ny, float nz) {
        float[] p = patches.floats, traits = solved.traits;
        int at = rows.at(place), u = at + TANGENT_U * w, v = at + TANGENT_V * w;
        findCentre(at, rows.pointCounts[place]);
        // Two tangents with no branch on the normal (Duff et al., "Building an Orthonormal Basis, Revisited").
        float sign = ny < 0 ? -1 : 1, k = -1 / (sign + ny), cross = nx * nz * k;
        float ux = 1 + sign * nx * nx * k, uy = -sign * nx, uz = sign * cross;
        float vx = cross, vy = -nz, vz = sign + nz * nz * k;
        put(u + DIRECTION * w, ux, uy, uz);
        put(v + DIRECTION * w, vx, vy, vz);
        int old = from + Patches.FRICTION_IMPULSE;
        float uu = linearResponse(ux, uy, uz, ux, uy, uz)
                + buildRow(u, 0, ux, uy, uz, p[old] * ux + p[old + 1] * uy + p[old + 2] * uz);
        float vv = linearResponse(vx, vy, vz, vx, vy, vz)
                + buildRow(v, 0, vx, vy, vz, p[old] * vx + p[old + 1] * vy + p[old + 2] * vz);
        float uv = linearResponse(ux, uy, uz, vx, vy, vz);
        for (int field = 0; field < 6; field++) uv += d[u + (ARM_A + field) * w] * d[v + (SPIN_A + field) * w];
        // The greater eigenvalue of the two rows' response: a greater mass would overshoot in some direction.
        float half = (uu - vv) / 2, greatest = (uu + vv) / 2 + Maths.sqrt(half * half + uv * uv);
        d[at + TANGENT_MASS * w] = greatest > 0 ? 1 / greatest : 0;

        int twistA = at + TWIST_A * w, twistB = at + TWIST_B * w;
        float twist = Inertia.apply(traits, traitsA + SolverBodies.INVERSE_INERTIA, nx, ny, nz, d, twistA, w)
                + Inertia.apply(traits, traitsB + SolverBodies.INVERSE_INERTIA, nx, ny, nz, d, twistB, w);
        d[at + TWIST_MASS * w] = twist > 0 ? 1 / twist : 0;
        d[at + TWIST_IMPULSE * w] = p[from + Patches.TWIST_IMPULSE];
        warm(twistA, twistB, p[from + Patches.TWIST_IMPULSE]);
    }

    /** Replaces the first point's offsets with the centre's. Points count for less as their gaps open. */
    private void findCentre(int at, int count) {
        float[] r = offsets;
        float x = 0, y = 0, z = 0, total = 0;
        for (int i = 0; i < count; i++) {
            float gap = d[at + (POINTS + i * POINT_FIELDS + GAP) * w];
            float weight = gap < ARRIVED / 2 ? 1 : gap < ARRIVED ? 2.001f - 2 * gap / ARRIVED : 0.001f;
            x += weight * r[6 * i + 3];
            y += weight * r[6 * i + 4];
            z += weight * r[6 * i + 5];
            total += weight;
        }
        x /= total;
        y /= total;
        z /= total;
        for (int i = 0; i < count; i++) {
            float dx = r[6 * i + 3] - x, dy = r[6 * i + 4] - y, dz = r[6 * i + 5] - z;
            d[at + (POINTS + i * POINT_FIELDS + LEVER) * w] = Maths.sqrt(dx * dx + dy * dy + dz * dz);
        }
        r[0] += x - r[3];
        r[1] += y - r[4];
        r[2] += z - r[5];
        r[3] = x;
        r[4] = y;
        r[5] = z;
    }

    /** Fills in a row's arms, spins and impulse, and returns how much a unit impulse changes its speed by turning. */
    private float buildRow(int row, int o, float x, float y, float z, float impulse) {
        float[] r = offsets, traits = solved.traits;
        float ax = r[o + 1] * z - r[o + 2] * y, ay = r[o + 2] * x - r[o] * z, az = r[o] * y - r[o + 1] * x;
        float bx = r[o + 4] * z - r[o + 5] * y, by = r[o + 5] * x - r[o + 3] * z, bz = r[o + 3] * y - r[o + 4] * x;
        put(row + ARM_A * w, ax, ay, az);
        put(row + ARM_B * w, bx, by, bz);
        d[row + IMPULSE * w] = impulse;
        float response = Inertia.apply(
                        traits, traitsA + SolverBodies.INVERSE_INERTIA, ax, ay, az, d, row + SPIN_A * w, w)
                + Inertia.apply(traits, traitsB + SolverBodies.INVERSE_INERTIA, bx, by, bz, d, row + SPIN_B * w, w);
        if (impulse != 0) warm(row + SPIN_A * w, row + SPIN_B * w, impulse);
        return response;
    }

    private void warm(int spinA, int spinB, float impulse) {
        for (int axis = 0; axis < 3; axis++) {
            warmSpins[axis] += d[spinA + axis * w] * impulse;
            warmSpins[3 + axis] += d[spinB + axis * w] * impulse;
        }
    }

    /** Returns how much a unit impulse in one direction changes the speed in another, without turning. */
    private float linearResponse(float x, float y, float z, float otherX, float otherY, float otherZ) {
        float[] t = solved.traits;
        int a = traitsA + SolverBodies.INVERSE_MASS, b = traitsB + SolverBodies.INVERSE_MASS;
        return (t[a] + t[b]) * x * otherX + (t[a + 1] + t[b + 1]) * y * otherY + (t[a + 2] + t[b + 2]) * z * otherZ;
    }

    /** Keeps the bounces of only those points that the step pushed on and that have arrived. */
    void confirmBounce(int place) {
        int at = rows.at(place);
        for (int i = 0; i < rows.pointCounts[place]; i++) {
            boolean arrived = d[at + (POINTS + i * POINT_FIELDS + GAP) * w] < ARRIVED;
            if (!arrived || d[at + TOTAL_LOAD * w] <= 0) bounceSpeeds[Patches.MAX_POINTS * place + i] = 0;
        }
    }

    void storeImpulses(int place) {
        float[] p = patches.floats;
        int to = rows.colours.items[place] * Patches.FLOATS, at = rows.at(place);
        int u = at + TANGENT_U * w, v = at + TANGENT_V * w;
        for (int axis = 0; axis < 3; axis++) {
            p[to + Patches.FRICTION_IMPULSE + axis] =
                    SolverBodies.flush(d[u + (DIRECTION + axis) * w] * d[u + IMPULSE * w]
                            + d[v + (DIRECTION + axis) * w] * d[v + IMPULSE * w]);
        }
        p[to + Patches.TWIST_IMPULSE] = SolverBodies.flush(d[at + TWIST_IMPULSE * w]);
        p[to + Patches.TOTAL_IMPULSE] = SolverBodies.flush(d[at + TOTAL_LOAD * w]);
        for (int i = 0; i < rows.pointCounts[place]; i++) {
            p[to + Patches.POINTS + i * Patches.POINT_FLOATS + Patches.IMPULSE] =
                    SolverBodies.flush(d[at + (POINTS + i * POINT_FIELDS + IMPULSE) * w]);
        }
    }

    private void put(int field, float x, float y, float z) {
        d[field] = x;
        d[field + w] = y;
        d[field + 2 * w] = z;
    }

    private float dot(int field, float x, float y, float z) {
        return d[field] * x + d[field + w] * y + d[field + 2 * w] * z;
    }

    private static void turn(float[] f, int body, float[] local, int from, float[] dest, int to) {
        int m = body + Bodies.MATRIX;
        float x = local[from], y = local[from + 1], z = local[from + 2];
        dest[to] = f[m] * x + f[m + 1] * y + f[m + 2] * z;
        dest[to + 1] = f[m + 3] * x + f[m + 4] * y + f[m + 5] * z;
        dest[to + 2] = f[m + 6] * x + f[m + 7] * y + f[m + 8] * z;
    }
}

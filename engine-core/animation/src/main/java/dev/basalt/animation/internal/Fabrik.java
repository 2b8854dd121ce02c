package dev.basalt.animation.internal;

import dev.basalt.math.Maths;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Moves a chain of points so that the last reaches a target, by pulling it from each end in turn. */
final class Fabrik {
    private static final int MOST_ROUNDS = 32;

    private final Vector3f along = new Vector3f();
    private final Vector3f previous = new Vector3f();
    private final Vector3f base = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private float[] lengths = new float[0];

    void solve(List<Vector3f> points, int bones, Vector3fc target, float maxBend) {
        if (lengths.length < bones) lengths = new float[bones];
        float total = 0;
        for (int i = 0; i < bones; i++) {
            lengths[i] = points.get(i).distance(points.get(i + 1));
            total += lengths[i];
        }
        base.set(points.get(0));
        for (int round = 0; round < MOST_ROUNDS && points.get(bones).distance(target) > 1e-4f * total; round++) {
            // A straight chain that points at its target would never fold.
            if (round == 2 && bones > 1 && base.distance(target) < total) {
                points.get(bones / 2).fma(0.02f, Arcs.across(points.get(bones).sub(base, previous), along));
            }
            points.get(bones).set(target);
            for (int i = bones; i > 0; i--) {
                pull(points.get(i), points.get(i - 1), lengths[i - 1], i == bones ? Maths.PI : maxBend);
            }
            points.get(0).set(base);
            for (int i = 0; i < bones; i++) {
                pull(points.get(i), points.get(i + 1), lengths[i], i == 0 ? Maths.PI : maxBend);
            }
        }
    }

    /** Puts a point at a bone's length from a fixed one, within an angle of the bone before. */
    private void pull(Vector3fc fixed, Vector3f moved, float length, float maxBend) {
        moved.sub(fixed, along);
        if (along.lengthSquared() == 0) along.set(0, 1, 0);
        if (maxBend < Maths.PI) Arcs.between(previous, along, maxBend, 1, turn).transform(previous, along);
        previous.set(along.normalize());
        moved.set(fixed).fma(length, along);
    }
}

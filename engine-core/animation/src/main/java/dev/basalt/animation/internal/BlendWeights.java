package dev.basalt.animation.internal;

import dev.basalt.animation.Blend;
import java.util.List;

/**
 * Weighs the points of a blend by gradient bands. A point's weight falls from 1 to 0 on the way to each other point, and the
 * least of those counts. On a line that is plain interpolation between neighbours, and on a plane it needs no triangulation.
 */
public final class BlendWeights {
    private BlendWeights() {}

    public static void of(List<Blend.Point> points, float x, float y, float[] weights) {
        float sum = 0;
        for (int i = 0; i < points.size(); i++) {
            Blend.Point own = points.get(i);
            float weight = 1;
            for (int j = 0; j < points.size(); j++) {
                if (j == i) continue;
                float dx = points.get(j).x() - own.x(), dy = points.get(j).y() - own.y();
                weight = Math.min(weight, 1 - ((x - own.x()) * dx + (y - own.y()) * dy) / (dx * dx + dy * dy));
            }
            weights[i] = Math.max(0, weight);
            sum += weights[i];
        }
        for (int i = 0; i < points.size(); i++) weights[i] /= sum;
    }
}

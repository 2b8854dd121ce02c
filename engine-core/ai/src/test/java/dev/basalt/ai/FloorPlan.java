package dev.basalt.ai;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Rectangles on a floor, and the truly shortest way round them for a disc: Dijkstra's search of their visibility graph. */
final class FloorPlan {
    /** Each round corner of a grown rectangle is this many points, which errs by under a millimetre. */
    private static final int ARC_POINTS = 7;

    final List<Rectangle2D> walls = new ArrayList<>();

    /** Scatters walls that leave gaps of 2 m or more. */
    static FloorPlan random(Random random, int count, float side) {
        FloorPlan plan = new FloorPlan();
        while (plan.walls.size() < count) {
            double width = 0.5 + random.nextDouble() * 3, depth = 0.5 + random.nextDouble() * 3;
            if (random.nextBoolean()) {
                width *= 3;
            } else {
                depth *= 3;
            }
            double x = 2 - side / 2 + random.nextDouble() * (side - 4 - width),
                    z = 2 - side / 2 + random.nextDouble() * (side - 4 - depth);
            Rectangle2D room = new Rectangle2D.Double(x - 2, z - 2, width + 4, depth + 4);
            if (plan.walls.stream().noneMatch(room::intersects)) {
                plan.walls.add(new Rectangle2D.Double(x, z, width, depth));
            }
        }
        return plan;
    }

    void build(Fixture level) {
        for (Rectangle2D w : walls) {
            level.wall((float) w.getCenterX(), (float) w.getCenterY(), (float) w.getWidth(), (float) w.getHeight());
        }
    }

    Vector3f openPlace(Random random, float side) {
        while (true) {
            Vector3f place =
                    Fixture.at((random.nextFloat() - 0.5f) * (side - 2), (random.nextFloat() - 0.5f) * (side - 2));
            if (clearance(place, place) > 0.9) return place;
        }
    }

    /** Returns the least distance between a segment and any wall. */
    double clearance(Vector3fc a, Vector3fc b) {
        double least = Double.MAX_VALUE;
        for (Rectangle2D wall : walls) {
            if (wall.intersectsLine(a.x(), a.z(), b.x(), b.z())) return 0;
            least = Math.min(least, Math.min(distance(wall, a), distance(wall, b)));
            for (int corner = 0; corner < 4 && !a.equals(b); corner++) {
                least = Math.min(
                        least,
                        java.awt.geom.Line2D.ptSegDist(
                                a.x(), a.z(), b.x(), b.z(), cornerX(wall, corner), cornerZ(wall, corner)));
            }
        }
        return least;
    }

    /** Returns the shortest lengths between every two of some places. */
    double[][] shortest(List<Vector3f> places, double radius) {
        List<Vector3f> nodes = new ArrayList<>(places);
        for (Rectangle2D wall : walls) {
            for (int corner = 0; corner < 4; corner++) {
                for (int i = 0; i < ARC_POINTS; i++) {
                    double angle = (corner + i / (ARC_POINTS - 1.0)) * Math.PI / 2;
                    nodes.add(Fixture.at((float) (cornerX(wall, corner) + radius * Math.cos(angle)), (float)
                            (cornerZ(wall, corner) + radius * Math.sin(angle))));
                }
            }
        }
        int count = nodes.size();
        double[][] step = new double[count][count];
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                boolean free = clearance(nodes.get(a), nodes.get(b)) > 0.98 * radius;
                step[a][b] = free ? nodes.get(a).distance(nodes.get(b)) : Double.POSITIVE_INFINITY;
                step[b][a] = step[a][b];
            }
        }
        double[][] lengths = new double[places.size()][];
        for (int start = 0; start < lengths.length; start++) lengths[start] = search(step, start);
        return lengths;
    }

    private static double[] search(double[][] step, int start) {
        double[] length = step[start].clone();
        boolean[] done = new boolean[length.length];
        for (int round = 0; round < length.length; round++) {
            int nearest = -1;
            for (int i = 0; i < length.length; i++) {
                if (!done[i] && (nearest < 0 || length[i] < length[nearest])) nearest = i;
            }
            done[nearest] = true;
            for (int i = 0; i < length.length; i++) length[i] = Math.min(length[i], length[nearest] + step[nearest][i]);
        }
        return length;
    }

    private static double distance(Rectangle2D wall, Vector3fc point) {
        double x = Math.max(0, Math.abs(point.x() - wall.getCenterX()) - wall.getWidth() / 2);
        double z = Math.max(0, Math.abs(point.z() - wall.getCenterY()) - wall.getHeight() / 2);
        return Math.sqrt(x * x + z * z);
    }

    private static double cornerX(Rectangle2D wall, int corner) {
        return corner == 0 || corner == 3 ? wall.getMaxX() : wall.getMinX();
    }

    private static double cornerZ(Rectangle2D wall, int corner) {
        return corner < 2 ? wall.getMaxY() : wall.getMinY();
    }
}

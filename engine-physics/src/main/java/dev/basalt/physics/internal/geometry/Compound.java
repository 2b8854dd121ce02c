package dev.basalt.physics.internal.geometry;

import dev.basalt.physics.Shape;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Shapes fixed to one another. No part is itself a compound. */
public final class Compound extends Geometry {
    public final Geometry[] parts;
    public final Pose[] poses;
    /** The parts' boxes, by index. */
    public final AabbTree tree;

    private final float[] box = new float[6];
    private final AabbTree.Target targets = this::hitPart;

    private Compound(Geometry[] parts, Pose[] poses, MassSum mass) {
        super(identify(parts, poses), mass, thinnest(parts), farthest(parts, poses, mass));
        this.parts = parts;
        this.poses = poses;
        float[] boxes = new float[6 * parts.length];
        Boxes.empty(box, 0);
        for (int i = 0; i < parts.length; i++) {
            parts[i].bounds(poses[i], boxes, 6 * i);
            Boxes.union(box, 0, boxes, 6 * i, box, 0);
        }
        tree = AabbTree.of(boxes);
    }

    public static Compound of(Shape... shapes) {
        if (shapes.length == 0) throw new IllegalArgumentException("A compound needs at least one part");
        return placed(shapes, new Pose());
    }

    static Compound placed(Geometry shape, Pose pose) {
        return placed(new Shape[] {shape}, pose);
    }

    private static Compound placed(Shape[] shapes, Pose pose) {
        List<Geometry> parts = new ArrayList<>();
        List<Pose> poses = new ArrayList<>();
        for (Shape shape : shapes) {
            if (shape instanceof Compound compound) {
                parts.addAll(List.of(compound.parts));
                for (Pose inner : compound.poses) poses.add(new Pose().compose(pose, inner));
            } else {
                parts.add(Geometry.of(shape));
                poses.add(pose);
            }
        }
        return join(parts.toArray(Geometry[]::new), poses.toArray(Pose[]::new));
    }

    static Compound join(Geometry[] parts, Pose[] poses) {
        MassSum mass = new MassSum();
        if (Arrays.stream(parts).allMatch(Geometry::solid)) {
            for (int i = 0; i < parts.length; i++) mass.add(parts[i], poses[i]);
        }
        return new Compound(parts, poses, mass);
    }

    private static Identity identify(Geometry[] parts, Pose[] poses) {
        FloatArrayList numbers = new FloatArrayList();
        int[] ids = new int[2 * parts.length];
        for (int i = 0; i < parts.length; i++) {
            Pose p = poses[i];
            numbers.addElements(numbers.size(), new float[] {p.x, p.y, p.z, p.m00, p.m10, p.m20, p.m01, p.m11, p.m21});
            ids[2 * i] = (int) parts[i].id();
            ids[2 * i + 1] = (int) (parts[i].id() >>> 32);
        }
        return Identity.of("compound", numbers.toFloatArray(), ids);
    }

    private static float thinnest(Geometry[] parts) {
        float least = Float.MAX_VALUE;
        for (Geometry part : parts) least = Math.min(least, part.innerRadius);
        return least;
    }

    private static float farthest(Geometry[] parts, Pose[] poses, MassSum mass) {
        float most = 0;
        float[] center = new float[3];
        for (int i = 0; i < parts.length; i++) {
            poses[i].place(parts[i].centerX, parts[i].centerY, parts[i].centerZ, center, 0);
            most = Math.max(most, reach(center, mass) + parts[i].outerRadius);
        }
        return most;
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        pose.placeBox(box, dest, at);
    }

    @Override
    public boolean raycast(Beam ray) {
        return tree.cast(ray.widen(0, 0, 0), targets);
    }

    private boolean hitPart(int part, Beam ray) {
        if (!ray.cast(parts[part], poses[part])) return false;
        ray.part = part;
        return true;
    }

    @Override
    Geometry resized(float factor) {
        return join(
                Arrays.stream(parts).map(part -> part.resized(factor)).toArray(Geometry[]::new),
                Arrays.stream(poses)
                        .map(p -> new Pose().set(p).moveTo(p.x * factor, p.y * factor, p.z * factor))
                        .toArray(Pose[]::new));
    }
}

package dev.basalt.examples.arena.level;

import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;

/** Builds one part of the temple after another. Measurements are in that part's own space, with walls along X. */
final class Site {
    static final float TERRACE_HEIGHT = 0.6f;

    private static final float COURSE = 0.55f;
    private static final float THICK = 0.8f;
    private static final float RISER = TERRACE_HEIGHT / 3;
    private static final float TREAD = 0.6f;

    final List<Transform> crates = new ArrayList<>();
    final List<Transform> urns = new ArrayList<>();

    private final World world;
    private final Scenery scenery;
    private final Rng rng;
    private Transform origin = new Transform();

    Site(World world, Scenery scenery, long seed) {
        this.world = world;
        this.scenery = scenery;
        rng = new Rng(seed);
    }

    void build(Piece piece, Transform place) {
        origin = place;
        switch (piece) {
            case FLOOR -> scenery.weeds(at(rng.range(-2f, 2f), 0, rng.range(-2f, 2f)));
            case COLUMN -> column(0, 0, 0, rng.chance(0.6f) ? 4.6f : rng.range(1.4f, 2.6f));
            case TREE -> tree();
            case BRAZIER -> brazier(0, 0, 0);
            case CRATES -> scatter(crates, 0.68f);
            case URNS -> scatter(urns, 0.55f);
            case WALL -> fullWall(-2, 2);
            case BREACH -> {
                wall(-2, 2, 0, 2, THICK);
                slope(-2, 1, 2, 1.1f);
                slope(2, -1, 2, 0.9f);
            }
            case GATE -> gate();
            case CORNER -> corner();
            case WALL_END -> {
                slope(2, -1, 0, 2.9f);
                urns.add(at(1.2f, 0, 0.9f));
            }
            case TERRACE -> steps(2, 2);
            case STEPS -> steps(2, 0.8f);
            case CORNER_STEPS -> steps(0.8f, 0.8f);
        }
        scenery.finish();
    }

    /** Two columns and a beam on the terrace, with a fire on each side. */
    void gongFrame() {
        origin = Transform.at(Level.MIDDLE);
        for (int side = -1; side <= 1; side += 2) {
            column(1.55f * side, 0, -1, 3.7f);
            scenery.banner(at(1.55f * side, 3.7f, -0.5f));
        }
        solid(0, 3.7f, -1, 4.6f, 0.5f, 1);
        scenery.block(at(0, 3.95f, -1), 4.6f, 0.5f, 1);
        scenery.block(at(0, 4.3f, -1), 5.1f, 0.2f, 1.3f);
        solid(0, 0, -1, 2.2f, 3, 0.2f);
        scenery.gong(Transform.at(Level.GONG));
        scenery.finish();
    }

    /** One side of the ring of arches, some of them fallen, over a parapet. */
    void arcade(int side) {
        Transform turn = new Transform().rotated(0, 1, 0, Maths.HALF_PI * side);
        origin = turn;
        world.spawn(
                at(0, 4, -Level.EDGE), Collider.box(2 * Level.EDGE, 8, THICK).layers(Layers.FENCE));
        float bay = 2 * Level.EDGE / 11;
        for (int i = -5; i <= 5; i++) {
            origin = turn.moved(bay * i, 0, -Level.EDGE);
            wall(-bay / 2 + 0.5f, bay / 2 - 0.5f, 0, 2, 0.6f);
            wall(-bay / 2 - 0.5f, -bay / 2 + 0.5f, 0, 7, 1);
            if (rng.chance(0.68f)) {
                arch(7 * COURSE, bay / 2 - 0.5f);
                if (i % 2 == 0) scenery.banner(at(-bay / 2, 3.8f, 0.56f));
            }
            scenery.finish();
        }
    }

    private void gate() {
        wall(-2, -1.3f, 0, 4, THICK);
        wall(1.3f, 2, 0, 4, THICK);
        arch(4 * COURSE, 1.3f);
    }

    private void corner() {
        wall(-0.6f, 0.6f, 0, 5, 1.2f);
        scenery.block(at(0, 5 * COURSE + 0.1f, 0), 1.45f, 0.2f, 1.45f);
        if (rng.chance(0.5f)) scenery.fire(at(0, 5 * COURSE + 0.2f, 0));
        fullWall(0.6f, 2);
        origin = origin.rotated(0, 1, 0, -Maths.HALF_PI);
        fullWall(0.6f, 2);
    }

    private void fullWall(float from, float to) {
        wall(from, to, 0, 4, THICK);
        solid((from + to) / 2, 4 * COURSE, 0, to - from, 0.16f, 1);
        scenery.course(at(0, 4 * COURSE, 0), from, to, 0.16f, 1);
    }

    /** The broken end of a wall: each course is shorter than the one below. */
    private void slope(float end, int direction, int firstCourse, float length) {
        for (int course = firstCourse; course < 4; course++) {
            float tip = end + direction * length * (4 - course) / (4 - firstCourse);
            wall(Math.min(end, tip), Math.max(end, tip), course, 1, THICK);
        }
    }

    private void wall(float from, float to, int firstCourse, int courses, float depth) {
        solid((from + to) / 2, firstCourse * COURSE, 0, to - from, courses * COURSE, depth);
        for (int course = firstCourse; course < firstCourse + courses; course++) {
            scenery.course(at(0, course * COURSE, 0), from, to, COURSE, depth);
        }
        if (firstCourse > 0) return;
        for (int side = -1; side <= 1; side += 2) scenery.weeds(at(rng.range(from, to), 0, side * (depth / 2 + 0.1f)));
    }

    private void arch(float spring, float radius) {
        float middle = radius + 0.25f;
        for (int part = 0; part < 3; part++) {
            float angle = Maths.PI * (part - 1) / 3;
            Transform place = at(middle * Maths.sin(angle), spring + middle * Maths.cos(angle), 0);
            world.spawn(place.rotated(0, 0, 1, -angle), Collider.box(middle * 1.1f, 0.5f, THICK));
        }
        scenery.arch(at(0, spring, 0), radius, 0.5f, THICK + 0.06f);
    }

    private void column(float x, float y, float z, float height) {
        solid(x, y, z, 1.05f, 0.4f, 1.05f);
        scenery.block(at(x, y + 0.2f, z), 1.05f, 0.4f, 1.05f);
        world.spawn(at(x, y + height / 2, z), Collider.cylinder(0.38f, height));
        scenery.shaft(at(x, y + 0.4f, z), 0.39f, height - 0.4f, height > 3);
        scenery.weeds(at(x + 0.55f, y, z + 0.3f));
    }

    private void tree() {
        solid(0, 0, 0, 1.6f, 0.5f, 1.6f);
        scenery.block(at(0, 0.25f, 0), 1.6f, 0.5f, 1.6f);
        world.spawn(at(0, 1.6f, 0), Collider.cylinder(0.2f, 2.6f));
        scenery.tree(at(0, 0.5f, 0));
    }

    private void brazier(float x, float y, float z) {
        solid(x, y, z, 0.75f, 1.2f, 0.75f);
        scenery.block(at(x, y + 0.12f, z), 0.9f, 0.24f, 0.9f);
        scenery.block(at(x, y + 0.6f, z), 0.62f, 0.72f, 0.62f);
        scenery.fire(at(x, y + 0.96f, z));
    }

    private void scatter(List<Transform> props, float radius) {
        for (int i = 0; i < 3; i++) {
            float angle = i * Maths.TAU / 3;
            props.add(at(radius * Maths.sin(angle), 0, radius * Maths.cos(angle))
                    .rotated(0, 1, 0, angle + rng.range(-0.15f, 0.15f)));
        }
    }

    /** Steps rise to the south and east. The lowest begins this far west and north of the middle; 2 is the cell's edge. */
    private void steps(float west, float north) {
        for (int step = 0; step < 3; step++) {
            float left = west < 2 ? step * TREAD - west : -2, far = north < 2 ? step * TREAD - north : -2;
            solid((left + 2) / 2, step * RISER, (far + 2) / 2, 2 - left, RISER, 2 - far);
            int rows = Math.round(2 - far);
            for (int row = 0; row < rows; row++) {
                float depth = (2 - far) / rows;
                scenery.course(at(0, step * RISER, far + (row + 0.5f) * depth), left, 2, RISER, depth);
            }
        }
    }

    /** Adds a box's collider, by the middle of its base. */
    private void solid(float x, float y, float z, float width, float height, float depth) {
        world.spawn(at(x, y + height / 2, z), Collider.box(width, height, depth));
    }

    private Transform at(float x, float y, float z) {
        return origin.moved(x, y, z);
    }
}

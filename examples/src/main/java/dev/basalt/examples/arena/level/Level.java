package dev.basalt.examples.arena.level;

import dev.basalt.ai.NavMesh;
import dev.basalt.app.App;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.procedural.WaveCollapse;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The temple, which follows from the seed alone and never changes. Its colliders are simulated and its scenery is local.
 *
 * @param posts open places on the ground, all joined by paths
 * @param crates where a crate stands at the start, by its base
 * @param urns the same for urns
 */
public record Level(List<Vector3fc> posts, List<Transform> crates, List<Transform> urns) {
    /** The top of the terrace, under the gong. */
    public static final Vector3fc MIDDLE = new Vector3f(0, Site.TERRACE_HEIGHT, 0);
    /** The middle of the gong. */
    public static final Vector3fc GONG = new Vector3f(0, Site.TERRACE_HEIGHT + 2, -1);
    /** Where the heroes begin. */
    public static final Vector3fc START = new Vector3f(0, 0, 9);

    static final float CELL = 4;
    /** From the middle to the arcade. */
    static final float EDGE = CELL * Floorplan.CELLS / 2 + 1;

    public static Level build(App app, long seed) {
        World world = app.world();
        Floorplan plan = Floorplan.draw(seed);
        Scenery scenery = new Scenery(app);
        Site site = new Site(world, scenery, seed);
        world.spawn(Collider.plane());
        for (int row = 0; row < Floorplan.CELLS; row++) {
            for (int column = 0; column < Floorplan.CELLS; column++) {
                WaveCollapse.Placed<Piece> cell = plan.layout().at(column, row);
                site.build(
                        cell.tile(),
                        Transform.at(along(column), 0, along(row)).rotated(0, 1, 0, -Maths.HALF_PI * cell.turns()));
            }
        }
        site.gongFrame();
        for (int side = 0; side < 4; side++) site.arcade(side);
        scenery.surround();
        world.spawn(NavMesh.covering(2 * EDGE, 6, 2 * EDGE).agent(0.55f, 2.4f).mask(Layers.COVER | Layers.FENCE));
        return new Level(posts(world.resource(Physics.class)), List.copyOf(site.crates), List.copyOf(site.urns));
    }

    private static float along(float cell) {
        return CELL * (cell - Floorplan.MIDDLE);
    }

    private static List<Vector3fc> posts(Physics physics) {
        List<Vector3fc> posts = new ArrayList<>();
        Hit ground = new Hit();
        for (int row = 1; row < Floorplan.CELLS; row++) {
            for (int column = 1; column < Floorplan.CELLS; column++) {
                physics.raycast(new Ray().set(along(column - 0.5f), 1.5f, along(row - 0.5f), 0, -1, 0), 2, ground);
                posts.add(new Vector3f(ground.point()));
            }
        }
        return List.copyOf(posts);
    }
}

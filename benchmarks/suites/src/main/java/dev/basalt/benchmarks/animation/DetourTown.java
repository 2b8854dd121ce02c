package dev.basalt.benchmarks.animation;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.crowd.Crowd;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;
import org.recast4j.detour.crowd.ObstacleAvoidanceQuery.ObstacleAvoidanceParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/** The town in recast4j's own crowd, on one untiled mesh, and with fewer velocity samples than its default, for speed. */
final class DetourTown {
    private static final float CELL = 0.2f, LAYER = 0.05f, HEIGHT = 1.8f, STEP = 0.35f;
    private static final int CORNERS = 6;

    long ticks;

    private final Town town;
    private final NavMesh mesh = bake();
    private final NavMeshQuery query = new NavMeshQuery(mesh);
    private final DefaultQueryFilter filter = new DefaultQueryFilter();
    private final Crowd crowd;
    private final List<CrowdAgent> agents = new ArrayList<>();
    private final Vector3f point = new Vector3f();

    DetourTown(Town town, int count) {
        this.town = town;
        CrowdConfig config = new CrowdConfig(Town.RADIUS);
        // With the default of 100, so many agents queue for their paths.
        config.maxFindPathIterations = 1000;
        crowd = new Crowd(config, mesh);
        ObstacleAvoidanceParams sampling = new ObstacleAvoidanceParams();
        sampling.adaptiveDivs = 5;
        sampling.adaptiveDepth = 2;
        crowd.setObstacleAvoidanceParams(0, sampling);
        CrowdAgentParams params = new CrowdAgentParams();
        params.radius = Town.RADIUS;
        params.height = HEIGHT;
        params.maxAcceleration = Town.ACCELERATION;
        params.maxSpeed = Town.SPEED;
        params.collisionQueryRange = 2 * Town.RADIUS + 2;
        params.pathOptimizationRange = 12;
        params.updateFlags = CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE | CrowdAgentParams.DT_CROWD_ANTICIPATE_TURNS;
        for (int i = 0; i < count; i++) {
            town.place(point);
            agents.add(crowd.addAgent(new float[] {point.x, 0, point.z}, params));
            send(agents.get(i));
        }
    }

    void tick() {
        for (CrowdAgent agent : agents) {
            if (Maths.length(agent.npos[0] - agent.targetPos[0], agent.npos[2] - agent.targetPos[2]) < Town.NEAR) {
                send(agent);
            }
        }
        crowd.update(Town.DT, null);
        ticks++;
    }

    List<Vector3f> positions() {
        return agents.stream().map(agent -> new Vector3f(agent.npos)).toList();
    }

    private void send(CrowdAgent agent) {
        town.nextGoal(point);
        FindNearestPolyResult goal =
                query.findNearestPoly(new float[] {point.x, 0, point.z}, new float[] {1, 1, 1}, filter).result;
        crowd.requestMoveTarget(agent, goal.getNearestRef(), goal.getNearestPos());
    }

    private static NavMesh bake() {
        FloatArrayList vertices = new FloatArrayList();
        addSquare(vertices, 0, 0, 0, Town.SIDE / 2);
        for (int i = 0; i < Town.BLOCKS_ACROSS * Town.BLOCKS_ACROSS; i++) {
            // A lid too low to walk under leaves the same hole as a block, and no floor inside.
            addSquare(
                    vertices,
                    Town.blockAt(i % Town.BLOCKS_ACROSS),
                    HEIGHT - STEP,
                    Town.blockAt(i / Town.BLOCKS_ACROSS),
                    Town.BLOCK / 2);
        }
        SimpleInputGeomProvider level = new SimpleInputGeomProvider(
                vertices.toFloatArray(), IntStream.range(0, vertices.size() / 3).toArray());
        RecastConfig config = new RecastConfig(
                PartitionType.WATERSHED,
                CELL,
                LAYER,
                HEIGHT,
                Town.RADIUS,
                STEP,
                45,
                8,
                20,
                12,
                1.3f,
                CORNERS,
                6,
                1,
                new AreaModification(1));
        PolyMesh polygons = new RecastBuilder()
                .build(level, new RecastBuilderConfig(config, level.getMeshBoundsMin(), level.getMeshBoundsMax()))
                .getMesh();
        NavMeshDataCreateParams params = new NavMeshDataCreateParams();
        params.verts = polygons.verts;
        params.vertCount = polygons.nverts;
        params.polys = polygons.polys;
        params.polyAreas = polygons.areas;
        params.polyFlags = new int[polygons.npolys];
        Arrays.fill(params.polyFlags, 1);
        params.polyCount = polygons.npolys;
        params.nvp = CORNERS;
        params.bmin = polygons.bmin;
        params.bmax = polygons.bmax;
        params.walkableHeight = HEIGHT;
        params.walkableRadius = Town.RADIUS;
        params.walkableClimb = STEP;
        params.cs = CELL;
        params.ch = LAYER;
        params.buildBvTree = true;
        return new NavMesh(NavMeshBuilder.createNavMeshData(params), CORNERS, 0);
    }

    private static void addSquare(FloatArrayList vertices, float x, float y, float z, float half) {
        for (int corner : new int[] {0, 2, 3, 0, 3, 1}) {
            vertices.addElements(vertices.size(), new float[] {
                x + (corner % 2 == 0 ? -half : half), y, z + (corner < 2 ? -half : half)
            });
        }
    }
}

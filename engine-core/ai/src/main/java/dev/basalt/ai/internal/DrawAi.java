package dev.basalt.ai.internal;

import dev.basalt.ai.AiDebug;
import dev.basalt.ai.AiDebug.Layer;
import dev.basalt.ai.Awareness;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ai.NavAgentView;
import dev.basalt.ai.NavMeshView;
import dev.basalt.ai.SensesView;
import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.DebugLines;
import dev.basalt.math.Maths;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws what {@link AiDebug} asks for. */
public final class DrawAi {
    private static final Color BORDER = Color.srgb(0x20e0ff), INNER = Color.srgb(0x1868a0), CONE = Color.srgb(0xf0f0f0);
    /** In metres: lines are lifted clear of the ground, which would hide them. */
    private static final float LIFT = 0.1f, RANGE = 60;

    private static final int ARC_SEGMENTS = 16;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private final World world;
    private final NavMeshes meshes;
    private final Query<NavMeshView> settings;
    private final Query<NavAgentView> agents;
    private final Query<RouteView> routes;
    private final Query<SensesView> senses;
    private final Query<Awareness> awarenesses;
    private final Query<WorldTransformView> places;
    private final Vector3f from = new Vector3f(), to = new Vector3f(), eye = new Vector3f(), back = new Vector3f();

    public DrawAi(World world, NavMeshes meshes) {
        this.world = world;
        this.meshes = meshes;
        settings = world.query(NavMeshView.class);
        agents = world.query(NavAgentView.class).with(Route.class, WorldTransform.class);
        routes = world.query(RouteView.class);
        senses = world.query(SensesView.class).with(Awareness.class, WorldTransform.class);
        awarenesses = world.query(Awareness.class).readOnly();
        places = world.query(WorldTransformView.class);
    }

    public boolean isNeeded() {
        AiDebug debug = world.resource(AiDebug.class);
        return debug.shows(Layer.MESH) || debug.shows(Layer.PATHS) || debug.shows(Layer.SENSES);
    }

    public void draw(DebugLines lines) {
        AiDebug debug = world.resource(AiDebug.class);
        if (debug.shows(Layer.MESH)) {
            for (NavMeshView mesh : settings) {
                Polygons polygons = meshes.current(mesh.entity());
                if (polygons != null) {
                    mesh(polygons, world.resource(ActiveCamera.class).position(), lines);
                }
            }
        }
        if (debug.shows(Layer.PATHS)) {
            for (NavAgentView agent : agents) path(agent, routes.get(agent.entity()), lines);
        }
        if (debug.shows(Layer.SENSES)) {
            for (SensesView observer : senses) senses(observer, lines);
        }
    }

    private void mesh(Polygons mesh, Vector3fc viewer, DebugLines lines) {
        float[] s = mesh.sides;
        for (int polygon = 0; polygon < mesh.count; polygon++) {
            for (int side = mesh.firstSide[polygon]; side < mesh.firstSide[polygon + 1]; side++) {
                int at = side * Polygons.SIDE, end = at + Polygons.TO;
                if (mesh.across[side] > polygon || Maths.length(s[at] - viewer.x(), s[at + 2] - viewer.z()) > RANGE) {
                    continue;
                }
                // In pieces, so that a long side follows uneven ground.
                int pieces = mesh.isLevel(polygon) ? 1 : 1 + (int) s[at + Polygons.LENGTH];
                for (int i = 0; i <= pieces; i++) {
                    float x = Maths.lerp(s[at], s[end], (float) i / pieces),
                            z = Maths.lerp(s[at + 2], s[end + 2], (float) i / pieces);
                    to.set(x, mesh.height(polygon, x, z) + LIFT, z);
                    if (i > 0) lines.line(from, to, mesh.across[side] == Polygons.NONE ? BORDER : INNER);
                    from.set(to);
                }
            }
        }
    }

    private void path(NavAgentView agent, RouteView route, DebugLines lines) {
        places.get(agent.entity()).getPosition(from).add(0, 1.5f * LIFT - agent.lift(), 0);
        boolean stuck =
                agent.progress() == Progress.OFF_MESH || (route.count() > 0 && route.end() == Route.End.NEAREST);
        lines.circle(from, UP, agent.radius(), stuck ? Color.RED : Color.GREEN);
        if (agent.pace() > 0) lines.arrow(from, agent.getVelocity(to).mul(0.3f).add(from), Color.GREEN);
        for (int i = route.next(); i < route.count(); i++) {
            lines.line(from, Route.corner(route, i, to).add(0, 1.5f * LIFT, 0), stuck ? Color.RED : Color.ORANGE);
            from.set(to);
        }
    }

    private void senses(SensesView observer, DebugLines lines) {
        WorldTransformView place = places.get(observer.entity());
        place.getPosition(eye).add(0, observer.eyeHeight() + LIFT, 0);
        place.getZAxis(back).normalize();
        from.set(eye);
        for (int i = 0; i <= ARC_SEGMENTS; i++) {
            float angle = observer.fieldOfView() * ((float) i / ARC_SEGMENTS - 0.5f);
            place.getXAxis(to).normalize(Maths.sin(angle));
            float cosine = Maths.cos(angle);
            to.sub(back.x * cosine, back.y * cosine, back.z * cosine)
                    .mul(observer.sightRange())
                    .add(eye);
            lines.line(from, to, CONE);
            from.set(to);
        }
        lines.line(from, eye, CONE);
        Awareness awareness = awarenesses.get(observer.entity());
        for (int i = 0; i < awareness.count(); i++) {
            long subject = awareness.subject(i);
            awareness.lastKnown(subject, to);
            Color color = awareness.sees(subject) ? Color.RED : Color.hsv(1 / 6f, 1, awareness.strength(subject));
            lines.line(eye, to, color);
            lines.sphere(to, 0.2f, color);
        }
    }
}

package dev.basalt.ai;

import dev.basalt.ai.internal.Bakery;
import dev.basalt.ai.internal.Crowd;
import dev.basalt.ai.internal.DrawAi;
import dev.basalt.ai.internal.NavMeshes;
import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.DebugLines;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.transform.Parent;

/**
 * Adds navigation, senses and behaviour trees. Every app that has this module on its class path starts it.
 *
 * <p>Agents look, think and move in {@code UPDATE}, ahead of the game's own systems, and hear in {@code LATE_UPDATE}.
 */
class AiPlugin implements Plugin, Reloadable {
    private Runnable forgetTypes = () -> {};

    /** {@code ServiceLoader} needs a public class. Nested here, it is not part of the API. */
    public static final class Provider extends AiPlugin {}

    @Override
    public void start(App app) {
        World world = app.world();
        NavMeshes meshes = new NavMeshes(world);
        world.setResource(meshes);
        world.setResource(new Navigator(app, meshes, Entities.NONE));
        world.beforeInsert(NavMesh.class, (entity, mesh) -> Bakery.check(mesh));
        app.add(Stage.INPUT, "NavMeshes", unused -> meshes.hold());

        world.setResource(new Perception.Subjects());
        Query<SensesView> observers = world.query(SensesView.class);
        app.add(Stage.UPDATE, new Perception.Sight()).runIf(unused -> observers.first() != Entities.NONE);
        app.add(Stage.LATE_UPDATE, new Perception.Hearing());

        Thinking thinking = new Thinking(world);
        forgetTypes = thinking::forgetTypes;
        world.beforeInsert(Brain.class, (entity, brain) -> thinking.check(brain));
        app.add(Stage.UPDATE, "Behaviours", unused -> thinking.run()).runIf(unused -> thinking.isNeeded());

        Crowd crowd = new Crowd(world, meshes);
        world.beforeInsert(NavAgent.class, (entity, agent) -> checkAgent(world));
        world.beforeInsert(Parent.class, NavAgent.class, (entity, parent) -> checkAgent(world));
        world.onRemove(NavAgent.class, crowd::release);
        app.add(Stage.UPDATE, "Crowd", unused -> crowd.run()).runIf(unused -> crowd.isNeeded());

        world.onOriginMove((x, y, z) -> shiftMemories(world, x, y, z));
        world.setResource(new AiDebug());
        DrawAi draw = new DrawAi(world, meshes);
        app.add(Stage.UI, "DrawAi", unused -> draw.draw(world.resource(DebugLines.class)))
                .runIf(unused -> draw.isNeeded());
    }

    @Override
    public void afterSetup(App app) {
        // The first bake belongs to loading, not to the first tick.
        app.world().resource(NavMeshes.class).refresh();
    }

    @Override
    public void forget(Reload reload) {
        forgetTypes.run();
    }

    @Override
    public void beforeTick(App app) {
        app.world().resource(NavMeshes.class).release();
    }

    private static void checkAgent(World world) {
        if (world.incoming(Parent.class) != null) {
            throw new IllegalArgumentException("A NavAgent moves in the world, so it cannot have a Parent");
        }
        if (world.incoming(Local.class) != null) {
            throw new IllegalArgumentException("A NavAgent moves in ticks, which cannot see a local entity");
        }
    }

    private static void shiftMemories(World world, float x, float y, float z) {
        for (Awareness awareness : world.query(Awareness.class).includeDisabled()) {
            for (Awareness.Trace trace : awareness.traces) {
                trace.x -= x;
                trace.y -= y;
                trace.z -= z;
            }
        }
        for (Blackboard board : world.query(Blackboard.class).includeDisabled()) {
            for (Blackboard.Entry entry : board.entries) {
                if (entry.kind != Blackboard.Kind.POINT) continue;
                entry.x -= x;
                entry.y -= y;
                entry.z -= z;
            }
        }
    }
}

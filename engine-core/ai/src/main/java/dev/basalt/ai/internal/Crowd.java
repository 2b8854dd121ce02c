package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent;
import dev.basalt.ai.NavAgent.Order;
import dev.basalt.ai.NavAgentMut;
import dev.basalt.ai.NavAgentView;
import dev.basalt.ai.NavObstacleView;
import dev.basalt.app.Time;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Moves every agent by one tick. It copies the columns out, works in passes that any number of threads can share, and
 * copies the results back. In a pass an agent writes only what no other agent reads in that pass.
 */
public final class Crowd {
    /** Searches in a tick. Those who have waited longest go first, and the rest keep to their old routes. */
    static final int PLANS_PER_TICK = 32;

    private static final int BATCH = 128, PLANS_PER_BATCH = 8;
    /** In m/s: slower than this, an agent does not turn to face its way. */
    private static final float STIRRING = 0.2f;

    private final World world;
    private final NavMeshes meshes;
    private final Query<NavAgentView> present;
    private final Query<NavAgentMut> agents;
    private final Query<RouteMut> routes;
    private final Query<TransformView> places;
    private final Query<TransformMut> transforms;
    private final Query<WorldTransformView> targets;
    private final Query<NavObstacleView> obstacles;
    private final Query<BodyView> motions;
    private final Query<BodyMut> bodies;
    private final Query<CharacterControllerMut> characters;

    private final PointGrid grid = new PointGrid();
    private final List<Follower> followers = new ArrayList<>();
    private final List<Avoider> avoiders = new ArrayList<>();
    private final int[] planning = new int[PLANS_PER_TICK];
    private final IntConsumer track = this::track, plan = this::plan, avoid = this::avoid;
    private final Vector3f scratch = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    /** The agents, and after them the obstacles. */
    private Walker[] walkers = new Walker[0];

    private int count, plans;
    private float dt, widest;
    private long tick;

    public Crowd(World world, NavMeshes meshes) {
        this.world = world;
        this.meshes = meshes;
        present = world.query(NavAgentView.class).without(Local.class);
        agents = world.query(NavAgentMut.class)
                .with(Route.class, Transform.class)
                .without(Local.class);
        routes = world.query(RouteMut.class);
        places = world.query(TransformView.class);
        transforms = world.query(TransformMut.class);
        targets = world.query(WorldTransformView.class).without(Local.class);
        obstacles = world.query(NavObstacleView.class).without(NavAgent.class, Local.class);
        motions = world.query(BodyView.class);
        bodies = world.query(BodyMut.class);
        characters = world.query(CharacterControllerMut.class);
    }

    public boolean isNeeded() {
        return present.first() != Entities.NONE;
    }

    /** Stops a character that is no longer an agent, which would otherwise walk on for ever. */
    public void release(long entity) {
        if (characters.contains(entity)) characters.get(entity).walk(0, 0);
    }

    public void run() {
        dt = world.resource(Time.class).dt();
        tick = world.tick();
        read();
        Jobs jobs = world.resource(Jobs.class);
        int batches = (count + BATCH - 1) / BATCH;
        while (followers.size() < batches + PLANS_PER_TICK / PLANS_PER_BATCH) {
            followers.add(new Follower());
            avoiders.add(new Avoider());
        }
        jobs.forEach(batches, track);
        choosePlans();
        jobs.forEach((plans + PLANS_PER_BATCH - 1) / PLANS_PER_BATCH, plan);
        jobs.forEach(batches, avoid);
        int index = 0;
        for (NavAgentMut agent : agents) write(walkers[index++], agent);
    }

    private void read() {
        grid.clear();
        widest = 0;
        int index = 0;
        for (NavAgentMut agent : agents) {
            Walker w = walker(index++);
            w.read(agent, routes.get(agent.entity()), scratch);
            w.mesh = meshes.of(agent.mesh());
            TransformView place = places.get(w.entity);
            enter(w, place.positionX(), place.positionY() - agent.lift(), place.positionZ());
            if (w.order == Order.GO_TO) {
                agent.getDestination(w.aim);
            } else if (w.order == Order.STEER) {
                agent.getHeading(w.aim);
            } else if (w.order != Order.STOP
                    && !(targets.contains(agent.target())
                            && targets.get(agent.target()).getPosition(w.aim).isFinite())) {
                w.order = Order.STOP;
            }
        }
        count = index;
        for (NavObstacleView obstacle : obstacles) {
            long entity = obstacle.entity();
            Walker w = walker(index++);
            w.entity = entity;
            w.mesh = null;
            w.progress = NavAgent.Progress.IDLE;
            w.radius = obstacle.radius();
            w.velocityX = motions.contains(entity) ? motions.get(entity).velocityX() : 0;
            w.velocityZ = motions.contains(entity) ? motions.get(entity).velocityZ() : 0;
            targets.get(entity).getPosition(scratch);
            enter(w, scratch.x, scratch.y, scratch.z);
        }
        grid.sort(Avoider.LOOK);
    }

    private Walker walker(int index) {
        if (index == walkers.length) {
            walkers = Arrays.copyOf(walkers, 2 * index + 16);
            for (int i = index; i < walkers.length; i++) walkers[i] = new Walker();
        }
        return walkers[index];
    }

    private void enter(Walker w, float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException("Entity " + Entities.describe(w.entity) + " cannot navigate from (" + x
                    + ", " + y + ", " + z + ")");
        }
        w.x = x;
        w.y = y;
        w.z = z;
        grid.add(x, z);
        widest = Math.max(widest, w.radius);
    }

    private void track(int batch) {
        Follower follower = followers.get(batch);
        for (int i = batch * BATCH; i < Math.min(count, (batch + 1) * BATCH); i++) {
            follower.track(walkers[i], tick);
            follower.steer(walkers[i], dt);
        }
    }

    private void choosePlans() {
        plans = 0;
        for (int i = 0; i < count; i++) {
            int waited = walkers[i].waited;
            if (!walkers[i].needsPlan || (plans == PLANS_PER_TICK && waited <= walkers[planning[plans - 1]].waited)) {
                continue;
            }
            int at = plans < PLANS_PER_TICK ? plans++ : plans - 1;
            for (; at > 0 && walkers[planning[at - 1]].waited < waited; at--) planning[at] = planning[at - 1];
            planning[at] = i;
        }
    }

    private void plan(int batch) {
        Follower follower = followers.get(batch);
        for (int i = batch * PLANS_PER_BATCH; i < Math.min(plans, (batch + 1) * PLANS_PER_BATCH); i++) {
            follower.plan(walkers[planning[i]]);
            follower.steer(walkers[planning[i]], dt);
        }
    }

    private void avoid(int batch) {
        Avoider avoider = avoiders.get(batch);
        for (int i = batch * BATCH; i < Math.min(count, (batch + 1) * BATCH); i++) {
            avoider.avoid(i, walkers, grid, widest, dt);
        }
    }

    private void write(Walker w, NavAgentMut agent) {
        if (w.crowdedOut) Follower.rest(w);
        w.stuck = Manners.stuck(w, dt);
        w.write(agent, routes.get(w.entity));
        if (characters.contains(w.entity)) {
            characters.get(w.entity).walk(w.nextX, w.nextZ);
        } else if (motions.contains(w.entity) && motions.get(w.entity).type() == BodyType.DYNAMIC) {
            BodyView body = motions.get(w.entity);
            // A write would wake it, and off the mesh it is left to fall as it may.
            if (w.isOnMesh() && (body.velocityX() != w.nextX || body.velocityZ() != w.nextZ)) {
                bodies.get(w.entity).velocity(w.nextX, body.velocityY(), w.nextZ);
            }
        } else if (w.isOnMesh() && (w.spot.x != w.x || w.spot.z != w.z || Math.abs(w.spot.y - w.y) > 1e-3f)) {
            transforms.get(w.entity).position(w.spot.x, w.spot.y + agent.lift(), w.spot.z);
        }
        if (agent.turnRate() > 0) turn(w, agent);
    }

    private void turn(Walker w, NavAgentMut agent) {
        float x = w.nextX, z = w.nextZ;
        if (targets.contains(agent.facing())) {
            targets.get(agent.facing()).getPosition(scratch);
            x = scratch.x - w.x;
            z = scratch.z - w.z;
        }
        if (!(x * x + z * z > STIRRING * STIRRING)) return;
        places.get(w.entity).getForward(scratch);
        float angle = Maths.atan2(scratch.z * x - scratch.x * z, scratch.x * x + scratch.z * z),
                most = agent.turnRate() * dt;
        if (Math.abs(angle) < 1e-4f) return;
        TransformMut transform = transforms.get(w.entity);
        Rotations.axisAngle(0, 1, 0, Maths.clamp(angle, -most, most), rotation);
        transform.rotation(
                rotation.mul(transform.rotationX(), transform.rotationY(), transform.rotationZ(), transform.rotationW())
                        .normalize());
    }
}

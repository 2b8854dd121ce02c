package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;
import dev.basalt.app.Time;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;

/** Runs every brain's tree, and is the {@link Mind} of the one whose turn it is. */
final class Thinking implements Mind {
    final Vector3f point = new Vector3f();
    final Vector3f other = new Vector3f();

    private final World world;
    private final AssetManager assets;
    private final Query<Brain> brains;
    private final Query<Blackboard> boards;
    private final Query<Awareness> awarenesses;
    private final Query<NavAgentMut> agents;
    private final Query<WorldTransformView> places;
    private final Map<Class<?>, Query<?>> queries = new HashMap<>();

    /** Running nodes that a branch of higher priority is being tried against, and their places in the state. */
    private final List<Node> threatened = new ArrayList<>();

    private final IntArrayList threatenedAt = new IntArrayList();

    private long entity;
    private Brain brain = new Brain();
    private long now;
    private int ticksPerSecond;
    private int asking;

    Thinking(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        brains = world.query(Brain.class).with(Blackboard.class);
        boards = world.query(Blackboard.class).includeDisabled();
        awarenesses = world.query(Awareness.class).includeDisabled();
        agents = world.query(NavAgentMut.class).includeDisabled();
        places = world.query(WorldTransformView.class).includeDisabled();
    }

    void forgetTypes() {
        queries.clear();
        threatened.clear();
    }

    boolean isNeeded() {
        return brains.first() != Entities.NONE;
    }

    /** Refuses a brain that could not run. */
    void check(Brain candidate) {
        if (world.incoming(Local.class) != null) {
            throw new IllegalArgumentException("A Brain runs in ticks, which cannot see a local entity");
        }
        treeOf(candidate);
    }

    private Node treeOf(Brain owner) {
        if (owner.behaviour == null) {
            throw new IllegalArgumentException("A Brain needs a behaviour; make it with Brain.of");
        }
        return assets.require(owner.behaviour).node;
    }

    void run() {
        now = world.tick();
        ticksPerSecond = world.resource(Time.class).ticksPerSecond();
        // A copy, since a tree may spawn and despawn.
        for (long next : brains.entities()) {
            if (!brains.contains(next)) continue;
            entity = next;
            brain = brains.get(next);
            Node tree = treeOf(brain);
            if (brain.shape != tree.shape || brain.state.length != 2 * tree.size) {
                brain.shape = tree.shape;
                brain.state = new long[2 * tree.size];
            }
            threatened.clear();
            threatenedAt.clear();
            tick(tree, 0);
            brain.activity = Objects.requireNonNullElse(Decorators.activity(tree, brain.state, 0), "");
        }
    }

    /** Gives a node its turn. Once the brain has left its entity, nothing more runs. */
    Status tick(Node node, int at) {
        if (isGone()) return Status.RUNNING;
        long[] state = brain.state;
        boolean starting = state[2 * at] == 0;
        if (starting) state[2 * at] = now + 1;
        if (node.acts()) interruptThreatened();
        if (isGone()) return Status.RUNNING;
        asking = at;
        Status status = node.step(this, at, starting);
        if (status != Status.RUNNING) state[2 * at] = 0;
        return status;
    }

    /** Stops a node if it is running, its children first. */
    void interrupt(Node node, int at) {
        if (!isRunning(at)) return;
        for (int i = 0; i < node.children.length; i++) interrupt(node.children[i], at + node.offsets[i]);
        asking = at;
        if (!isGone()) node.interrupted(this, at);
        brain.state[2 * at] = 0;
    }

    /** Tries a node in place of one that is running. That one is interrupted before the other does anything but check. */
    Status tickAgainst(Node node, int at, Node running, int runningAt) {
        threatened.add(running);
        threatenedAt.add(runningAt);
        Status status = tick(node, at);
        threatened.remove(threatened.size() - 1);
        threatenedAt.popInt();
        return status;
    }

    private void interruptThreatened() {
        for (int i = threatened.size() - 1; i >= 0; i--) interrupt(threatened.get(i), threatenedAt.getInt(i));
    }

    boolean isGone() {
        return !brains.contains(entity) || brains.get(entity) != brain;
    }

    boolean isRunning(int at) {
        return brain.state[2 * at] != 0;
    }

    long value(int at) {
        return brain.state[2 * at + 1];
    }

    void value(int at, long value) {
        brain.state[2 * at + 1] = value;
    }

    long now() {
        return now;
    }

    /** Returns whether a running node has run for so long, to the nearest tick. */
    boolean hasRun(int at, float seconds) {
        return now + 1 - brain.state[2 * at] >= ticks(seconds);
    }

    long ticks(float seconds) {
        return Math.round((double) seconds * ticksPerSecond);
    }

    boolean hasAgent() {
        return agents.contains(entity);
    }

    boolean isPlaced(long subject) {
        return places.contains(subject);
    }

    @Override
    public long entity() {
        return entity;
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public Blackboard board() {
        return require(boards, "a Blackboard");
    }

    @Override
    public NavAgentMut agent() {
        return require(agents, "a NavAgent");
    }

    @Override
    public Awareness awareness() {
        return require(awarenesses, "Senses");
    }

    @Override
    public <V> V get(Class<V> type) {
        Query<?> query = queries.get(type);
        if (query == null) {
            query = world.query(type).includeDisabled();
            queries.put(type, query);
        }
        return type.cast(require(query, type.getSimpleName()));
    }

    private <V> V require(Query<V> query, String what) {
        if (query.contains(entity)) return query.get(entity);
        throw new IllegalStateException(
                "The behaviour " + Objects.requireNonNull(brain.behaviour).path() + " needs " + what + " on entity "
                        + Entities.describe(entity));
    }

    @Override
    public float distanceTo(long subject) {
        if (!places.contains(subject)) return Float.POSITIVE_INFINITY;
        places.get(subject).getPosition(other);
        WorldTransformView place = require(places, "a Transform");
        return other.distance(place.positionX(), place.positionY(), place.positionZ());
    }

    @Override
    public boolean isStarting() {
        return brain.state[2 * asking] == now + 1;
    }

    @Override
    public float elapsed() {
        return (float) (now + 1 - brain.state[2 * asking]) / ticksPerSecond;
    }
}

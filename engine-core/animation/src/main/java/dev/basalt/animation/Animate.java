package dev.basalt.animation;

import dev.basalt.animation.internal.Rig;
import dev.basalt.animation.internal.Skeleton;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNodeView;
import dev.basalt.model.ModelView;
import dev.basalt.transform.TransformMut;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Steps every animator, and writes its pose to the entities of its model's nodes. */
final class Animate {
    private final World world;
    private final AssetManager assets;
    private final Query<ModelView> models;
    private final Query<Animator> animators;
    private final Query<ModelNodeView> modelNodes;
    private final Query<TransformMut> transforms;
    private final Query<MorphWeights> morphs;
    private final Query<RootMotionMut> rootMotions;
    private final Map<List<@Nullable Object>, Bound> steppers = new HashMap<>();
    private final Long2ObjectOpenHashMap<long[]> unbound = new Long2ObjectOpenHashMap<>();

    /** This tick's animators in the order of the models, since finding an object component is slow. */
    private final List<Animator> running = new ArrayList<>();

    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private record Bound(Stepper stepper, @Nullable AnimationGraph graph) {}

    Animate(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        models = world.query(ModelView.class).with(Animator.class);
        animators = world.query(Animator.class).includeDisabled();
        modelNodes = world.query(ModelNodeView.class).includeDisabled();
        transforms = world.query(TransformMut.class).includeDisabled();
        morphs = world.query(MorphWeights.class).includeDisabled();
        rootMotions = world.query(RootMotionMut.class);
    }

    /** Refuses an animator that could not play on its entity. */
    void check(Animator animator) {
        Model model = world.incoming(Model.class);
        if (model == null) throw new IllegalArgumentException("An Animator needs a Model on its entity");
        if (world.incoming(Local.class) != null) {
            throw new IllegalArgumentException("An Animator runs in ticks, which cannot see a local entity");
        }
        Rig rig = stepper(model.data(), animator.graph).rig;
        for (Animator.Track request : animator.requests) rig.require(request.state);
        animator.binding = null;
    }

    /** Makes the entity's animator find its nodes again, since its model has been replaced. */
    void unbind(long entity) {
        if (animators.contains(entity)) animators.get(entity).binding = null;
    }

    boolean isNeeded() {
        return models.first() != Entities.NONE;
    }

    void run() {
        bind();
        float dt = world.resource(Time.class).dt();
        int index = 0;
        for (ModelView model : models) {
            Animator animator = running.get(index++);
            Stepper.Binding binding = (Stepper.Binding) Objects.requireNonNull(animator.binding);
            binding.stepper().step(model.entity(), animator, dt);
            write(binding.stepper(), binding.nodes());
            if (binding.stepper().rig.root != null) move(model.entity(), binding.stepper().travel, dt);
        }
    }

    /** Finds the nodes of all new animators in one pass. */
    private void bind() {
        running.clear();
        for (ModelView model : models) {
            Animator animator = animators.get(model.entity());
            running.add(animator);
            int version = assets.version(model.data());
            if (animator.binding instanceof Stepper.Binding known
                    && known.epoch() == world.epoch()
                    && known.version() == version) continue;
            Stepper stepper = stepper(model.data(), animator.graph);
            long[] nodes = new long[stepper.rig.skeleton.nodes];
            Arrays.fill(nodes, Entities.NONE);
            animator.binding = new Stepper.Binding(stepper, nodes, world.epoch(), version);
            unbound.put(model.entity(), nodes);
        }
        if (unbound.isEmpty()) return;
        for (ModelNodeView node : modelNodes) {
            long[] nodes = unbound.get(node.model());
            if (nodes != null && node.index() < nodes.length) nodes[node.index()] = node.entity();
        }
        unbound.clear();
    }

    private Stepper stepper(Asset<ModelData> model, @Nullable Asset<AnimationGraph> handle) {
        AnimationGraph graph = handle == null ? null : assets.require(handle);
        List<@Nullable Object> key = Arrays.asList(model, handle);
        Bound known = steppers.get(key);
        if (known == null || known.graph != graph || known.stepper.rig.skeleton.model != assets.require(model)) {
            known = new Bound(new Stepper(world, new Rig(model, graph, assets)), graph);
            steppers.put(key, known);
        }
        return known.stepper;
    }

    private void write(Stepper stepper, long[] nodes) {
        float[] pose = stepper.pose;
        int[] firstMorph = stepper.rig.skeleton.morphs;
        for (int node : stepper.rig.moved) {
            if (!transforms.contains(nodes[node])) continue;
            TransformMut transform = transforms.get(nodes[node]);
            int at = node * Skeleton.STRIDE;
            transform.position(pose[at], pose[at + 1], pose[at + 2]);
            transform.rotation(pose[at + 3], pose[at + 4], pose[at + 5], pose[at + 6]);
        }
        for (int node : stepper.rig.scaled) {
            if (!transforms.contains(nodes[node])) continue;
            int at = node * Skeleton.STRIDE + Skeleton.SCALE;
            transforms.get(nodes[node]).scale(pose[at], pose[at + 1], pose[at + 2]);
        }
        for (int node : stepper.rig.morphed) {
            if (!morphs.contains(nodes[node])) continue;
            MorphWeights weights = morphs.get(nodes[node]);
            for (int i = firstMorph[node]; i < firstMorph[node + 1]; i++) weights.set(i - firstMorph[node], pose[i]);
        }
    }

    private void move(long entity, Vector3fc travel, float dt) {
        TransformMut transform = transforms.get(entity);
        transform.getRotation(rotation).transform(transform.getScale(offset).mul(travel.x(), 0, travel.z()));
        if (rootMotions.contains(entity)) {
            RootMotionMut motion = rootMotions.get(entity);
            motion.velocity(offset.div(dt));
            motion.turnRate(travel.y() / dt);
        } else {
            transform.translate(offset.x, offset.y, offset.z);
            transform.rotate(0, 1, 0, travel.y());
        }
    }
}

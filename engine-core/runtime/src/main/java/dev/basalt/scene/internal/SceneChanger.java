package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.scene.InScene;
import dev.basalt.scene.InSceneView;
import dev.basalt.scene.Persistent;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentView;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** Enters and leaves scenes, between ticks. */
final class SceneChanger {
    final Map<Asset<SceneData>, List<Consumer<World>>> enterHooks = new HashMap<>();
    final Map<Asset<SceneData>, List<Consumer<World>>> exitHooks = new HashMap<>();

    private final World world;
    private final AssetManager assets;
    private List<Asset<SceneData>> active = List.of();
    private long epoch;

    SceneChanger(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
    }

    /** Returns the active scenes as they were last counted, which a system can ask without the world. */
    List<Asset<SceneData>> active() {
        return active;
    }

    void catchUp() {
        if (epoch != world.epoch()) count();
    }

    /** Makes a change, or throws and leaves the world as it was. */
    void apply(SceneChange change) {
        count();
        Asset<SceneData> scene = change.scene();
        SceneChange.Kind kind = change.kind();
        if (kind != SceneChange.Kind.SWITCH && active.contains(scene) == (kind == SceneChange.Kind.ADD)) return;
        Blueprint entered = kind == SceneChange.Kind.REMOVE ? null : Blueprint.of(assets.load(scene));
        Snapshot before = world.snapshot();
        try {
            if (kind != SceneChange.Kind.ADD) leave(kind == SceneChange.Kind.SWITCH ? active : List.of(scene));
            if (entered != null) enter(scene, entered);
        } catch (RuntimeException e) {
            world.restore(before);
            throw e;
        } finally {
            count();
        }
    }

    /** Returns a scene's entities that came from its file, by key. */
    static Long2LongMap members(World world, Asset<SceneData> scene) {
        Long2LongMap members = new Long2LongOpenHashMap();
        for (InSceneView member : world.query(InSceneView.class).includeDisabled()) {
            if (member.key() == 0 || !scene.equals(member.scene()) || Entities.isLocal(member.entity())) continue;
            // Of an entity and its copy, which has its key too, the lower id counts.
            members.mergeLong(member.key(), member.entity(), Math::min);
        }
        return members;
    }

    private void leave(List<Asset<SceneData>> scenes) {
        for (Asset<SceneData> scene : scenes) run(exitHooks, scene);
        LongList leaving = new LongArrayList();
        for (long entity : world.query(InSceneView.class).includeDisabled().entities()) {
            if (scenes.contains(world.get(entity, InScene.class).scene()) && !persists(entity)) leaving.add(entity);
        }
        LongSet doomed = new LongOpenHashSet(leaving);
        for (long entity : world.query(ParentView.class)
                .with(Persistent.class)
                .includeDisabled()
                .entities()) {
            if (hasAncestor(entity, doomed::contains)) world.remove(entity, Parent.class);
        }
        leaving.forEach(world::despawn);
        for (long marker : world.query(ActiveSceneView.class).entities()) {
            if (scenes.contains(world.get(marker, ActiveScene.class).scene())) world.despawn(marker);
        }
    }

    private void enter(Asset<SceneData> scene, Blueprint blueprint) {
        world.spawn(new ActiveScene(scene));
        new Spawning(world, blueprint, assets.location(scene)).scene(scene, members(world, scene));
        count();
        run(enterHooks, scene);
    }

    private boolean persists(long entity) {
        return world.has(entity, Persistent.class) || hasAncestor(entity, above -> world.has(above, Persistent.class));
    }

    private boolean hasAncestor(long entity, LongPredicate test) {
        for (long at = entity; world.has(at, Parent.class); ) {
            at = world.get(at, Parent.class).id();
            if (test.test(at)) return true;
        }
        return false;
    }

    private void run(Map<Asset<SceneData>, List<Consumer<World>>> hooks, Asset<SceneData> scene) {
        List.copyOf(hooks.getOrDefault(scene, List.of())).forEach(hook -> hook.accept(world));
    }

    private void count() {
        List<Asset<SceneData>> found = new ArrayList<>();
        for (ActiveSceneView marker : world.query(ActiveSceneView.class)) found.add(marker.scene());
        found.sort(Comparator.comparing(Asset::path));
        active = List.copyOf(found);
        epoch = world.epoch();
    }
}

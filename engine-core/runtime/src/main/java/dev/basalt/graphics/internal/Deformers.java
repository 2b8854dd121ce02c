package dev.basalt.graphics.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.model.Skin;
import dev.basalt.model.SkinView;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Poses the entities that have a skin or morph weights. */
final class Deformers {
    private static final Logger LOG = LoggerFactory.getLogger(Deformers.class);

    /** In the order in which they were first met. */
    final List<DeformedMesh> meshes = new ArrayList<>();

    private final Looks looks;
    private final AssetManager assets;
    private final List<Query<MeshColumns>> sources;
    private final Query<WorldTransformView> places;
    private final Query<SkinView> skins;
    private final Query<MorphWeights> weights;
    private final Query<ParentView> borrowers;
    private final Long2ObjectOpenHashMap<DeformedMesh> byEntity = new Long2ObjectOpenHashMap<>();
    private final Map<MeshData, Reach> reaches = new WeakHashMap<>();

    /** By model; a model with several skins has the others found for each mesh. */
    private final Long2ObjectOpenHashMap<Skeleton> skeletons = new Long2ObjectOpenHashMap<>();

    private final Predicate<DeformedMesh> dropIfGone = this::dropIfGone;
    private final Matrix4x3f place = new Matrix4x3f();
    private int frame;
    private long epoch;
    private boolean restored;
    private boolean warned;

    Deformers(World world, Query<MeshColumns> all, Looks looks) {
        this.looks = looks;
        assets = world.resource(AssetManager.class);
        sources = List.of(
                all.with(Skin.class),
                all.with(MorphWeights.class).without(Skin.class),
                all.with(MorphedByParent.class).without(Skin.class, MorphWeights.class));
        places = world.query(WorldTransformView.class).includeDisabled();
        skins = world.query(SkinView.class);
        weights = world.query(MorphWeights.class).readOnly();
        borrowers = world.query(ParentView.class).with(MorphedByParent.class);
    }

    void update(World world, int frameNumber, float alpha) {
        frame = frameNumber;
        restored = epoch != world.epoch();
        epoch = world.epoch();
        for (int i = 0; i < sources.size(); i++) {
            if (sources.get(i).first() == Entities.NONE) continue;
            for (MeshColumns range : sources.get(i)) {
                for (int row = range.firstRow(); row < range.endRow(); row++) pose(world, range, row, alpha);
            }
        }
        meshes.removeIf(dropIfGone);
        // Skeletons are shared as they are found, which for one model is within one frame.
        skeletons.clear();
    }

    private boolean dropIfGone(DeformedMesh mesh) {
        if (mesh.met == frame) return false;
        mesh.look.users--;
        byEntity.remove(mesh.entity, mesh);
        return true;
    }

    private void pose(World world, MeshColumns range, int row, float alpha) {
        long entity = range.entities()[row];
        DeformedMesh mesh = byEntity.get(entity);
        if (mesh == null || mesh.look.meshId != range.data()[row] || mesh.look.materialId != range.material()[row]) {
            mesh = new DeformedMesh(looks, range, row);
            byEntity.put(entity, mesh);
            meshes.add(mesh);
        }
        mesh.met = frame;
        Reach reach = reachOf(mesh);
        if (reach == null) return;
        long owner = borrowers.contains(entity) && !weights.contains(entity)
                ? borrowers.get(entity).id()
                : entity;
        mesh.morph(weights.contains(owner) ? weights.get(owner) : null, reach.targets, world.tick(), alpha);
        Skeleton skeleton = reach.joints() > 0 && skins.contains(entity) ? skeletonOf(world, mesh, reach) : null;
        if (skeleton == null) {
            mesh.unskin();
            places.get(entity).getInterpolated(alpha, place).getTransposed(mesh.matrix);
        } else {
            if (skeleton.posedIn != frame) skeleton.pose(places, alpha);
            skeleton.posedIn = frame;
            mesh.skin(skeleton, reach.joints());
        }
        mesh.finish(reach, range, row);
    }

    private @Nullable Reach reachOf(DeformedMesh mesh) {
        if (!mesh.look.ready()) return null;
        if (mesh.reach == null || mesh.meshVersion != mesh.look.meshVersion) {
            mesh.meshVersion = mesh.look.meshVersion;
            MeshData data = assets.get(mesh.look.mesh());
            mesh.reach = data == null ? null : reaches.computeIfAbsent(data, Reach::new);
        }
        return mesh.reach;
    }

    private @Nullable Skeleton skeletonOf(World world, DeformedMesh mesh, Reach reach) {
        SkinView skin = skins.get(mesh.entity);
        Skeleton skeleton = mesh.skeleton;
        if (!serves(skeleton, skin) || restored) {
            skeleton = skeletons.get(skin.model());
            if (!serves(skeleton, skin)) skeleton = Skeleton.find(world, skin.model(), skin.index());
            if (skeleton != null) skeletons.put(skin.model(), skeleton);
            mesh.skeleton = skeleton;
        }
        if (skeleton != null && skeleton.size() >= reach.joints()) return skeleton;
        if (!warned) {
            warned = true;
            LOG.warn(
                    "{} is drawn unskinned: it needs {} joints, but entity {} has no model with so many in skin {}",
                    mesh.look.mesh(),
                    reach.joints(),
                    Entities.describe(skin.model()),
                    skin.index());
        }
        return null;
    }

    private boolean serves(@Nullable Skeleton skeleton, SkinView skin) {
        return skeleton != null
                && skeleton.model == skin.model()
                && skeleton.index == skin.index()
                && (skeleton.posedIn == frame || !skeleton.isStale(places));
    }
}

package dev.basalt.editor.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MeshView;
import dev.basalt.model.ModelNode;
import dev.basalt.scene.Locked;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Optional;
import java.util.stream.LongStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Questions about an entity's relatives and its place. */
public final class Family {
    private Family() {}

    public static long parentOf(World world, long entity) {
        return world.has(entity, Parent.class) ? world.get(entity, Parent.class).id() : Entities.NONE;
    }

    /** Returns the model that an entity is a node or a mesh of, or else the entity. */
    public static long wholeOf(World world, long entity) {
        if (world.has(entity, ModelNode.class)) {
            return world.get(entity, ModelNode.class).model();
        }
        return Documents.isMadeByModel(world, entity) ? wholeOf(world, parentOf(world, entity)) : entity;
    }

    /** Returns whether a gizmo may move it. */
    public static boolean isMovable(World world, long entity) {
        return !Entities.isLocal(entity)
                && world.has(entity, WorldTransform.class)
                && !world.has(entity, Locked.class)
                && wholeOf(world, entity) == entity;
    }

    /** Returns the selected entities that can be moved, less those that would move with another of them. */
    public static long[] movable(World world, Selection selection) {
        return LongStream.of(selection.toArray())
                .filter(entity -> isMovable(world, entity))
                .filter(entity -> {
                    for (long above = parentOf(world, entity); world.isAlive(above); above = parentOf(world, above)) {
                        if (selection.contains(above) && isMovable(world, above)) return false;
                    }
                    return true;
                })
                .toArray();
    }

    public static Matrix4x3f placeOf(World world, long entity) {
        return world.query(WorldTransformView.class)
                .includeDisabled()
                .get(entity)
                .getMatrix(new Matrix4x3f());
    }

    /** Returns the mean of some entities' positions. */
    public static Vector3f middleOf(World world, long[] entities) {
        Query<WorldTransformView> places = world.query(WorldTransformView.class).includeDisabled();
        Vector3d sum = new Vector3d();
        Vector3f position = new Vector3f();
        for (long entity : entities) sum.add(places.get(entity).getPosition(position));
        return new Vector3f().set(sum.div(Math.max(1, entities.length)));
    }

    /** Returns entities with all below them. */
    public static LongSet withDescendants(World world, long[] entities) {
        LongSet all = new LongOpenHashSet(entities.length);
        Hierarchy hierarchy = world.resource(Hierarchy.class);
        for (long entity : entities) {
            if (all.add(entity)) all.addAll(LongArrayList.wrap(hierarchy.descendants(entity)));
        }
        return all;
    }

    /** Returns the box around the meshes of some entities, and the positions of those that have none. */
    public static Optional<Bounds> boundsOf(World world, long[] entities) {
        AssetManager assets = world.resource(AssetManager.class);
        Query<MeshView> meshes = world.query(MeshView.class).includeDisabled();
        Bounds box = null;
        for (long entity : entities) {
            if (!world.has(entity, WorldTransform.class)) continue;
            Matrix4x3f place = placeOf(world, entity);
            if (!place.isFinite()) continue;
            Asset<MeshData> mesh = meshes.contains(entity) ? meshes.get(entity).data() : null;
            MeshData data = mesh == null ? null : assets.get(mesh);
            Bounds own = (data == null ? Bounds.ZERO : data.bounds()).transformed(new Matrix4f(place));
            box = box == null ? own : box.union(own);
        }
        return Optional.ofNullable(box);
    }
}

package dev.basalt.editor;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.editor.internal.edit.Arranging;
import dev.basalt.editor.internal.edit.Change;
import dev.basalt.editor.internal.edit.Composing;
import dev.basalt.editor.internal.edit.Creating;
import dev.basalt.editor.internal.edit.Dropping;
import dev.basalt.editor.internal.edit.Duplication;
import dev.basalt.editor.internal.edit.Editing;
import dev.basalt.editor.internal.edit.Placing;
import dev.basalt.editor.internal.edit.Values;
import dev.basalt.scene.Locked;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Transform;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One change to a world, as an immutable value for an {@link EditSession} to check and apply. Places and directions are
 * in world space. An edit that takes several entities passes over those whose ancestor is also among them.
 *
 * <pre>{@code
 * long crate = session.apply(Edit.create("crate", Transform.at(0, 5, 0), Mesh.of(Meshes.CUBE)))[0];
 * session.apply(Edit.all("Scatter", Edit.move(new Vector3f(2, 0, 0), crate), Edit.drop(crate)));
 * }</pre>
 */
public final class Edit {
    final Change change;

    private Edit(Change change) {
        this.change = change;
    }

    private static Edit of(String label, Consumer<Editing> action) {
        return new Edit(new Change(label, action, null, true));
    }

    private static Edit onTops(String label, long[] entities, BiConsumer<Editing, long[]> action) {
        long[] given = entities.clone();
        return of(label, editing -> action.accept(editing, editing.tops(given)));
    }

    private Edit overwriting(Object... what) {
        return new Edit(new Change(change.label(), change.action(), List.of(what), change.repeatable()));
    }

    private Edit unrepeatable() {
        return new Edit(new Change(change.label(), change.action(), change.overwrites(), false));
    }

    /** Returns what the edit is called in a menu, as in "Undo Move". */
    public String label() {
        return change.label();
    }

    /** Makes several edits in turn as one: all of them or none, and one step to undo. */
    public static Edit all(String label, Edit... edits) {
        return all(label, List.of(edits));
    }

    /** Makes several edits in turn as one: all of them or none, and one step to undo. */
    public static Edit all(String label, List<Edit> edits) {
        return new Edit(
                Change.all(label, edits.stream().map(edit -> edit.change).toList()));
    }

    /** Spawns an entity with a name, a transform, and copies of components or bundles. */
    public static Edit create(String name, Object... components) {
        List<Object> values = Values.copies(components);
        return of("Create " + name, editing -> Creating.create(editing, name, Values.copies(values.toArray())));
    }

    /** Spawns an instance of a prefab, which is saved as one, with only its differences. */
    public static Edit instantiate(Asset<SceneData> prefab, Transform at) {
        Transform place = Values.copy(at);
        return of("Add " + prefab.path(), editing -> Creating.instantiate(editing, prefab, place))
                .unrepeatable();
    }

    /**
     * Does what dropping an asset into the scene does. A model, a mesh, a prefab or a sound becomes an entity at the
     * point. A material goes on the entity that it is dropped on, and a texture becomes the base colour of that one's
     * material.
     *
     * @param onto the entity under the pointer, or {@link Entities#NONE}
     */
    public static Edit addAsset(Asset<?> asset, Vector3fc point, long onto) {
        Transform place = Transform.at(point);
        return of("Add " + asset.path(), editing -> Creating.addAsset(editing, asset, place, onto))
                .unrepeatable();
    }

    /** Makes instances of prefabs into plain entities, which no longer follow their files. */
    public static Edit unpack(long... instances) {
        return onTops("Unpack", instances, Creating::unpack);
    }

    /** Copies entities with their children. References among the originals become references among the copies. */
    public static Edit duplicate(long... entities) {
        return onTops("Duplicate", entities, Duplication::duplicate);
    }

    /** Despawns entities with their children. */
    public static Edit delete(long... entities) {
        return onTops("Delete", entities, Arranging::delete);
    }

    /** Gives entities a parent, or with {@link Entities#NONE} none. They stay where they are in the world. */
    public static Edit reparent(long parent, long... entities) {
        return onTops("Reparent", entities, (editing, tops) -> Arranging.reparent(editing, parent, tops));
    }

    /** Names an entity, or with empty text takes its name away. */
    public static Edit rename(long entity, String name) {
        return of("Rename", editing -> Arranging.rename(editing, entity, name)).overwriting(entity, Name.class);
    }

    /** Disables entities with their children, or enables them again. They are saved so, and the game has them so. */
    public static Edit hide(boolean hidden, long... entities) {
        return onTops(hidden ? "Hide" : "Show", entities, (editing, tops) -> Arranging.hide(editing, hidden, tops));
    }

    /** Adds or removes {@link Locked}. A locked entity refuses every edit but locking, hiding and duplicating. */
    public static Edit lock(boolean locked, long... entities) {
        long[] given = entities.clone();
        return of(locked ? "Lock" : "Unlock", editing -> Arranging.lock(editing, locked, given));
    }

    /** Gives an entity copies of components, in place of any that it has of those types. */
    public static Edit set(long entity, Object... components) {
        List<Object> values = Values.copies(components);
        List<Class<?>> types = values.stream().<Class<?>>map(Object::getClass).toList();
        String label = "Set " + types.stream().map(Class::getSimpleName).collect(Collectors.joining(", "));
        return of(label, editing -> Composing.set(editing, entity, Values.copies(values.toArray())))
                .overwriting(entity, types);
    }

    /**
     * Changes some fields of a component, written as in a scene file: {@code fields(e, "basalt.mesh", "{\"tint\":
     * \"#ff8000\"}")}. An entity that lacks the component gets it. A reference is an entity's name.
     */
    public static Edit fields(long entity, String component, String json) {
        return of("Set " + component, editing -> Composing.fields(editing, entity, component, json));
    }

    /** Gives a component, with its defaults, to entities that lack it. */
    public static Edit add(Class<?> component, long... entities) {
        long[] given = entities.clone();
        return of("Add " + component.getSimpleName(), editing -> Composing.add(editing, component, given));
    }

    /** Takes a component from the entities that have it. */
    public static Edit remove(Class<?> component, long... entities) {
        long[] given = entities.clone();
        return of("Remove " + component.getSimpleName(), editing -> Composing.remove(editing, component, given));
    }

    /** Gives a simulated resource the values of another. The world's own object keeps its identity. */
    public static Edit resource(Object value) {
        Object copy = Values.copyOfResource(value, null);
        Class<?> type = Values.typeOf(copy);
        return of("Set " + type.getSimpleName(), editing -> Composing.resource(editing, copy))
                .overwriting(type);
    }

    /** Changes a material for everything that uses it. It keeps its name and its shader's files. */
    public static Edit material(Asset<Material> asset, Material value) {
        return of("Edit " + asset.path(), editing -> Composing.material(editing, asset, value))
                .overwriting(asset);
    }

    /** Puts an entity where a matrix says. Shear is lost, and its colliders follow a change of size. */
    public static Edit place(long entity, Matrix4x3fc world) {
        Matrix4x3f matrix = new Matrix4x3f(world);
        return of("Place", editing -> Placing.place(editing, entity, matrix)).overwriting(entity, Transform.class);
    }

    /** Moves entities by an offset. */
    public static Edit move(Vector3fc offset, long... entities) {
        return transform("Move", new Matrix4x3f().translation(offset), entities);
    }

    /** Turns entities about a point. */
    public static Edit rotate(Vector3fc pivot, Quaternionfc rotation, long... entities) {
        return transform(
                "Rotate", about(pivot, new Matrix4x3f().rotation(rotation.normalize(new Quaternionf()))), entities);
    }

    /** Scales entities from a point, along the world's axes. */
    public static Edit scale(Vector3fc pivot, Vector3fc factors, long... entities) {
        return transform("Scale", about(pivot, new Matrix4x3f().scaling(factors)), entities);
    }

    /** Reflects entities in the plane through a point that has a normal. */
    public static Edit mirror(Vector3fc pivot, Vector3fc normal, long... entities) {
        Matrix4x3f reflection = new Matrix4x3f().reflection(normal.normalize(new Vector3f()), new Vector3f());
        return transform("Mirror", about(pivot, reflection), entities);
    }

    /**
     * Lets entities fall, tumble and come to rest on the colliders and meshes below them, while all else stands still.
     * One with no collider falls as the hull of its meshes.
     */
    public static Edit drop(long... entities) {
        return onTops("Drop", entities, Dropping::drop).unrepeatable();
    }

    private static Edit transform(String label, Matrix4x3fc by, long[] entities) {
        return onTops(label, entities, (editing, tops) -> Placing.transform(editing, by, tops));
    }

    private static Matrix4x3f about(Vector3fc pivot, Matrix4x3fc matrix) {
        return new Matrix4x3f().translation(pivot).mul(matrix).translate(-pivot.x(), -pivot.y(), -pivot.z());
    }

    @Override
    public String toString() {
        return label();
    }
}

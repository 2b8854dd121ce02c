package dev.basalt.editor.internal.shell;

import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.SpotLight;
import dev.basalt.graphics.Sun;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.scene.Locked;
import dev.basalt.scene.Prefab;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransformView;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The menus that create entities, and that select and change them. */
public final class EntityOperations {
    private final Workspace workspace;
    private final World world;
    private final Selection selection;
    private final EditSession session;
    private final Supplier<Vector3fc> focus;

    /** New entities go where {@code focus} says. */
    public EntityOperations(Workspace workspace, Supplier<Vector3fc> focus) {
        this.workspace = workspace;
        this.focus = focus;
        world = workspace.world();
        selection = workspace.selection();
        session = world.resource(EditSession.class);
    }

    public void register() {
        addSelecting();
        addCreating();
        addChanging();
    }

    private void addSelecting() {
        Operations operations = workspace.operations();
        operations.add("Edit", "Select all", Chord.ctrl(Key.A), this::selectAll).startGroup();
        operations.add("Edit", "Select none", Chord.of(Key.ESCAPE), selection::set);
        operations
                .add(
                        "Edit",
                        "Select parent",
                        Chord.of(Key.LEFT_BRACKET),
                        () -> step(entity -> LongStream.of(Family.parentOf(world, entity))))
                .enabledIf(() -> !selection.isEmpty());
        operations
                .add(
                        "Edit",
                        "Select children",
                        Chord.of(Key.RIGHT_BRACKET),
                        () -> step(entity ->
                                LongStream.of(world.resource(Hierarchy.class).children(entity))))
                .enabledIf(() -> !selection.isEmpty());
    }

    private void addCreating() {
        create("Add", "Empty");
        create("Add", "Cube", Mesh.of(Meshes.CUBE)).startGroup();
        create("Add", "Sphere", Mesh.of(Meshes.SPHERE));
        create("Add", "Cylinder", Mesh.of(Meshes.CYLINDER));
        create("Add", "Cone", Mesh.of(Meshes.CONE));
        create("Add", "Capsule", Mesh.of(Meshes.CAPSULE));
        create("Add", "Plane", Mesh.of(Meshes.PLANE));
        create("Add", "Falling box", Mesh.of(Meshes.CUBE), Collider.box(1, 1, 1), Body.dynamic())
                .startGroup();
        create("Add", "Falling ball", Mesh.of(Meshes.SPHERE), Collider.sphere(0.5f), Body.dynamic());
        create("Add", "Wall", Mesh.of(Meshes.CUBE), Collider.box(1, 1, 1));
        create("Add", "Point light", new PointLight()).startGroup();
        create("Add", "Spot light", new SpotLight());
        create("Add", "Sun", new Sun());
        create("Add", "Camera", Camera.perspective());
    }

    private Operation create(String menu, String name, Object... components) {
        boolean shinesDown = name.equals("Sun") || name.equals("Spot light");
        return workspace.operations().add(menu, name, null, () -> {
            Transform place = Transform.at(focus.get()).rotated(1, 0, 0, shinesDown ? -Maths.PI / 3 : 0);
            apply(Edit.create(
                    name, Stream.concat(Stream.of(place), Stream.of(components)).toArray()));
        });
    }

    private void addChanging() {
        List<Vector3f> axes = List.of(new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, 1));
        for (int i = 0; i < axes.size(); i++) {
            Vector3f axis = axes.get(i);
            change(
                    "Entity/Mirror",
                    "Along " + "XYZ".charAt(i),
                    null,
                    entities -> Edit.mirror(Family.middleOf(world, Family.movable(world, selection)), axis, entities));
        }
        change("Entity", "Drop with physics", Chord.of(Key.END), Edit::drop);
        change("Entity", "Duplicate", Chord.ctrl(Key.D), Edit::duplicate).startGroup();
        change("Entity", "Delete", Chord.of(Key.DELETE), Edit::delete);
        change(
                        "Entity",
                        "Parent to the last selected",
                        Chord.ctrl(Key.P),
                        entities -> Edit.reparent(selection.active(), Arrays.copyOf(entities, entities.length - 1)))
                .enabledIf(() -> selection.size() > 1)
                .startGroup();
        change("Entity", "Clear parent", Chord.alt(Key.P), entities -> Edit.reparent(Entities.NONE, entities));
        change("Entity", "Unpack prefab", null, Edit::unpack).enabledIf(() -> activeHas(Prefab.class));
        change("Entity", "Hide", Chord.of(Key.H), entities -> Edit.hide(!activeHas(Disabled.class), entities))
                .checkedIf(() -> activeHas(Disabled.class))
                .startGroup();
        change("Entity", "Lock", Chord.of(Key.L), entities -> Edit.lock(!activeHas(Locked.class), entities))
                .checkedIf(() -> activeHas(Locked.class));
    }

    private Operation change(String menu, String label, @Nullable Chord chord, Function<long[], Edit> edit) {
        return workspace
                .operations()
                .add(menu, label, chord, () -> apply(edit.apply(selection.toArray())))
                .enabledIf(() -> !selection.isEmpty());
    }

    private boolean activeHas(Class<?> component) {
        return world.isAlive(selection.active()) && world.has(selection.active(), component);
    }

    private void apply(Edit edit) {
        long[] made = session.apply(edit);
        if (made.length > 0) selection.set(made);
        workspace.inform(edit.label());
    }

    private void selectAll() {
        selection.set(world.query(WorldTransformView.class)
                .without(Parent.class, Local.class, Locked.class)
                .entities());
    }

    /** Selects some relatives of the selection, if it has any. */
    private void step(LongFunction<LongStream> relatives) {
        long[] found = LongStream.of(selection.toArray())
                .flatMap(relatives)
                .filter(world::isAlive)
                .toArray();
        if (found.length > 0) selection.set(found);
    }
}

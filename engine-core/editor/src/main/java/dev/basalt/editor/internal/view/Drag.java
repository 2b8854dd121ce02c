package dev.basalt.editor.internal.view;

import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Workspace;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A transform that is under way. Each step replaces the last, and all of them are one edit to undo. */
final class Drag {
    /** Below this a scale has lost the entity's rotation. */
    private static final float LEAST_FACTOR = 1e-3f;

    final Vector3fc pivot;
    /** The rotation of the active entity. */
    final Quaternionfc axes;

    private final Workspace workspace;
    private final EditSession session;
    private final long[] entities;
    private final Matrix4x3f[] starts;
    private List<Object> shown = List.of();

    Drag(Workspace workspace, long[] entities) {
        this.workspace = workspace;
        this.entities = entities;
        World world = workspace.world();
        session = world.resource(EditSession.class);
        pivot = Family.middleOf(world, entities);
        axes = axesOf(world, entities);
        starts = LongStream.of(entities)
                .mapToObj(entity -> Family.placeOf(world, entity))
                .toArray(Matrix4x3f[]::new);
        // An empty step holds a running game, so that the entities stay where they were taken.
        workspace.attempt(() -> session.preview(Edit.all("Hold")));
    }

    static Quaternionf axesOf(World world, long[] entities) {
        Matrix4x3f place = Family.placeOf(world, entities[entities.length - 1]);
        if (place.determinant() < 0) place.scale(-1, 1, 1);
        Quaternionf rotation = place.getUnnormalizedRotation(new Quaternionf()).normalize();
        return rotation.isFinite() ? rotation : rotation.identity();
    }

    void move(Vector3fc offset) {
        show(offset.length() == 0, () -> Edit.move(offset, entities), new Vector3f(offset));
    }

    void rotate(Quaternionfc rotation) {
        boolean none = Vector3f.length(rotation.x(), rotation.y(), rotation.z()) < 1e-6f;
        show(none, () -> Edit.rotate(pivot, rotation, entities), new Quaternionf(rotation));
    }

    /** Scales along the axes of a frame. */
    void scale(Vector3fc factors, Quaternionfc frame) {
        Vector3f safe = new Vector3f();
        for (int i = 0; i < 3; i++) {
            safe.setComponent(i, Math.copySign(Math.max(LEAST_FACTOR, Math.abs(factors.get(i))), factors.get(i)));
        }
        show(safe.equals(1, 1, 1), () -> scaling(safe, frame), safe, new Quaternionf(frame));
    }

    void confirm() {
        if (shown.isEmpty()) cancel();
        else workspace.attempt(session::commit);
    }

    void cancel() {
        session.cancel();
    }

    private Edit scaling(Vector3fc factors, Quaternionfc frame) {
        Matrix4x3f by = new Matrix4x3f()
                .translation(pivot)
                .rotate(frame)
                .scale(factors)
                .rotate(frame.conjugate(new Quaternionf()))
                .translate(-pivot.x(), -pivot.y(), -pivot.z());
        return Edit.all(
                "Scale",
                IntStream.range(0, entities.length)
                        .mapToObj(i -> Edit.place(entities[i], by.mul(starts[i], new Matrix4x3f())))
                        .toList());
    }

    private void show(boolean nothing, Supplier<Edit> edit, Object... amounts) {
        List<Object> wanted = nothing ? List.of() : List.of(amounts);
        if (wanted.equals(shown)) return;
        shown = wanted;
        workspace.attempt(() -> session.preview(nothing ? Edit.all("Hold") : edit.get()));
    }
}

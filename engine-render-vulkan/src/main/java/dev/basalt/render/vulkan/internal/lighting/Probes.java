package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.view.Std140;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Which reflection probes have a cube, and which of them needs a face drawn next. */
public final class Probes {
    /** The most that are in use at once; of more, the nearest to the camera are. */
    static final int MAX = 8;

    private static final int FACES = 6;
    /** The vectors of one probe in lighting_inputs.glsl. */
    static final int VECTORS = 5;

    private static final class Slot {
        final int cube;
        /** As it is in the world now, and as it was when the picture that is being taken or shown began. */
        final Matrix4x3f box = new Matrix4x3f();

        final Matrix4x3f pictured = new Matrix4x3f();
        long entity;
        boolean used;
        float blend;
        boolean live;
        boolean ready;
        boolean stale;

        Slot(int cube) {
            this.cube = cube;
        }
    }

    private final List<Slot> slots =
            IntStream.rangeClosed(1, MAX).mapToObj(Slot::new).toList();
    /** Smaller boxes first, so that they win where boxes overlap. */
    private final List<Slot> shown = new ArrayList<>();

    private final List<LightList.Probe> nearest = new ArrayList<>();
    private final ActiveCamera camera = new ActiveCamera();
    private final Matrix4x3f matrix = new Matrix4x3f();
    private final Vector3f point = new Vector3f();
    private final Vector4f row = new Vector4f();
    private @Nullable EnvironmentMaps maps;
    private @Nullable Slot taking;
    private int face;
    private int lastTaken;

    /** Follows the world's probes. With no maps, or new ones, every picture is lost. */
    void update(LightList list, Vector3fc eye, @Nullable EnvironmentMaps current) {
        if (maps != current) slots.forEach(slot -> slot.used = false);
        maps = current;
        nearest.clear();
        for (int i = 0; current != null && i < list.probeCount(); i++) nearest.add(list.probe(i));
        if (nearest.size() > MAX) {
            nearest.sort(Comparator.comparingDouble(
                    probe -> probe.box.getTranslation(point).distanceSquared(eye)));
            nearest.subList(MAX, nearest.size()).clear();
        }
        for (int i = 0; i < MAX; i++) slots.get(i).used &= isWanted(slots.get(i).entity);
        if (taking != null && !taking.used) taking = null;
        for (int i = 0; i < nearest.size(); i++) follow(nearest.get(i));
    }

    /** Notes that the light has changed. The old pictures serve until new ones are whole. */
    void invalidate() {
        slots.forEach(slot -> slot.stale = true);
    }

    /**
     * The camera of the next face to draw, or null if none is due.
     *
     * @param routine whether live probes count, beside those that are out of date
     */
    public @Nullable ActiveCamera nextFace(boolean routine) {
        if (taking == null) begin(routine);
        if (taking == null || maps == null) return null;
        float side = face % 2 == 0 ? 1 : -1;
        int axis = face / 2;
        matrix.translation(taking.pictured.getTranslation(point))
                .rotateTowards(
                        axis == 0 ? -side : 0,
                        axis == 1 ? -side : 0,
                        axis == 2 ? -side : 0,
                        0,
                        axis == 1 ? 0 : 1,
                        axis == 1 ? 1 : 0);
        return camera.set(
                taking.entity, Camera.perspective(Maths.PI / 2).range(0.05f, 10_000), matrix, maps.size, maps.size);
    }

    /** Takes the picture that was drawn from {@link #nextFace}'s camera. */
    public void storeFace(Frame frame, GpuImage picture) {
        if (taking == null || maps == null) return;
        maps.storeFace(frame, picture, camera, face, taking.cube);
        if (++face < FACES) return;
        taking.ready = true;
        taking = null;
    }

    /** Whether every probe shows what it should, or for a live one, something recent. */
    public boolean settled() {
        return slots.stream()
                .noneMatch(slot -> slot.used && (slot.stale || !slot.ready || (slot == taking && !slot.live)));
    }

    /** Lists the probes that have a picture, for {@link #write}, and returns how many they are. */
    int gather() {
        shown.clear();
        for (int i = 0; i < MAX; i++) {
            if (slots.get(i).used && slots.get(i).ready) shown.add(slots.get(i));
        }
        shown.sort(Comparator.comparingDouble(slot -> Math.abs(slot.box.determinant())));
        return shown.size();
    }

    void write(Std140 block) {
        for (int i = 0; i < shown.size(); i++) {
            Slot slot = shown.get(i);
            slot.box.invert(matrix);
            for (int r = 0; r < 3; r++) block.put(matrix.getRow(r, row));
            block.put(slot.box.getTranslation(point), 1, slot.cube);
            block.put(slot.box.getScale(point), 1 / Math.max(slot.blend, 1e-3f), 0);
        }
    }

    private boolean isWanted(long entity) {
        for (int i = 0; i < nearest.size(); i++) {
            if (nearest.get(i).entity == entity) return true;
        }
        return false;
    }

    private void follow(LightList.Probe probe) {
        Slot slot = null;
        for (int i = MAX - 1; i >= 0; i--) {
            Slot candidate = slots.get(i);
            boolean owns = candidate.used && candidate.entity == probe.entity;
            if (owns || (!candidate.used && (slot == null || !slot.used))) slot = candidate;
        }
        Objects.requireNonNull(slot, "There is a slot for each of the nearest");
        if (!slot.used) slot.ready = false;
        slot.stale |= !slot.used || !probe.box.equals(slot.pictured, 1e-3f);
        slot.used = true;
        slot.entity = probe.entity;
        slot.box.set(probe.box);
        slot.blend = probe.blend;
        slot.live = probe.live;
    }

    /** Goes round, so that a probe that is always out of date starves no other. */
    private void begin(boolean routine) {
        for (int i = 1; i <= MAX; i++) {
            Slot slot = slots.get((lastTaken + i) % MAX);
            if (!slot.used || !(slot.stale || (routine && slot.live))) continue;
            lastTaken = (lastTaken + i) % MAX;
            slot.stale = false;
            slot.pictured.set(slot.box);
            taking = slot;
            face = 0;
            return;
        }
    }
}

package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.lighting.Probes;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the faces of reflection probes, one in a submission, as a view of its own. */
final class ProbeCapture implements Owned {
    /** Nothing that depends on the screen or soon changes. With the low preset's, a probe shares its pipelines. */
    private static final long FEATURES = Stream.of(
                    Feature.LOCAL_LIGHTS,
                    Feature.SUN_SHADOWS,
                    Feature.LOCAL_SHADOWS,
                    Feature.IMAGE_BASED_LIGHT,
                    Feature.LEVELS_OF_DETAIL,
                    Feature.WATER)
            .mapToLong(ViewShape::bit)
            .sum();

    private final Subjects subjects;
    private final Probes probes;
    private @Nullable ViewRenderer renderer;

    ProbeCapture(Subjects subjects) {
        this.subjects = subjects;
        probes = subjects.lighting().probes;
    }

    /**
     * Draws the next face that is due, unless something in it has not arrived yet. Lighting must have been prepared.
     *
     * @param routine whether live probes count, beside those that are out of date
     */
    void drawFace(Frame frame, ViewShape main, boolean routine) {
        ActiveCamera camera = probes.nextFace(routine);
        if (camera == null) return;
        Services services = subjects.services();
        if (!subjects.geometry().isPatient()
                && !services.scene().assets().progress().done()) return;
        if (renderer == null) renderer = new ViewRenderer(subjects);
        int size = camera.width();
        ViewShape shape =
                new ViewShape(size, size, size, size, 1, false, Quality.LOW, main.features() & FEATURES, true);
        if (!renderer.begin(camera, shape, 0) || !services.pipelines().noneMissed()) return;
        renderer.prepare(frame);
        if (services.residency().cutShort() || !renderer.geometry.isComplete()) return;

        renderer.record(frame);
        probes.storeFace(frame, renderer.picture());
    }

    /** Whether no probe waits for a picture. */
    boolean settled() {
        return probes.settled();
    }

    @Override
    public void close() {
        if (renderer != null) renderer.close();
    }
}

package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_4_BIT;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.RenderTargetView;
import dev.basalt.ecs.Query;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.graphics.ViewStyleView;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A renderer for each of the frame's views. The main camera's lasts for good, and any other as long as its camera. */
final class CameraViews implements Owned {
    private static final class Extra implements Owned {
        final ViewRenderer renderer;
        final long camera;
        ActiveCamera seenBy = new ActiveCamera();
        boolean current;
        /** Whether this frame draws it. */
        boolean drawn;

        @Nullable
        TargetTexture target;

        Extra(ViewRenderer renderer, long camera) {
            this.renderer = renderer;
            this.camera = camera;
        }

        @Override
        public void close() {
            if (target != null) target.close();
            renderer.close();
        }
    }

    final ViewRenderer main;

    /** In the order of drawing: those of render targets, then {@link #onScreen}. */
    final List<ViewRenderer> all = new ArrayList<>();

    final List<ViewRenderer> onScreen = new ArrayList<>();

    private final Subjects subjects;
    private final Scene scene;
    private final ShapeChoice choice;
    private final Query<ViewStyleView> styles;
    private final Query<RenderTargetView> targets;
    private final List<Extra> extras = new ArrayList<>();
    private final List<Extra> toTextures = new ArrayList<>();

    CameraViews(Subjects subjects, ShapeChoice choice) {
        this.subjects = subjects;
        this.choice = choice;
        scene = subjects.services().scene();
        styles = scene.world().query(ViewStyleView.class);
        targets = scene.world().query(RenderTargetView.class);
        main = new ViewRenderer(subjects);
    }

    ActiveCameras cameras() {
        return scene.world().resource(ActiveCameras.class);
    }

    /** Starts a frame in each view. A new one is left out until it has its pipelines. */
    void begin(boolean still, float dt) {
        all.clear();
        onScreen.clear();
        toTextures.clear();
        for (int i = 0; i < extras.size(); i++) extras.get(i).current = false;
        List<ActiveCamera> textured = cameras().toTextures();
        for (int i = 0; i < textured.size(); i++) {
            ActiveCamera camera = textured.get(i);
            // A system may have taken the target away since the cameras were chosen.
            if (!targets.contains(camera.entity())
                    || targets.get(camera.entity()).texture() == null) continue;
            Extra extra = extraFor(camera);
            toTextures.add(extra);
            extra.drawn = begin(extra.renderer, camera, still, dt);
        }
        List<ActiveCamera> shown = cameras().onScreen();
        for (int i = 0; i < Math.max(1, shown.size()); i++) {
            // Before the first frame no camera has been chosen.
            ActiveCamera camera = shown.isEmpty() ? scene.camera() : shown.get(i);
            ViewRenderer renderer = camera == scene.camera() ? main : extraFor(camera).renderer;
            if (begin(renderer, camera, still, dt)) onScreen.add(renderer);
        }
        for (int i = extras.size() - 1; i >= 0; i--) {
            if (!extras.get(i).current) subjects.services().frames().retire(extras.remove(i));
        }
    }

    /** Sees to it that each render target has its texture, before any material asks for that. */
    void prepareTargets(Frame frame) {
        Services services = subjects.services();
        for (int i = 0; i < toTextures.size(); i++) {
            Extra extra = toTextures.get(i);
            ActiveCamera camera = extra.seenBy;
            Asset<TextureData> asset = targets.get(extra.camera).texture();
            if (extra.target == null || !extra.target.fits(asset, camera)) {
                if (extra.target != null) services.frames().retire(extra.target);
                extra.target = null;
                extra.target = new TargetTexture(services, frame, asset, camera.width(), camera.height());
            }
            extra.target.offer();
        }
    }

    void record(Frame frame) {
        for (int i = 0; i < toTextures.size(); i++) {
            Extra extra = toTextures.get(i);
            if (!extra.drawn) continue;
            extra.renderer.record(frame);
            Objects.requireNonNull(extra.target).fill(frame, extra.renderer.picture());
        }
        for (int i = 0; i < onScreen.size(); i++) onScreen.get(i).record(frame);
    }

    /** Whether each view was drawn whole, and as a still would draw it. */
    boolean serveAsStill() {
        for (ViewRenderer renderer : all) {
            View view = renderer.view;
            if (!renderer.geometry.isComplete()
                    || !view.isSettled()
                    || !view.shape().equals(shape(view.camera(), true))) return false;
        }
        return true;
    }

    private boolean begin(ViewRenderer renderer, ActiveCamera camera, boolean still, float dt) {
        renderer.geometry.style(styleOf(camera));
        boolean drawn = renderer.begin(camera, shape(camera, still), dt);
        if (drawn) all.add(renderer);
        return drawn;
    }

    private ViewStyle styleOf(ActiveCamera camera) {
        return styles.contains(camera.entity())
                ? styles.get(camera.entity()).get()
                : scene.settings().style();
    }

    private ViewShape shape(ActiveCamera camera, boolean still) {
        ViewShape shape = choice.shape(camera, still);
        if (styleOf(camera).mode() == ViewMode.RENDERED) return shape;
        // The modes of tools draw one pass, in which multisampling is the only way to smooth edges.
        int samples = shape.temporal() ? VK_SAMPLE_COUNT_4_BIT : shape.samples();
        long features = shape.features() & ViewShape.bit(Feature.LEVELS_OF_DETAIL);
        return new ViewShape(
                shape.width(),
                shape.height(),
                shape.width(),
                shape.height(),
                samples,
                false,
                Quality.MINIMAL,
                features,
                false);
    }

    private Extra extraFor(ActiveCamera camera) {
        int index = 0;
        while (index < extras.size() && extras.get(index).camera != camera.entity()) index++;
        if (index == extras.size()) extras.add(new Extra(new ViewRenderer(subjects), camera.entity()));
        extras.get(index).current = true;
        extras.get(index).seenBy = camera;
        return extras.get(index);
    }

    @Override
    public void close() {
        extras.forEach(Extra::close);
        main.close();
    }
}

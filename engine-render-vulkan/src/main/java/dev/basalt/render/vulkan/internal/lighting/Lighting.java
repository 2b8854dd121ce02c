package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The light that all views share: the sky, the environment maps and the reflection probes. */
public final class Lighting implements Owned {
    private static final ImageSpec ALBEDO_TABLE = ImageSpec.of(32, 32, ViewGraph.LIGHT_FORMAT);

    public final Probes probes = new Probes();

    final Services services;
    final Blanks blanks;
    final SkyPainter sky;
    /** Compares depths, and blends the four results. */
    final long shadowSampler;

    @Nullable
    GpuImage albedoTable;

    @Nullable
    EnvironmentMaps environment;

    // Whether the world has had these so far. Each stays set, so that shaders do not change back and forth.
    boolean metLamps;
    boolean metShadowedLamps;
    boolean metFog;
    /** The most that there have been at once. */
    private int metProbes;

    private final Chores chores;
    private final Closer owned = new Closer();
    private final Vector3f litFrom = new Vector3f();
    private final Vector3f litWith = new Vector3f();
    private List<Object> litBy = List.of();

    public Lighting(Services services) {
        this.services = services;
        blanks = owned.add(new Blanks(services));
        chores = new Chores(services, blanks);
        sky = owned.add(new SkyPainter(services, chores, blanks));
        shadowSampler = services.samplers().comparing();
    }

    /** Starts each submission, before any view prepares. {@code shape} is the main view's. */
    public void prepare(Frame frame, ViewShape shape) {
        // The views ask for the same pipelines, and so keep their old graphs for as long.
        if (!services.pipelines().ready(() -> requestPipelines(shape, sky.kind()))) {
            sky.keep(frame);
            return;
        }
        sky.prepare(frame);
        boolean imageBased = shape.has(Feature.IMAGE_BASED_LIGHT);
        boolean probing = probesIn(shape) > 0;
        if (imageBased && albedoTable == null) integrateAlbedos(frame);
        if (probing || (imageBased && sky.kind() != SkyPainter.Kind.GRADIENT)) {
            updateEnvironment(frame, shape.pick(64, 128, 256), probing ? 1 + Probes.MAX : 1);
        }
        probes.update(services.scene().lights(), services.scene().camera().position(), probing ? environment : null);
    }

    /** How many probes the shaders of a view should look for. */
    int probesIn(ViewShape shape) {
        return shape.has(Feature.IMAGE_BASED_LIGHT) && shape.has(Feature.REFLECTION_PROBES) ? metProbes : 0;
    }

    /** Asks for the pipelines with which {@link #prepare} makes what a view needs. */
    void requestPipelines(ViewShape shape, SkyPainter.Kind kind) {
        boolean probing = probesIn(shape) > 0;
        if (kind == SkyPainter.Kind.ATMOSPHERE) sky.scatterPipeline();
        if (!shape.has(Feature.IMAGE_BASED_LIGHT)) return;
        albedoPipeline();
        if (kind != SkyPainter.Kind.GRADIENT) sky.cubePipeline(kind);
        if (kind != SkyPainter.Kind.GRADIENT || probing) EnvironmentMaps.filterPipeline(chores);
        if (probing) EnvironmentMaps.facePipeline(chores);
    }

    /**
     * Starts each frame, before any view chooses its graph.
     *
     * <p>A GPU skips the code of what the world lacks, so it gets all of it at once, and the first lamp of a game compiles
     * nothing. A software driver runs both sides of every branch, and gets each when it is first needed.
     */
    public void noteContent(ViewShape shape) {
        boolean eager = !services.gpu().software && shape.quality() != Quality.MINIMAL;
        LightList list = services.scene().lights();
        metLamps |= eager || list.lampCount() > 0;
        metShadowedLamps |= eager;
        for (int i = 0; i < list.lampCount() && !metShadowedLamps; i++) metShadowedLamps = list.lamp(i).shadows;
        metFog |= eager || services.scene().environment().fog().density() > 0;
        if (list.probeCount() > metProbes) metProbes = eager ? Probes.MAX : Math.min(Probes.MAX, list.probeCount());
    }

    private long albedoPipeline() {
        return chores.pipeline("albedo_table.comp", List.of());
    }

    private void integrateAlbedos(Frame frame) {
        GpuImage table = owned.add(Chores.image(services, frame, "albedo table", ALBEDO_TABLE));
        albedoTable = table;
        long pipeline = albedoPipeline();
        Chores.Chore chore = chores.begin();
        chore.pass("albedo table")
                .write(chore.use("albedo table", table), Access.COMPUTE_STORAGE_WRITE)
                .records(context -> chores.dispatch(frame, pipeline, chores.set(frame, null), table, 0, 1));
        chore.run(frame);
    }

    private void updateEnvironment(Frame frame, int size, int cubes) {
        if (environment == null || environment.size != size || environment.cubes != cubes) {
            if (environment != null) services.frames().retire(environment);
            environment = null;
            environment = new EnvironmentMaps(services, chores, frame, size, cubes);
            litBy = List.of();
        }
        if (!lightChanged()) return;
        if (sky.kind() != SkyPainter.Kind.GRADIENT) environment.updateSky(frame, sky);
        probes.invalidate();
    }

    /** Small steps of the sun do not count until they add up, since filtering the maps takes a while. */
    private boolean lightChanged() {
        Scene scene = services.scene();
        Sky shown = scene.environment().sky();
        GpuTexture panorama = sky.panorama();
        List<Object> now = List.of(
                shown instanceof Sky.Atmosphere air ? air.hour(0).rotation(0) : shown,
                panorama == null ? 0L : panorama.view(),
                scene.environment().ambient(),
                scene.environment().fog());
        float tolerance = services.gpu().software ? 0.01f : 0.002f;
        Vector3fc light = scene.drawList().sunlight();
        if (now.equals(litBy)
                && litFrom.distance(scene.lights().skySun()) <= tolerance
                && litWith.distance(light) <= 10 * tolerance * light.length()) {
            return false;
        }
        litBy = now;
        litFrom.set(scene.lights().skySun());
        litWith.set(light);
        return true;
    }

    @Override
    public void close() {
        if (environment != null) environment.close();
        owned.close();
    }
}

package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Sky;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Paints the sky, onto the screen or onto a cube. */
final class SkyPainter implements Owned {
    /** The macros of sky.glsl. */
    enum Kind {
        GRADIENT,
        ATMOSPHERE,
        PANORAMA
    }

    private static final Logger LOG = LoggerFactory.getLogger(SkyPainter.class);
    private static final ImageSpec TABLE = ImageSpec.of(64, 64, ViewGraph.LIGHT_FORMAT);
    private static final Sampler AROUND = new Sampler(
            Sampler.Filter.LINEAR, Sampler.Filter.LINEAR, Sampler.Mips.LINEAR, Sampler.Wrap.REPEAT, Sampler.Wrap.CLAMP);

    private final Services services;
    private final Chores chores;
    private final Blanks blanks;
    private final long drawSetLayout;
    private final long drawLayout;
    private final Std140 block = new Std140();

    /** The last sky of each kind, which a view goes on showing until its graph for the next kind is ready. */
    private final Map<Kind, Sky> latest = new EnumMap<>(Kind.class);

    private boolean panoramaShown;
    private @Nullable GpuImage table;
    private final Vector3f tableSun = new Vector3f();
    private float tableHaze;
    private @Nullable GpuTexture panorama;
    private @Nullable Asset<TextureData> checkedPanorama;

    SkyPainter(Services services, Chores chores, Blanks blanks) {
        this.services = services;
        this.chores = chores;
        this.blanks = blanks;
        SharedSets sets = services.sets();
        drawSetLayout = services.pipelines()
                .setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        drawLayout = services.pipelines().layout(SharedSets.PUSH_BYTES, sets.view, drawSetLayout, sets.lighting);
    }

    Kind kind() {
        if (sky() instanceof Sky.Atmosphere) return Kind.ATMOSPHERE;
        return sky() instanceof Sky.Panorama ? Kind.PANORAMA : Kind.GRADIENT;
    }

    /** The panorama's texture, or null if there is none or it has not arrived. */
    @Nullable
    GpuTexture panorama() {
        return panorama;
    }

    /** Keeps the skies that views still show. */
    void keep(Frame frame) {
        panorama = null;
        if ((panoramaShown || kind() == Kind.PANORAMA) && sky(Kind.PANORAMA) instanceof Sky.Panorama photograph) {
            panorama = services.residency().texture(frame, photograph.image(), true);
            if (panorama != null) warnOfCube(photograph.image());
        }
        panoramaShown = false;
    }

    void prepare(Frame frame) {
        latest.put(kind(), sky());
        keep(frame);
        Vector3fc sun = services.scene().lights().skySun();
        if (sky() instanceof Sky.Atmosphere air
                && (table == null || !tableSun.equals(sun) || tableHaze != air.haze())) {
            tableSun.set(sun);
            tableHaze = air.haze();
            scatter(frame);
        }
    }

    /** Returns what draws the sky where the depth is still clear. Set 0 must be bound. */
    Consumer<PassContext> drawing(Kind kind, LightingInputs lighting, PipelineSpec.Targets targets, boolean capture) {
        List<String> defines = new ArrayList<>(lighting.defines());
        defines.add(kind.name());
        if (capture) defines.add("CAPTURE");
        long pipeline = services.pipelines()
                .get(PipelineSpec.fullScreen("sky.frag", defines, PipelineSpec.Depth.TEST, targets, drawLayout));
        return context -> {
            panoramaShown |= kind == Kind.PANORAMA;
            if (isClearColor()) return;
            Frame frame = context.frame();
            DrawCommands.bindPipeline(frame.commands, pipeline);
            DrawCommands.bindSet(
                    frame.commands, drawLayout, SharedSets.OWN, write(frame, drawSetLayout, kind, image(kind)));
            lighting.bind(context, drawLayout);
            vkCmdDraw(frame.commands, 3, 1, 0, 0);
        };
    }

    long cubePipeline(Kind kind) {
        return chores.pipeline("sky_cube.comp", List.of(kind.name()));
    }

    long scatterPipeline() {
        return chores.pipeline("atmosphere.comp", List.of());
    }

    /** Adds a pass that paints the largest mip of a cube. */
    void paint(Chores.Chore chore, GraphImage cube) {
        long pipeline = cubePipeline(kind());
        Pass<PassContext> pass = chore.pass("sky cube").writeMip(cube, 0, Access.COMPUTE_STORAGE_WRITE);
        if (table != null) pass.read(chore.use("atmosphere", table), Access.COMPUTE_SAMPLED);
        pass.records(context -> {
            Frame frame = context.frame();
            chores.dispatch(
                    frame, pipeline, write(frame, chores.setLayout, kind(), image(kind())), context.image(cube), 0, 6);
        });
    }

    private boolean isClearColor() {
        Fog fog = services.scene().environment().fog();
        boolean fogged = fog.density() > 0 && Float.isFinite(fog.thickness());
        return sky() instanceof Sky.Gradient gradient && gradient.isSolid() && !fogged;
    }

    private void scatter(Frame frame) {
        if (table == null) table = Chores.image(services, frame, "atmosphere", TABLE);
        GpuImage target = table;
        long pipeline = scatterPipeline();
        Chores.Chore chore = chores.begin();
        chore.pass("atmosphere")
                .write(chore.use("atmosphere", target), Access.COMPUTE_STORAGE_WRITE)
                .records(context -> chores.dispatch(
                        frame,
                        pipeline,
                        write(frame, chores.setLayout, Kind.ATMOSPHERE, blanks.image.view()),
                        target,
                        0,
                        1));
        chore.run(frame);
    }

    private void warnOfCube(Asset<TextureData> image) {
        if (image.equals(checkedPanorama)) return;
        checkedPanorama = image;
        TextureData data = services.scene().assets().get(image);
        if (data != null && data.shape().faces() > 1) {
            LOG.warn("{} is a cube map, but a sky must be one image of longitude and latitude", image);
        }
    }

    private long image(Kind kind) {
        if (kind == Kind.ATMOSPHERE && table != null) return table.view();
        return (panorama != null ? panorama : services.placeholders().forSlot(Material.Slot.EMISSIVE)).view();
    }

    private long write(Frame frame, long setLayout, Kind kind, long view) {
        Sky sky = sky(kind);
        Scene scene = services.scene();
        Sky.Gradient colors = sky instanceof Sky.Gradient gradient ? gradient : Sky.DAY;
        Sky.Atmosphere air = sky instanceof Sky.Atmosphere atmosphere ? atmosphere : null;
        Sky.Panorama photograph = sky instanceof Sky.Panorama shown ? shown : null;
        boolean sunless = sky instanceof Sky.Gradient && colors.isSolid();
        long set = frame.descriptors.allocate(setLayout);
        block.begin(frame, set, 6 * 4)
                .put(scene.lights().skySun(), 1, air == null ? 0 : air.haze())
                .put(scene.drawList().toSun(), 1, air == null ? 0 : air.clouds())
                .put(scene.drawList().sunlight(), sunless ? 0 : 1, photograph == null ? 0 : photograph.intensity())
                .put(colors.zenith(), photograph == null ? 0 : photograph.rotation())
                .put(colors.horizon(), (float) (scene.time().seconds() % View.TIME_PERIOD))
                .put(air == null ? colors.ground() : air.ground());
        frame.descriptors.setTexture(set, 1, view, services.samplers().get(air == null ? AROUND : Samplers.CLAMPED));
        return set;
    }

    private Sky sky(Kind kind) {
        return latest.getOrDefault(kind, sky());
    }

    private Sky sky() {
        return services.scene().environment().sky();
    }

    @Override
    public void close() {
        if (table != null) table.close();
    }
}

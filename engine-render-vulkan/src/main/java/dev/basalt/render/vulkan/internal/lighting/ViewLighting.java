package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Origin;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.geometry.Casters;
import dev.basalt.render.vulkan.internal.geometry.ViewGeometry;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The light of one view: its shadow maps, its clusters of lamps, and the uniform block of lighting_inputs.glsl. */
public final class ViewLighting implements Step<ViewLighting.Shape> {
    private static final int FLOATS = (15 + Probes.MAX * Probes.VECTORS) * 4;

    record Shape(ShadowAtlas atlas, SkyPainter.Kind sky, boolean lamps, boolean fog, int probes) {}

    final Lighting shared;

    private final Services services;
    private final View view;
    private final Lamps lamps = new Lamps();
    private final SunCascades cascades = new SunCascades();
    private final Vector4f background = new Vector4f();
    private final Std140 block = new Std140();
    private Shape shape = new Shape(new ShadowAtlas(0, 0, 1), SkyPainter.Kind.GRADIENT, false, false, 0);

    public ViewLighting(Lighting shared, View view) {
        this.shared = shared;
        this.services = shared.services;
        this.view = view;
    }

    @Override
    public void prepare(Frame frame) {
        Scene scene = services.scene();
        Color horizon = horizon();
        background.set(horizon.r(), horizon.g(), horizon.b(), 1);

        ShadowAtlas atlas = shape.atlas;
        view.shadowViewpoints.clear();
        if (atlas.cascades() > 0) {
            float distance = scene.settings().shadowDistance();
            cascades.fit(view.camera(), scene.drawList().toSun(), distance, atlas.cascades(), atlas.cascadeSize());
            for (int i = 0; i < atlas.cascades(); i++) view.shadowViewpoints.add(cascades.viewpoints[i]);
        }
        if (shape.lamps) lamps.prepare(frame, scene.lights(), view.camera(), atlas.tiles(), view.shadowViewpoints);
    }

    @Override
    public Shape wanted(ViewShape of) {
        return new Shape(
                ShadowAtlas.of(of, shared.metShadowedLamps),
                shared.sky.kind(),
                shared.metLamps && of.has(Feature.LOCAL_LIGHTS),
                shared.metFog,
                shared.probesIn(of));
    }

    @Override
    public void adopt(Shape next) {
        shape = next;
    }

    @Override
    public boolean shadesSlowly() {
        return shape.lamps;
    }

    /** What the colour is cleared to. */
    public Vector4fc background() {
        return background;
    }

    /** Draws the shadow maps, and gives the graph its {@link LightingInputs}. */
    public void declare(ViewGraph g, ViewGeometry geometry, UnaryOperator<Casters> moreCasters) {
        shared.requestPipelines(g.shape, shape.sky);
        ShadowAtlas atlas = shape.atlas;
        GraphImage shadows = atlas.maps() == 0 ? null : declareShadows(g, geometry, moreCasters, atlas);
        g.lighting(new LightingSet(this, defines(atlas), shadows, new GraphImage[0]));
    }

    /** Returns what draws the sky where the depth is still clear. Set 0 must be bound. */
    public Consumer<PassContext> sky(ViewGraph g, PipelineSpec.Targets targets) {
        return shared.sky.drawing(shape.sky, g.lighting(), targets, g.shape.capture());
    }

    /** The lamps in view, or null if shaders have no code for them. */
    @Nullable
    Lamps lamps() {
        return shape.lamps ? lamps : null;
    }

    void writeBlock(Frame frame, long set) {
        Scene scene = services.scene();
        Environment environment = scene.environment();
        Fog fog = environment.fog();
        ShadowAtlas atlas = shape.atlas;
        block.begin(frame, set, FLOATS)
                .put(scene.drawList().toSun(), 1, 0)
                .put(scene.drawList().sunlight(), 1, 0)
                .put(environment.ambient().above())
                .put(environment.ambient().below())
                .put(fog.color(), fog.skyLit() ? 1 : 0)
                .put(
                        fog.start(),
                        fog.density(),
                        (float) (fog.base()
                                - scene.world().resource(Origin.class).y()),
                        1 / fog.thickness())
                .put(horizon())
                .put(cascades.right, 1, Maths.tan(environment.sunRadius()))
                .put(cascades.up, 1, cascades.reach);
        for (Vector4f sphere : cascades.spheres) block.put(sphere);
        block.put(atlas.cascadeSize(), atlas.tileSize(), atlas.tilesTop(), cascades.distance)
                .put(lamps.clusters.sliceStart, lamps.clusters.sliceScale, lamps.shadowed, shared.probes.gather());
        shared.probes.write(block);
    }

    private GraphImage declareShadows(
            ViewGraph g, ViewGeometry geometry, UnaryOperator<Casters> moreCasters, ShadowAtlas atlas) {
        Casters casters =
                moreCasters.apply(geometry.casters(g, atlas.maps(), MeshPass.shadows(ViewGraph.DEPTH_FORMAT)));
        GraphImage image = g.graph.image("shadow maps", atlas.spec());
        Pass<PassContext> pass = g.pass("shadows").target(image, Load.clearDepth(0));
        casters.usedBy(pass);
        pass.records(context -> {
            boolean sunless = services.scene().drawList().sunlight().lengthSquared() == 0;
            for (int map = sunless ? atlas.cascades() : 0; map < view.shadowViewpoints.size(); map++) {
                atlas.select(context.commands(), map);
                view.bindFrom(context.frame(), view.shadowViewpoints.get(map));
                casters.draw(context, map);
            }
        });
        return image;
    }

    private List<String> defines(ShadowAtlas atlas) {
        ViewShape of = view.shape();
        boolean imageBased = of.has(Feature.IMAGE_BASED_LIGHT);
        List<String> defines = new ArrayList<>();
        if (shape.fog) defines.add("FOG");
        if (shape.lamps) defines.add("LOCAL_LIGHTS");
        if (atlas.cascades() > 0) defines.add("SUN_SHADOWS " + atlas.cascades());
        if (atlas.tiles() > 0) defines.add("LOCAL_SHADOWS");
        if (atlas.maps() > 0 && of.has(Feature.SOFT_SHADOWS)) defines.add("SOFT_SHADOWS");
        if (atlas.cascades() > 0 && of.temporal()) defines.add("TEMPORAL");
        if (imageBased) defines.add("ALBEDO_TABLE");
        if (imageBased && shape.sky != SkyPainter.Kind.GRADIENT) defines.add("SKY_MAP");
        if (shape.probes > 0) defines.add("PROBES " + shape.probes);
        return List.copyOf(defines);
    }

    private Color horizon() {
        Environment environment = services.scene().environment();
        return environment.sky() instanceof Sky.Gradient gradient
                ? gradient.horizon()
                : environment.ambient().above();
    }
}

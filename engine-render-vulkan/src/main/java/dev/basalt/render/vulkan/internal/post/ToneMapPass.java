package dev.basalt.render.vulkan.internal.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.AutoExposure;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Exposes and grades the scene's linear light, and fits it to the display. Its shader holds only what is switched on. */
final class ToneMapPass {
    private static final Logger LOG = LoggerFactory.getLogger(ToneMapPass.class);
    private static final Sampler TABLE_SAMPLER = new Sampler(
            Sampler.Filter.LINEAR, Sampler.Filter.LINEAR, Sampler.Mips.NONE, Sampler.Wrap.CLAMP, Sampler.Wrap.CLAMP);

    /** The settings that decide which passes and which variant there are. */
    record Shape(ToneMapping curve, boolean exposed, boolean metered, boolean graded, boolean table) {
        static final Shape NOTHING = new Shape(ToneMapping.NONE, false, false, false, false);
    }

    /** Of the present graph. */
    Shape shape = Shape.NOTHING;

    private final View view;
    private final Services services;
    private final Supplier<PostProcessing> look;
    private @Nullable GpuTexture table;
    private @Nullable Asset<TextureData> refusedTable;

    ToneMapPass(View view, Supplier<PostProcessing> look) {
        this.view = view;
        this.services = view.services();
        this.look = look;
    }

    Shape wanted() {
        GraphicsSettings settings = services.scene().settings();
        ColorGrading grading = look.get().grading();
        return new Shape(
                services.scene().canvas().isOn() ? settings.toneMappingOr(ToneMapping.NONE) : settings.toneMapping(),
                settings.exposure() != 1,
                !look.get().autoExposure().equals(AutoExposure.OFF),
                !grading.equals(ColorGrading.NONE),
                grading.table() != null);
    }

    void prepare(Frame frame) {
        table = null;
        Asset<TextureData> asset = look.get().grading().table();
        TextureData data = asset == null ? null : services.scene().assets().get(asset);
        if (asset == null || data == null) return;
        if (data.height() > 1 && data.width() == data.height() * data.height()) {
            table = services.residency().texture(frame, asset, false);
        } else if (!asset.equals(refusedTable)) {
            refusedTable = asset;
            LOG.warn(
                    "The colour table {} is left out: it is {}x{}, but must be a strip of squares, such as 1024x32",
                    asset,
                    data.width(),
                    data.height());
        }
    }

    /** Returns one texel with the factor that metering chose, or null if there is no metering. */
    @Nullable
    GraphImage declareMetering(ViewGraph g, GraphImage light) {
        if (!shape.metered) return null;
        FrameGraph.History exposure = g.graph.history("exposure", ImageSpec.of(1, 1, VK_FORMAT_R32_SFLOAT));
        new ScreenPass(view, g, "meter exposure", "post/exposure.comp")
                .uniforms(1, block -> {
                    AutoExposure range = look.get().autoExposure();
                    block.put(range.min(), range.max(), range.seconds(), 0);
                })
                .sample(light)
                .sample(exposure.previous())
                .store(exposure.current())
                .dispatch(1, 1);
        return exposure.current();
    }

    void declare(
            ViewGraph g,
            GraphImage light,
            @Nullable GraphImage bloom,
            @Nullable GraphImage metered,
            GraphImage target) {

        ScreenPass pass = new ScreenPass(view, g, "tone mapping", "post/tonemap.frag")
                .define(shape.curve.name(), true)
                .define("SHARPEN", g.shape.temporal())
                .define("BLOOM", bloom != null)
                .define("METERED", metered != null)
                .define("GRADED", shape.graded)
                .define("TABLE", shape.table)
                .define("DITHER", shape.curve != ToneMapping.NONE && g.shape.pick(0, 1, 1) == 1)
                .uniforms(4, this::write)
                .sample(light);
        if (bloom == null) pass.sample(null);
        else pass.sampleMip(bloom, 0);
        pass.sample(metered)
                .sample(
                        () -> table == null ? services.placeholders().forSlot(Material.Slot.BASE_COLOR) : table,
                        TABLE_SAMPLER)
                .target(target)
                .draw();
    }

    private void write(Std140 block) {
        PostProcessing post = look.get();
        ColorGrading grading = post.grading();
        block.put(services.scene().settings().exposure(), post.bloom(), post.sharpness(), grading.vignette());
        // White balance trades red against blue, and both against green, and keeps white's luminance.
        float red = (float) Math.pow(2, 0.6 * grading.temperature());
        float green = (float) Math.pow(2, -0.4 * grading.tint());
        float blue = 1 / red;
        float scale = 1 / (0.2126f * red + 0.7152f * green + 0.0722f * blue);
        put(block, grading.shadows(), red * scale, green * scale, blue * scale, grading.contrast());
        put(block, grading.midtones(), red * scale, green * scale, blue * scale, grading.saturation());
        put(block, grading.highlights(), red * scale, green * scale, blue * scale, table == null ? 0 : 1);
    }

    private static void put(Std140 block, Color gain, float red, float green, float blue, float w) {
        block.put(gain.r() * red, gain.g() * green, gain.b() * blue, w);
    }
}

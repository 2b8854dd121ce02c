package dev.basalt.editor.internal.gui;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.TextureData;
import dev.basalt.editor.internal.Workspace;
import imgui.ImFont;
import imgui.ImFontAtlas;
import imgui.ImFontConfig;
import imgui.ImGui;
import imgui.flag.ImGuiFreeTypeBuilderFlags;
import imgui.type.ImInt;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Rasterises the editor's fonts for the display's scale, into a texture asset. */
final class Fonts {
    private static final String FOLDER = "/net/sf/jasperreports/fonts/dejavu/";
    /** The height of a line, in pixels at a scale of 1. */
    private static final float SIZE = 15;

    /** First and last characters of: Latin, Greek, Cyrillic, punctuation, arrows and signs, shapes, and ticks. */
    private static final String RANGES =
            " \u017f\u0370\u04ff\u2010\u203a\u20ac\u20ac\u2190\u2265\u25a0\u25cf\u26a0\u26a0\u2713\u2718\ufffd\ufffd\0\0";

    /** Where {@code GlyphRanges} lies in Dear ImGui 1.88's {@code ImFontConfig}. */
    private static final int RANGES_OFFSET = 56;

    /** The overlay blends in linear light, where light text on a dark ground would otherwise look swollen. */
    private static final double THINNING = 1.5;

    private final Workspace workspace;
    private @Nullable Asset<TextureData> atlas;
    private float builtScale;
    private float builtDensity;
    private int builds;

    Fonts(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Builds the fonts unless they fit already, and returns whether it did. */
    boolean fit(float scale, float density) {
        if (scale == builtScale && density == builtDensity) return false;
        builtScale = scale;
        builtDensity = density;
        ImFontAtlas fonts = ImGui.getIO().getFonts();
        fonts.clear();
        fonts.setFreeTypeRenderer(true);
        ByteBuffer ranges = MemoryUtil.memUTF16(RANGES);
        try {
            add(fonts, "DejaVuSans.ttf", Math.round(SIZE * scale), ranges);
            workspace.useFonts(
                    add(fonts, "DejaVuSans-Bold.ttf", Math.round(SIZE * scale), ranges),
                    add(fonts, "DejaVuSansMono.ttf", Math.round((SIZE - 1) * scale), ranges));
            fonts.build();
            publish(fonts);
        } finally {
            MemoryUtil.memFree(ranges);
        }
        ImGui.getIO().setFontGlobalScale(1 / density);
        return true;
    }

    private static ImFont add(ImFontAtlas fonts, String file, int pixels, ByteBuffer ranges) {
        ImFontConfig config = new ImFontConfig();
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(FOLDER + file), file)) {
            // So ImGui copies the bytes.
            config.setFontDataOwnedByAtlas(false);
            config.setFontBuilderFlags(ImGuiFreeTypeBuilderFlags.LightHinting);
            config.setPixelSnapH(true);
            // The binding's own setter keeps a pointer into a Java array, which the collector may move before the
            // build.
            MemoryUtil.memPutAddress(config.ptr + RANGES_OFFSET, MemoryUtil.memAddress(ranges));
            return fonts.addFontFromMemoryTTF(in.readAllBytes(), (float) pixels, config);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            config.destroy();
        }
    }

    private void publish(ImFontAtlas fonts) {
        ImInt width = new ImInt();
        ImInt height = new ImInt();
        ByteBuffer coverage = fonts.getTexDataAsAlpha8(width, height);
        byte[] curve = new byte[256];
        for (int i = 0; i < curve.length; i++) curve[i] = (byte) Math.round(255 * Math.pow(i / 255.0, THINNING));
        byte[] texels = new byte[4 * width.get() * height.get()];
        Arrays.fill(texels, (byte) 0xff);
        for (int i = 0; i < texels.length / 4; i++) texels[4 * i + 3] = curve[coverage.get(i) & 0xff];
        AssetManager assets = workspace.world().resource(AssetManager.class);
        if (atlas != null) assets.remove(atlas);
        atlas = assets.add("basalt/editor font " + ++builds, TextureData.rgba8(width.get(), height.get(), texels));
        fonts.setTexID(workspace.textureId(atlas));
    }
}

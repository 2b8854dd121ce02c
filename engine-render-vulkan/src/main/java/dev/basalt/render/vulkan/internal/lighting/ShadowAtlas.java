package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.basalt.graphics.Feature;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/**
 * Where a view's shadow maps lie in their one image: the sun's cascades two abreast, and under them the lamps' tiles
 * eight abreast. Maps are numbered in that order.
 *
 * @param cascades 0, 2 or 4
 * @param tiles a multiple of 8
 */
record ShadowAtlas(int cascades, int tiles, int cascadeSize) {
    private static final int TILES_ABREAST = 8;

    static ShadowAtlas of(ViewShape shape, boolean shadowedLamps) {
        boolean lamps = shadowedLamps && shape.has(Feature.LOCAL_LIGHTS) && shape.has(Feature.LOCAL_SHADOWS);
        // A small picture gains nothing from texels that are finer than its pixels.
        int rows = shape.temporal() ? shape.height() : shape.renderHeight();
        int fitting = Integer.highestOneBit(Math.max(shape.capture() ? 1024 : 512, 4 * rows - 1));
        return new ShadowAtlas(
                shape.has(Feature.SUN_SHADOWS) ? shape.pick(2, 4, 4) : 0,
                lamps ? shape.pick(8, 16, 32) : 0,
                Math.min(fitting, shape.pick(1024, 1024, 2048)));
    }

    int maps() {
        return cascades + tiles;
    }

    int tileSize() {
        return 2 * cascadeSize / TILES_ABREAST;
    }

    int tilesTop() {
        return cascades / 2 * cascadeSize;
    }

    ImageSpec spec() {
        return ImageSpec.of(2 * cascadeSize, tilesTop() + tiles / TILES_ABREAST * tileSize(), ViewGraph.DEPTH_FORMAT);
    }

    /** Confines drawing to one map. */
    void select(VkCommandBuffer commands, int map) {
        int tile = map - cascades;
        int size = tile < 0 ? cascadeSize : tileSize();
        int x = (tile < 0 ? map % 2 : tile % TILES_ABREAST) * size;
        int y = tile < 0 ? map / 2 * size : tilesTop() + tile / TILES_ABREAST * size;
        try (MemoryStack stack = stackPush()) {
            vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack)
                            .x(x)
                            .y(y)
                            .width(size)
                            .height(size)
                            .maxDepth(1));
            VkRect2D.Buffer area = VkRect2D.calloc(1, stack);
            area.offset().set(x, y);
            area.extent().set(size, size);
            vkCmdSetScissor(commands, 0, area);
        }
    }
}

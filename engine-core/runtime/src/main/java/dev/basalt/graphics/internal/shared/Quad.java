package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import org.jspecify.annotations.Nullable;

/** One textured parallelogram in the world. Fill it, give it to {@link Quads#add}, and use it again. */
public final class Quad {
    /** Colours in sRGB with straight alpha. */
    public @Nullable Asset<TextureData> texture;

    /** Laid out like the texture: a normal map with green up, and in alpha the share that glows. */
    public @Nullable Asset<TextureData> normals;

    /** Whether texels are blended, instead of shown as blocks. Nothing outside the rectangle is used at full size. */
    public boolean smooth;

    /** The part of the texture, in texels from its top left. */
    public int texelX, texelY, texelWidth, texelHeight;

    /** Where that part's top left corner is. */
    public float x, y, z;

    /** From there to its top right corner. */
    public float acrossX, acrossY, acrossZ;

    /** From there to its bottom left corner. */
    public float downX, downY, downZ;

    /** Multiplies the texture, in linear light. */
    public float red = 1, green = 1, blue = 1, alpha = 1;

    /** Whether it takes light and fog. If not, the six fields that follow have no effect. */
    public boolean lit;

    /** Multiplies the light that it takes. */
    public float brightness = 1;

    /** The share of its colour that it shows with no light. */
    public float glow;

    /** The share of the light from behind that comes through, from 0 to 1. */
    public float translucency;

    /** The share of the light that its shadow takes away, from 0 to 1. */
    public float shadowDarkness;

    /** How far its shadow's edge is blurred, in texels, up to 15. */
    public float shadowSoftness;

    /** Whether shadows fall on it. */
    public boolean receivesShadows = true;

    /** Quads are drawn by rising layer, which is clamped to a short. */
    public int layer;

    /** Within a layer they are drawn by falling depth: a position's dot product with the camera's direction. */
    public float depth;

    /** At one depth they are drawn by rising order, which is clamped to a short. */
    public int order;

    /** Then they are drawn by the entity's index, and last in the order in which they were added. */
    public long entity;

    /** Makes an unlit white one with no size. */
    public Quad() {}
}

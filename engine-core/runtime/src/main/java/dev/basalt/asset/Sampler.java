package dev.basalt.asset;

/** How a texture is filtered when it is magnified, when it is minified and between mips, and how it wraps. */
public record Sampler(Filter magnify, Filter minify, Mips mips, Wrap wrapU, Wrap wrapV) {
    /** Trilinear and repeating. */
    public static final Sampler SMOOTH =
            new Sampler(Filter.LINEAR, Filter.LINEAR, Mips.LINEAR, Wrap.REPEAT, Wrap.REPEAT);

    /** Crisp texels with no mips, for pixel art. */
    public static final Sampler PIXELATED =
            new Sampler(Filter.NEAREST, Filter.NEAREST, Mips.NONE, Wrap.REPEAT, Wrap.REPEAT);

    /** Takes the nearest texel, or blends four. */
    public enum Filter {
        NEAREST,
        LINEAR
    }

    /** Uses only the largest level, the nearest one, or a blend of two. */
    public enum Mips {
        NONE,
        NEAREST,
        LINEAR
    }

    /** What lies outside the coordinates 0 to 1. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    /** Returns this sampler with another wrap in both directions. */
    public Sampler wrap(Wrap wrap) {
        return new Sampler(magnify, minify, mips, wrap, wrap);
    }
}

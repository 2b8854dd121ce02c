package dev.basalt.procedural;

import dev.basalt.procedural.internal.Cellular;
import dev.basalt.procedural.internal.Fractal;
import dev.basalt.procedural.internal.Lattice;
import dev.basalt.procedural.internal.Perlin;
import dev.basalt.procedural.internal.Simplex;
import dev.basalt.procedural.internal.Stretched;
import dev.basalt.procedural.internal.Tiling;
import dev.basalt.procedural.internal.Warped;

/**
 * A random field with values from -1 to 1, whose features are about one unit across. Unless it is {@linkplain #tiling made to}, it does
 * not repeat. It is as fine far from the origin as near it, and is safe on any thread.
 *
 * <pre>{@code
 * Noise hills = Noise.simplex(seed).fractal(5).sized(400);
 * float height = 30 * hills.at(x, z);
 * }</pre>
 */
public interface Noise {
    /** Returns the value at a point of a plane. */
    float at(double x, double y);

    /** Returns the value at a point of space. The plane is a field of its own, and no slice of this. */
    float at(double x, double y, double z);

    /** Returns Perlin noise: smooth, and 0 at whole coordinates. */
    static Noise perlin(long seed) {
        return new Perlin(Lattice.mix(seed));
    }

    /** Returns simplex noise: smooth, and with less grain along the axes than Perlin's. */
    static Noise simplex(long seed) {
        return new Simplex(Lattice.mix(seed));
    }

    /** Returns cellular noise: -1 at scattered points, and rising by 2 for each unit from the nearest. */
    static Noise cellular(long seed) {
        return new Cellular(Lattice.mix(seed), Cellular.Measure.DISTANCE);
    }

    /** Returns -1 on the borders between the cells of {@link #cellular}, and more inside them, as for cracks. */
    static Noise cellEdges(long seed) {
        return new Cellular(Lattice.mix(seed), Cellular.Measure.EDGE);
    }

    /** Returns one random value throughout each cell of {@link #cellular}, as for regions. */
    static Noise cellValues(long seed) {
        return new Cellular(Lattice.mix(seed), Cellular.Measure.VALUE);
    }

    /**
     * Returns smooth noise that repeats after one unit along X and Y, for textures that tile. It has so many features
     * across and down that square, and each octave after the first is twice as fine and about half as strong. {@link
     * #fractal} and {@link #ridged} would lose the repetition.
     */
    static Noise tiling(long seed, int across, int down, int octaves) {
        return new Tiling(Lattice.mix(seed), across, down, octaves);
    }

    /** Returns this noise with features this many times as large. */
    default Noise sized(double size) {
        return new Stretched(this, size);
    }

    /** Returns a sum of copies, each twice as fine and half as strong as the last. */
    default Noise fractal(int octaves) {
        return fractal(octaves, 2, 0.5f);
    }

    /** Returns a sum of copies, each {@code lacunarity} times as fine and {@code gain} times as strong as the last. */
    default Noise fractal(int octaves, float lacunarity, float gain) {
        return new Fractal(this, octaves, lacunarity, gain, false);
    }

    /** Returns a fractal with sharp crests and smooth valleys, as for mountains. */
    default Noise ridged(int octaves) {
        return new Fractal(this, octaves, 2, 0.5f, true);
    }

    /** Returns this noise with its coordinates moved by another, by up to a distance along each axis. */
    default Noise warped(Noise by, double distance) {
        return new Warped(this, by, distance);
    }
}

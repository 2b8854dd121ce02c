package dev.basalt.procedural.internal;

/** Random bits for each point of an endless grid. */
public final class Lattice {
    private Lattice() {}

    public static long hash(long seed, long x, long y, long z) {
        return mix(seed + x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL + z * 0x165667B19E3779F9L);
    }

    /** Makes every bit of the result depend on every bit of the input. */
    public static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }

    /** Returns one of the three numbers from 0 to 1 that a hash holds. */
    public static float unit(long hash, int which) {
        return ((hash >>> (21 * which)) & 0x1FFFFF) * 0x1p-21f;
    }

    public static long floor(double value) {
        return (long) Math.floor(value);
    }
}

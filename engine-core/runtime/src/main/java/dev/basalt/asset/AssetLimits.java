package dev.basalt.asset;

import dev.basalt.app.BasaltException;

/**
 * What a file may ask for. Loaders check these before they allocate. A game that loads its players' files can lower
 * them with {@link AssetManager#limits}.
 *
 * @param fileBytes the size of one file
 * @param decodedBytes all the data decoded from one file
 * @param texels the texels in a texture's largest level, over all its layers, faces and slices
 * @param objects the number of nodes, meshes, materials or instances in a file, or of entities in one spawned model
 * @param depth how deeply nodes may nest
 */
public record AssetLimits(long fileBytes, long decodedBytes, long texels, int objects, int depth) {
    /** The longest side of a texture. */
    public static final int MAX_TEXTURE_SIDE = 32_768;

    /** The longest array that a JVM is sure to allocate, and so the most that a file or a mip level can hold. */
    public static final int MAX_ARRAY_BYTES = Integer.MAX_VALUE - 8;

    /** Limits far above those of real assets. */
    public static final AssetLimits DEFAULT =
            new AssetLimits(2_000_000_000L, 8L << 30, 16_384L * 16_384, 2_000_000, 1024);

    /** Checks that a file of the largest size fits in an array. */
    public AssetLimits {
        if (fileBytes > MAX_ARRAY_BYTES) throw new IllegalArgumentException("a file must be smaller than 2 GiB");
    }

    /** Refuses a count above a limit with a message such as "has 12 nodes, and the limit is 10". */
    public static void check(long count, long limit, String what) {
        if (count < 0 || count > limit) {
            throw new BasaltException(
                    "has " + Long.toUnsignedString(count) + " " + what + ", and the limit is " + limit);
        }
    }
}

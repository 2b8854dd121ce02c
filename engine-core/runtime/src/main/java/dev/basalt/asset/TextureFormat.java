package dev.basalt.asset;

/**
 * How a texture's texels are stored. A format says nothing of colour space: the same bytes are read as sRGB or as
 * linear data according to their use (see {@link Material.Slot#srgb}). Values of more than a byte are little-endian.
 */
public enum TextureFormat {
    RGBA8(1, 4, 37, 43),
    /** Sixteen-bit unsigned normalized channels, as in a 16-bit PNG. */
    RGBA16(1, 8, 91, 91),
    RGBA16F(1, 8, 97, 97),
    RGBA32F(1, 16, 109, 109),
    BC1_RGB(4, 8, 131, 132),
    BC1_RGBA(4, 8, 133, 134),
    BC2(4, 16, 135, 136),
    BC3(4, 16, 137, 138),
    BC4(4, 8, 139, 139),
    BC5(4, 16, 141, 141),
    BC6H(4, 16, 143, 143),
    BC6H_SIGNED(4, 16, 144, 144),
    BC7(4, 16, 145, 146),
    ETC2_RGBA(4, 16, 151, 152),
    ASTC_4X4(4, 16, 157, 158);

    private final int blockSize;
    private final int blockBytes;
    private final int vkLinear;
    private final int vkSrgb;

    TextureFormat(int blockSize, int blockBytes, int vkLinear, int vkSrgb) {
        this.blockSize = blockSize;
        this.blockBytes = blockBytes;
        this.vkLinear = vkLinear;
        this.vkSrgb = vkSrgb;
    }

    /** Returns the width and height of a block in texels, which is 1 unless the format is compressed. */
    public int blockSize() {
        return blockSize;
    }

    /** Returns the bytes in one block. */
    public int blockBytes() {
        return blockBytes;
    }

    /** Returns whether texels are stored in compressed blocks. */
    public boolean compressed() {
        return blockSize > 1;
    }

    /** Returns the {@code VkFormat} number, which KTX2 uses too. A format with no sRGB form gives its linear one. */
    public int vkFormat(boolean srgb) {
        return srgb ? vkSrgb : vkLinear;
    }

    /** Returns the bytes in one tightly packed image of this size. */
    public long byteSize(int width, int height) {
        return ((width + blockSize - 1L) / blockSize) * ((height + blockSize - 1L) / blockSize) * blockBytes;
    }
}

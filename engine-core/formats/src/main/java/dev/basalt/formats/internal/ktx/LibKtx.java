package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureData.Shape;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** The two jobs that libktx does for us: transcoding Basis Universal and decoding ASTC. */
final class LibKtx {
    private static final int FIRST_ASTC = 157;

    /** The block sizes of the ASTC formats in Vulkan's order, a hexadecimal digit for the width and the height. */
    private static final int[] ASTC_BLOCKS = {
        0x44, 0x54, 0x55, 0x65, 0x66, 0x85, 0x86, 0x88, 0xa5, 0xa6, 0xa8, 0xaa, 0xca, 0xcc
    };

    /** The transcoder fills its global tables at its first use, with no lock of its own. */
    private static final Object TRANSCODER_LOCK = new Object();

    private LibKtx() {}

    static TextureData transcode(LoadContext context, Ktx2File file, Set<TextureFormat> usable) {
        TextureFormat format = choose(file, usable);
        reserve(context, file, format);
        int target = switch (format) {
            case BC1_RGB -> KTX.KTX_TTF_BC1_RGB;
            case BC3 -> KTX.KTX_TTF_BC3_RGBA;
            case BC7 -> KTX.KTX_TTF_BC7_RGBA;
            case ETC2_RGBA -> KTX.KTX_TTF_ETC2_RGBA;
            case ASTC_4X4 -> KTX.KTX_TTF_ASTC_LDR_4x4_RGBA;
            default -> KTX.KTX_TTF_RGBA32;
        };
        try (NativeBytes container = BasisContainer.write(context, file);
                MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer pointer = stack.callocPointer(1);
            check(KTX.ktxTexture2_CreateFromMemory(
                    container.buffer(), KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT, pointer));
            ktxTexture2 texture = ktxTexture2.create(pointer.get(0));
            try {
                synchronized (TRANSCODER_LOCK) {
                    check(KTX.ktxTexture2_TranscodeBasis(texture, target, 0));
                }
                return TextureData.of(format, file.shape, levels(texture, file, format));
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        }
    }

    /** Best quality first, as Khronos' guide to the format has it. */
    private static TextureFormat choose(Ktx2File file, Set<TextureFormat> usable) {
        TextureFormat old = BasisContainer.hasAlpha(file) ? TextureFormat.BC3 : TextureFormat.BC1_RGB;
        List<TextureFormat> preferred = file.colorModel == Ktx2File.MODEL_UASTC
                ? List.of(TextureFormat.ASTC_4X4, TextureFormat.BC7, TextureFormat.ETC2_RGBA, old)
                : List.of(TextureFormat.ETC2_RGBA, TextureFormat.BC7, old, TextureFormat.ASTC_4X4);
        return preferred.stream().filter(usable::contains).findFirst().orElse(TextureFormat.RGBA8);
    }

    static boolean isAstc(int vkFormat) {
        return vkFormat >= FIRST_ASTC && vkFormat < FIRST_ASTC + ASTC_BLOCKS.length * 2;
    }

    static TextureData decodeAstc(LoadContext context, Ktx2File file) {
        int block = ASTC_BLOCKS[(file.vkFormat - FIRST_ASTC) / 2];
        List<ByteBuffer> stored = file.levels(block >> 4, block & 15, 16);
        reserve(context, file, TextureFormat.RGBA8);
        var levels = new ArrayList<ByteBuffer>();
        for (ByteBuffer level : stored) {
            Shape shape = file.shape.level(levels.size());
            ByteBuffer texels = Bytes.allocate((int) shape.byteSize(TextureFormat.RGBA8));
            int imageBytes = level.limit() / Ktx2File.images(shape);
            for (int at = 0; at < level.limit(); at += imageBytes) {
                decodeAstcImage(file.vkFormat, shape, level.slice(at, imageBytes), texels);
            }
            levels.add(texels.flip());
        }
        return TextureData.of(TextureFormat.RGBA8, file.shape, levels);
    }

    private static void decodeAstcImage(int vkFormat, Shape shape, ByteBuffer blocks, ByteBuffer out) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(vkFormat)
                    .baseWidth(shape.width())
                    .baseHeight(shape.height())
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer pointer = stack.callocPointer(1);
            check(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, pointer));
            ktxTexture2 texture = ktxTexture2.create(pointer.get(0));
            try {
                data(texture).put(blocks);
                check(KTX.ktxTexture2_DecodeAstc(texture));
                out.put(Bytes.slice(
                        data(texture),
                        0,
                        TextureFormat.RGBA8.byteSize(shape.width(), shape.height()),
                        "the decoded image"));
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        }
    }

    /** The library holds all levels in one block. */
    private static void reserve(LoadContext context, Ktx2File file, TextureFormat format) {
        long total = 0;
        for (int level = 0; level < file.levelCount; level++) {
            total += file.shape.level(level).byteSize(format);
        }
        Bytes.reserve(context, total);
    }

    private static List<ByteBuffer> levels(ktxTexture2 texture, Ktx2File file, TextureFormat format) {
        var levels = new ArrayList<ByteBuffer>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer offset = stack.callocPointer(1);
            for (int level = 0; level < file.levelCount; level++) {
                check(KTX.ktxTexture2_GetImageOffset(texture, level, 0, 0, offset));
                levels.add(Bytes.slice(
                        data(texture), offset.get(0), file.shape.level(level).byteSize(format), "a transcoded level"));
            }
        }
        return levels;
    }

    private static ByteBuffer data(ktxTexture2 texture) {
        ByteBuffer data = KTX.ktxTexture_GetData(ktxTexture.create(texture.address()));
        if (data == null) throw new BasaltException("holds no image data");
        return data;
    }

    private static void check(int result) {
        if (result != KTX.KTX_SUCCESS) {
            throw new BasaltException("has damaged compressed data: " + KTX.ktxErrorString(result));
        }
    }
}

package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Makes files for tests and seeds for the fuzzers, with other people's encoders where there are any. */
final class Samples {
    static final int VK_RGBA8 = 37;
    static final String PNG_SIGNATURE = "\u0089PNG\r\n\u001a\n";

    private Samples() {}

    static byte[] image(String format, int type, int width, int height, IntBinaryOperator argb) {
        var image = new BufferedImage(width, height, type);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        var out = new ByteArrayOutputStream();
        try {
            assertThat(ImageIO.write(image, format, out)).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] png(int rgb) {
        return image("png", BufferedImage.TYPE_INT_RGB, 2, 2, (x, y) -> rgb);
    }

    static byte[] jpeg() {
        return image("jpeg", BufferedImage.TYPE_INT_RGB, 32, 16, (x, y) -> x * 8 << 16 | y * 16 << 8 | 0x80);
    }

    /** A grey PNG from its filtered rows. */
    static byte[] greyPng(int width, int height, int depth, byte[] rows) {
        var header = new Out()
                .u32(Integer.reverseBytes(width), Integer.reverseBytes(height))
                .u8(depth, 0, 0, 0, 0);
        return new Out()
                .text(PNG_SIGNATURE)
                .raw(chunk("IHDR", header.bytes()))
                .raw(chunk("IDAT", zlib(rows)))
                .raw(chunk("IEND", new byte[0]))
                .bytes();
    }

    private static byte[] chunk(String type, byte[] data) {
        byte[] body = new Out().text(type).raw(data).bytes();
        var crc = new CRC32();
        crc.update(body);
        return new Out()
                .u32(Integer.reverseBytes(data.length))
                .raw(body)
                .u32(Integer.reverseBytes((int) crc.getValue()))
                .bytes();
    }

    static byte[] zlib(byte[] data) {
        var out = new ByteArrayOutputStream();
        try (var deflater = new DeflaterOutputStream(out)) {
            deflater.write(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static Out hdr(String resolution) {
        return new Out().text("#?RADIANCE\nEXPOSURE=2\nFORMAT=32-bit_rle_rgbe\n\n" + resolution + "\n");
    }

    /** A KTX2 file of one plain level, with metadata written as keys and values that each end in a NUL. */
    static byte[] ktx2(int vkFormat, int width, int height, Out level, String... metadata) {
        var pairs = new Out();
        for (String pair : metadata) pairs.u32(pair.length()).text(pair).align(0);
        return new Out()
                .text("\u00abKTX 20\u00bb\r\n\u001a\n")
                .u32(vkFormat, 1, width, height, 0, 0, 1, 1, 0)
                .u32(104, 28, 132, pairs.size())
                .u64(0, 0, 132 + pairs.size(), level.size(), level.size())
                .raw(new byte[28])
                .raw(pairs.bytes())
                .raw(level.bytes())
                .bytes();
    }

    /** A smooth picture that differs between images and levels, so that compression keeps it and a mix-up shows. */
    static int gradient(int level, int image, int x, int y, int channel) {
        return switch (channel) {
            case 0 -> 20 + x * 3 + y;
            case 1 -> 15 + image * 18;
            case 2 -> 220 - level * 50;
            default -> 250 - y * 3;
        };
    }

    /** Has libktx write {@link #gradient} as a square texture, after an encoding step. */
    static byte[] libKtx(int side, int depth, int layers, int faces, int levels, ToIntFunction<ktxTexture2> encode) {
        var info = ktxTextureCreateInfo
                .create()
                .vkFormat(VK_RGBA8)
                .baseWidth(side)
                .baseHeight(side)
                .baseDepth(depth)
                .numDimensions(depth > 1 ? 3 : 2)
                .numLevels(levels)
                .numLayers(layers)
                .numFaces(faces)
                .isArray(layers > 1);
        PointerBuffer pointer = BufferUtils.createPointerBuffer(1);
        assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, pointer))
                .isZero();
        ktxTexture2 texture = ktxTexture2.create(pointer.get(0));
        for (int level = 0; level < levels; level++) {
            int size = Math.max(1, side >> level);
            int perLayer = faces * Math.max(1, depth >> level);
            for (int image = 0; image < layers * perLayer; image++) {
                ByteBuffer texels = BufferUtils.createByteBuffer(size * size * 4);
                for (int i = 0; i < texels.limit(); i++) {
                    texels.put(i, (byte) gradient(level, image, i / 4 % size, i / 4 / size, i % 4));
                }
                assertThat(KTX.ktxTexture_SetImageFromMemory(
                                ktxTexture.create(texture.address()),
                                level,
                                image / perLayer,
                                image % perLayer,
                                texels))
                        .isZero();
            }
        }
        assertThat(encode.applyAsInt(texture)).isZero();
        PointerBuffer size = BufferUtils.createPointerBuffer(1);
        assertThat(KTX.ktxTexture2_WriteToMemory(texture, pointer, size)).isZero();
        KTX.ktxTexture2_Destroy(texture);
        return new Out()
                .raw(MemoryUtil.memByteBuffer(pointer.get(0), (int) size.get(0)))
                .bytes();
    }

    static int etc1s(ktxTexture2 texture) {
        return KTX.ktxTexture2_CompressBasis(texture, 255);
    }

    static int uastc(ktxTexture2 texture) {
        var parameters = ktxBasisParams
                .create()
                .structSize(ktxBasisParams.SIZEOF)
                .codec(KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4)
                .threadCount(1);
        int result = KTX.ktxTexture2_CompressBasisEx(texture, parameters);
        return result != 0 ? result : KTX.ktxTexture2_DeflateZstd(texture, 3);
    }

    /**
     * A Draco 2.2 stream in its simplest, sequential form: a unit square whose attribute 0 is float positions, and whose
     * attribute 1 is byte colours that say they have this many components.
     */
    static Out dracoSquare(int colorComponents) {
        return new Out()
                .text("DRACO")
                .u8(2, 2, 1, 0)
                .u16(0)
                .u8(2, 4, 1)
                .u8(3, 1, 2, 2, 1, 0)
                .u8(1, 2)
                .u8(0, 9, 3, 0, 0)
                .u8(2, 2, colorComponents, 0, 1)
                .u8(0, 0)
                .f32(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)
                .u8(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 51, 51, 51, 0);
    }

    /** A file with a Draco primitive and a morph target, which is never compressed. */
    static Gltf dracoModel(Out stream, int vertices) {
        var gltf = new Gltf();
        gltf.accessor("VEC3", Gltf.FLOAT, vertices, "");
        gltf.accessor("VEC4", Gltf.UBYTE, vertices, ",'normalized':true");
        gltf.accessor("SCALAR", Gltf.USHORT, 6, "");
        gltf.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        gltf.floats("VEC3", 0, 0, 10, 0, 0, 11, 0, 0, 12, 0, 0, 13);
        return gltf.set("extensionsRequired", "['KHR_draco_mesh_compression']")
                .primitive("'attributes':{'POSITION':0,'COLOR_0':1,'NORMAL':3},'indices':2,'targets':[{'POSITION':4}],"
                        + "'extensions':{'KHR_draco_mesh_compression':{'bufferView':" + gltf.view(stream, "")
                        + ",'attributes':{'POSITION':0,'COLOR_0':1}}}");
    }

    static Out meshoptVertices(Out vertices, int stride) {
        int count = vertices.size() / stride;
        ByteBuffer encoded =
                BufferUtils.createByteBuffer((int) MeshOptimizer.meshopt_encodeVertexBufferBound(count, stride));
        ByteBuffer plain = BufferUtils.createByteBuffer(vertices.size())
                .put(vertices.bytes())
                .flip();
        return new Out()
                .raw(encoded.limit((int) MeshOptimizer.meshopt_encodeVertexBuffer(encoded, plain, count, stride)));
    }

    /** Adds a view that lies in the fallback buffer, which has no data. */
    static int meshoptView(Gltf gltf, Out encoded, int count, int stride, String mode, String filter) {
        return gltf.add(
                "bufferViews",
                "{'buffer':1,'byteLength':" + (long) count * stride + ",'extensions':{'EXT_meshopt_compression':{"
                        + gltf.range(encoded) + ",'count':" + count + ",'byteStride':" + stride + ",'mode':'" + mode
                        + "','filter':'" + filter + "'}}}");
    }

    /** A small file that uses most of glTF. */
    static Gltf everything() {
        var gltf = new Gltf();
        gltf.floats("VEC3", Gltf.TRIANGLE);
        gltf.floats("VEC2", 0, 0, 1, 0, 0, 1);
        gltf.accessor("VEC4", Gltf.UBYTE, 3, new Out().u8(0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0), "");
        gltf.floats("VEC4", 0.5f, 0.5f, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
        gltf.floats("SCALAR", 0, 1, 2);
        gltf.indices(0, 1, 2);
        gltf.accessor(
                "VEC3",
                Gltf.FLOAT,
                3,
                ",'sparse':{'count':1,'indices':{'bufferView':5,'componentType':5123},'values':{'bufferView':0}}");
        return gltf.primitive(
                        "'attributes':{'POSITION':0,'TEXCOORD_0':1,'JOINTS_0':2,'WEIGHTS_0':3,'COLOR_0':3},'indices':5,'mode':5,'material':0,'targets':[{'POSITION':6}]")
                .set("images", "[{'bufferView':" + gltf.view(new Out().raw(png(0x8080ff)), "") + "}]")
                .set("samplers", "[{'minFilter':9985,'wrapS':33071}]")
                .set("textures", "[{'source':0,'sampler':0}]")
                .set(
                        "materials",
                        "[{'normalTexture':{'index':0,'extensions':{'KHR_texture_transform':{'scale':[2,2]}}},'alphaMode':'MASK'}]")
                .set("skins", "[{'joints':[1,2]}]")
                .set("cameras", "[{'type':'perspective','perspective':{'yfov':1,'znear':0.1}}]")
                .set("extensions", "{'KHR_lights_punctual':{'lights':[{'type':'spot','spot':{}}]}}")
                .set(
                        "nodes",
                        "[{'mesh':0,'skin':0,'weights':[0.5]},{'children':[2],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,1,2,3,1],'camera':0},"
                                + "{'mesh':0,'rotation':[0,0,0,1],'extensions':{'KHR_lights_punctual':{'light':0},'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0}}}}]")
                .set("scenes", "[{'nodes':[0,1]}]")
                .set(
                        "animations",
                        "[{'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}],'samplers':[{'input':4,'output':0}]}]");
    }
}

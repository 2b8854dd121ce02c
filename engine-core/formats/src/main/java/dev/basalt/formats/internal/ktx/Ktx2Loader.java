package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.image.ImageLoader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads KTX2. Compressed data stays compressed where the device can sample it, and is decoded where it cannot. */
public final class Ktx2Loader extends ImageLoader {
    static final String SIGNATURE = "\u00abKTX 20\u00bb\r\n\u001a\n";

    public Ktx2Loader() {
        super(SIGNATURE, "ktx2");
    }

    @Override
    protected TextureData decode(LoadContext context, ByteBuffer bytes) {
        ByteBuffer header = Bytes.slice(bytes, 0, Ktx2File.HEADER_BYTES, "the header");
        long depth = Math.max(1, Bytes.uint32(header, 28));
        long layers = Math.max(1, Bytes.uint32(header, 32));
        long faces = Bytes.uint32(header, 36);
        if (faces != 1 && faces != 6) {
            throw new BasaltException("has " + faces + " faces, and only 1 or 6 are possible");
        }
        checkSize(
                context,
                Bytes.uint32(header, 20),
                Math.max(1, Bytes.uint32(header, 24)),
                Math.min(depth, 1 << 20) * layers * faces);
        var file = new Ktx2File(context, bytes);
        var rearrangement = new Rearrangement(file);
        // Blocks cannot be flipped or swizzled, and devices need not support compressed volumes.
        Set<TextureFormat> usable =
                rearrangement.needed() || file.shape.depth() > 1 ? Set.of() : context.textureFormats();
        return rearrangement.apply(texels(context, file, usable));
    }

    private static TextureData texels(LoadContext context, Ktx2File file, Set<TextureFormat> usable) {
        if (file.isBasis()) return LibKtx.transcode(context, file, usable);
        if (file.supercompression == Ktx2File.BASIS_LZ) {
            throw new BasaltException("uses BasisLZ for data that is not ETC1S");
        }
        for (TextureFormat format : TextureFormat.values()) {
            boolean same = format.vkFormat(false) == file.vkFormat || format.vkFormat(true) == file.vkFormat;
            if (same && (!format.compressed() || usable.contains(format))) {
                return TextureData.of(
                        format, file.shape, file.levels(format.blockSize(), format.blockSize(), format.blockBytes()));
            }
        }
        if (LibKtx.isAstc(file.vkFormat)) return LibKtx.decodeAstc(context, file);
        Unpacker unpacker = Unpacker.of(file.vkFormat);
        List<ByteBuffer> stored = file.levels(unpacker.blockSize(), unpacker.blockSize(), unpacker.blockBytes());
        var levels = new ArrayList<ByteBuffer>();
        for (ByteBuffer level : stored) levels.add(unpacker.unpack(context, level, file.shape.level(levels.size())));
        return TextureData.of(unpacker.target(), file.shape, levels);
    }

    @Override
    public Map<String, Object> facts(Asset<TextureData> asset, AssetManager assets) {
        TextureData texture = assets.load(asset);
        var facts = new LinkedHashMap<String, Object>();
        facts.put("width", texture.width());
        facts.put("height", texture.height());
        facts.put("depth", texture.shape().depth());
        facts.put("layers", texture.shape().layers());
        facts.put("faces", texture.shape().faces());
        facts.put("levels", texture.levelCount());
        return facts;
    }
}

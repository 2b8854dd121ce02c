package dev.basalt.formats.internal.image;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.formats.internal.Bytes;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the image loaders share: recognition by signature, the limits on size, and their facts. */
public abstract class ImageLoader implements AssetLoader<TextureData> {
    private final String signature;
    private final List<String> extensions;

    /** The first extension names the kind. */
    protected ImageLoader(String signature, String... extensions) {
        this.signature = signature;
        this.extensions = List.of(extensions);
    }

    protected abstract TextureData decode(LoadContext context, ByteBuffer file);

    @Override
    public final Class<TextureData> type() {
        return TextureData.class;
    }

    @Override
    public final String kind() {
        return extensions.get(0);
    }

    @Override
    public final Set<String> extensions() {
        return Set.copyOf(extensions);
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        return Bytes.startsWith(content, signature);
    }

    @Override
    public final TextureData load(LoadContext context) {
        if (!recognizes(context.bytes())) throw new BasaltException("does not start as a " + kind() + " file does");
        return decode(context, context.bytes());
    }

    @Override
    public Map<String, Object> facts(Asset<TextureData> asset, AssetManager assets) {
        TextureData image = assets.load(asset);
        var facts = new LinkedHashMap<String, Object>();
        facts.put("width", image.width());
        facts.put("height", image.height());
        if (image.format().compressed()) return facts;
        double sum = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                for (int channel = 0; channel < 3; channel++) sum += image.channel(x, y, channel);
            }
        }
        facts.put("mean", sum / 3 / image.width() / image.height());
        return facts;
    }

    /** Refuses a size beyond the limits. {@code images} counts layers, faces and slices. */
    protected static void checkSize(LoadContext context, long width, long height, long images) {
        if (width == 0 || height == 0) throw new BasaltException("has a width or height of 0");
        AssetLimits.check(width, AssetLimits.MAX_TEXTURE_SIDE, "pixels across");
        AssetLimits.check(height, AssetLimits.MAX_TEXTURE_SIDE, "pixels down");
        AssetLimits.check(images, 6L * AssetLimits.MAX_TEXTURE_SIDE, "layers, faces and slices");
        AssetLimits.check(width * height * images, context.limits().texels(), "pixels");
    }
}

package dev.basalt.text.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.text.Typeface;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Loads TrueType and OpenType files. */
public final class TypefaceLoader implements AssetLoader<Typeface> {
    @Override
    public Class<Typeface> type() {
        return Typeface.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("ttf", "otf", "ttc");
    }

    @Override
    public String kind() {
        return "font";
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        return FontTables.isFont(content);
    }

    @Override
    public Typeface load(LoadContext context) {
        context.reserve(context.bytes().remaining());
        Typeface typeface = Typeface.of(context.bytes());
        new Rasterizer(typeface).close();
        return typeface;
    }

    @Override
    public Map<String, Object> facts(Asset<Typeface> asset, AssetManager assets) {
        Typeface typeface = assets.load(asset);
        try (Rasterizer rasterizer = new Rasterizer(typeface)) {
            for (int glyph = 0; glyph < typeface.glyphs(); glyph++) {
                if (!rasterizer.decodes(glyph)) {
                    throw new BasaltException(
                            assets.location(asset) + ": the outline of glyph " + glyph + " is damaged");
                }
            }
        }
        return new TreeMap<>(Map.of("glyphs", typeface.glyphs(), "unitsPerEm", typeface.unitsPerEm()));
    }
}

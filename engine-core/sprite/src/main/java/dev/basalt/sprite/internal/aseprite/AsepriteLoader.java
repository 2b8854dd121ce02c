package dev.basalt.sprite.internal.aseprite;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.SpriteCue;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import dev.basalt.sprite.SpriteTag;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns an Aseprite file into a {@link SpriteSheet}, whose atlases, tags, slices and cues are parts of the file. */
public final class AsepriteLoader implements AssetLoader<SpriteSheet> {
    /** The slice that only says where the sprite stands, and is no hitbox. */
    public static final String PIVOT_SLICE = "pivot";

    /** A file's whole first frame, for use as a tileset or an image layer. */
    public record Still(TextureData colour, @Nullable TextureData surface) {}

    public static Still still(LoadContext context) {
        Document document = DocumentReader.read(context);
        var compositor = new Compositor(document, context);
        int[] surface = compositor.surface(document.frames.get(0));
        return new Still(
                Pixels.texture(document.width, document.height, compositor.colour(document.frames.get(0))),
                surface == null ? null : Pixels.texture(document.width, document.height, surface));
    }

    public static boolean isAseprite(ByteBuffer content) {
        return content.limit() >= 6 && ((content.get(4) & 0xff) | (content.get(5) & 0xff) << 8) == DocumentReader.MAGIC;
    }

    @Override
    public Class<SpriteSheet> type() {
        return SpriteSheet.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("aseprite", "ase");
    }

    @Override
    public String kind() {
        return "aseprite";
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        // Two bytes are a weak signature, so the first frame's must be there too.
        return isAseprite(content)
                && content.limit() >= 134
                && content.get(132) == (byte) 0xFA
                && content.get(133) == (byte) 0xF1;
    }

    @Override
    public SpriteSheet load(LoadContext context) {
        Document document = DocumentReader.read(context);
        Asset<SpriteSheet> self = SpriteSheet.asset(context.path());
        var compositor = new Compositor(document, context);
        var atlas = new Atlas();
        List<Atlas.Trimmed> pictures = new ArrayList<>();
        int[] first = compositor.colour(document.frames.get(0));
        for (Document.Frame frame : document.frames) {
            int[] colour = pictures.isEmpty() ? first : compositor.colour(frame);
            pictures.add(atlas.add(document.width, document.height, colour, compositor.surface(frame)));
        }
        List<Asset<TextureData>> colours = new ArrayList<>();
        List<Asset<TextureData>> surfaces = new ArrayList<>();
        for (Atlas.Page page : atlas.pack(context)) {
            if (page.surface() != null) {
                surfaces.add(context.part(TextureData.class, "normals/" + colours.size(), page.surface()));
            }
            colours.add(context.part(TextureData.class, "atlas/" + colours.size(), page.colour()));
        }
        List<SpriteSlice> slices = slices(document, self, context);
        SpriteSlice anchor = anchor(slices);
        Map<String, Asset<SpriteCue>> cues = new HashMap<>();
        List<SpriteSheet.Frame> frames = new ArrayList<>();
        for (int i = 0; i < pictures.size(); i++) {
            Atlas.Patch patch = pictures.get(i).patch();
            SpriteSlice.Pivot pivot = pivot(document, anchor == null ? null : anchor.at(i));
            frames.add(new SpriteSheet.Frame(
                    colours.get(patch.page),
                    surfaces.isEmpty() ? null : surfaces.get(patch.page),
                    patch.x,
                    patch.y,
                    pictures.get(i).bounds(),
                    pivot.x(),
                    pivot.y(),
                    document.frames.get(i).millis(),
                    cues(document.frames.get(i), cues, context)));
        }
        Asset<TextureData> image =
                context.part(TextureData.class, "image", Pixels.texture(document.width, document.height, first));
        return new SpriteSheet(document.width, document.height, frames, tags(document, self, context), slices, image);
    }

    @Override
    public Map<String, Object> facts(Asset<SpriteSheet> asset, AssetManager assets) {
        SpriteSheet sheet = assets.load(asset);
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("width", sheet.width());
        facts.put("height", sheet.height());
        facts.put("frames", sheet.frames().size());
        facts.put("tags", sheet.tags().size());
        facts.put("slices", sheet.slices().size());
        return facts;
    }

    @Override
    public Map<String, List<Asset<?>>> symbols(SpriteSheet sheet) {
        return Map.of(
                "Tags", sheet.tags().stream().<Asset<?>>map(SpriteTag::asset).toList(),
                "Slices",
                        sheet.slices().stream()
                                .<Asset<?>>map(SpriteSlice::asset)
                                .toList(),
                "Cues",
                        sheet.frames().stream()
                                .<Asset<?>>flatMap(frame -> frame.cues().stream())
                                .distinct()
                                .toList());
    }

    private static List<SpriteTag> tags(Document document, Asset<SpriteSheet> self, LoadContext context) {
        context.part(
                SpriteTag.class,
                "frames",
                new SpriteTag(
                        SpriteTag.all(self),
                        self,
                        "",
                        0,
                        document.frames.size() - 1,
                        SpriteTag.Direction.FORWARD,
                        0,
                        ""));
        List<SpriteTag> tags = new ArrayList<>();
        var labels = new Labels();
        for (Document.Named<Document.Range> stored : document.tags) {
            String label = labels.claim("tag/" + stored.name);
            Document.Range range = stored.value;
            var tag = new SpriteTag(
                    self.part(SpriteTag.class, label),
                    self,
                    stored.name,
                    range.from(),
                    range.to(),
                    range.direction(),
                    range.repeat(),
                    stored.text);
            context.part(SpriteTag.class, label, tag);
            tags.add(tag);
        }
        return tags;
    }

    private static List<SpriteSlice> slices(Document document, Asset<SpriteSheet> self, LoadContext context) {
        List<SpriteSlice> slices = new ArrayList<>();
        var labels = new Labels();
        for (Document.Named<List<SpriteSlice.Key>> stored : document.slices) {
            String label = labels.claim("slice/" + stored.name);
            var slice = new SpriteSlice(self.part(SpriteSlice.class, label), stored.name, stored.text, stored.value);
            context.part(SpriteSlice.class, label, slice);
            slices.add(slice);
        }
        return slices;
    }

    private static List<Asset<SpriteCue>> cues(
            Document.Frame frame, Map<String, Asset<SpriteCue>> known, LoadContext context) {
        return frame.cels().values().stream()
                .map(cel -> cel.text.strip())
                .filter(text -> !text.isEmpty())
                .distinct()
                .map(text -> known.computeIfAbsent(
                        text, name -> context.part(SpriteCue.class, "cue/" + name, new SpriteCue(name))))
                .toList();
    }

    private static @Nullable SpriteSlice anchor(List<SpriteSlice> slices) {
        return slices.stream()
                .filter(slice -> slice.name().equalsIgnoreCase(PIVOT_SLICE))
                .findFirst()
                .or(() -> slices.stream()
                        .filter(slice -> slice.keys().stream().anyMatch(key -> key.pivot() != null))
                        .findFirst())
                .orElse(null);
    }

    private static SpriteSlice.Pivot pivot(Document document, SpriteSlice.@Nullable Key key) {
        PixelRect box = key == null ? new PixelRect(0, 0, document.width, document.height) : key.bounds();
        SpriteSlice.Pivot inside =
                key == null || key.pivot() == null ? new SpriteSlice.Pivot(box.width() / 2, box.height()) : key.pivot();
        return new SpriteSlice.Pivot(box.x() + inside.x(), box.y() + inside.y());
    }

    /** Aseprite lets names repeat. The second {@code run} becomes {@code run 2}. */
    private static final class Labels {
        private final Map<String, Integer> uses = new HashMap<>();

        String claim(String wanted) {
            String label = wanted;
            while (uses.putIfAbsent(label, 1) != null) label = wanted + " " + uses.merge(wanted, 1, Integer::sum);
            return label;
        }
    }
}

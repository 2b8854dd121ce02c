package dev.basalt.text.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.text.Font;
import dev.basalt.text.Typeface;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens each font file once, follows its reloads, and finds the file that has a character. */
final class Faces implements AutoCloseable {
    /** A face, and the factor on the size that its font gives it. */
    record Choice(Face face, float scale) {}

    /** The face is null if the file failed; the asset, if it is built in. */
    private record Opened(@Nullable Face face, @Nullable Asset<?> asset, int version) {}

    private static final Logger LOG = LoggerFactory.getLogger(Faces.class);
    private static final String BUILT_IN = "/net/sf/jasperreports/fonts/dejavu/";
    private static final Font.Source LAST_RESORT = Font.SANS.sources().get(0);
    private static final int MAX_WARNINGS = 8;

    private final GlyphAtlas atlas = new GlyphAtlas();
    private final AssetManager assets;
    private final Map<String, Opened> byPath = new HashMap<>();
    private final List<Opened> opened = new ArrayList<>();
    private final IntSet missing = new IntOpenHashSet();

    Faces(AssetManager assets) {
        this.assets = assets;
    }

    /** Returns the face that sets the height of a font's lines. */
    Choice primary(Font font) {
        return choose(font, "");
    }

    Choice choose(Font font, String grapheme) {
        for (Font.Source source : font.sources()) {
            Face face = face(source);
            if (face != null && face.covers(grapheme)) return new Choice(face, source.scale());
        }
        Face last = face(LAST_RESORT);
        if (last == null) throw new BasaltException("The built-in fonts are missing: keep jasperreports-fonts.");
        if (!last.covers(grapheme) && missing.size() < MAX_WARNINGS && missing.add(grapheme.codePointAt(0))) {
            LOG.warn(
                    "No font has the character U+{}, so it shows as a box. Add one that does with Font.or.",
                    String.format(Locale.ROOT, "%04X", grapheme.codePointAt(0)));
        }
        return new Choice(last, 1);
    }

    /** Ends a frame. */
    void publish() {
        atlas.publish(assets);
        if (atlas.trim()) faces().forEach(Face::forgetImages);
    }

    /** Returns whether a file has changed; every face is then closed, so all text must be shaped again. */
    boolean refresh() {
        for (int i = 0; i < opened.size(); i++) {
            Asset<?> asset = opened.get(i).asset;
            if (asset != null && assets.version(asset) != opened.get(i).version) {
                close();
                return true;
            }
        }
        return false;
    }

    private @Nullable Face face(Font.Source source) {
        Opened known = byPath.get(source.path());
        if (known == null) {
            known = open(source);
            byPath.put(source.path(), known);
            opened.add(known);
        }
        return known.face;
    }

    /** Waits for the file, since text that changed its font a few frames later would make the layout jump. */
    private Opened open(Font.Source source) {
        Asset<?> asset = null;
        Face face = null;
        try {
            if (source.kind() == Font.Kind.BUILT_IN) {
                return new Opened(new OutlineFace(builtIn(source), atlas), null, 0);
            }
            if (source.kind() == Font.Kind.BITMAP) {
                asset = Asset.of(SpriteSheet.class, source.path());
                face = new BitmapFace((SpriteSheet) assets.load(asset));
            } else {
                asset = Asset.of(Typeface.class, source.path());
                face = new OutlineFace((Typeface) assets.load(asset), atlas);
            }
        } catch (BasaltException | IOException e) {
            LOG.warn("The font {} is passed over: {}", source.path(), e.getMessage());
        }
        return new Opened(face, asset, asset == null ? 0 : assets.version(asset));
    }

    private static Typeface builtIn(Font.Source source) throws IOException {
        try (InputStream in = Faces.class.getResourceAsStream(BUILT_IN + source.path() + ".ttf")) {
            if (in == null) throw new IOException("there is no built-in font of that name");
            return Typeface.of(ByteBuffer.wrap(in.readAllBytes()));
        }
    }

    private Stream<Face> faces() {
        return opened.stream().flatMap(each -> Stream.ofNullable(each.face));
    }

    @Override
    public void close() {
        faces().forEach(Face::close);
        opened.clear();
        byPath.clear();
    }
}

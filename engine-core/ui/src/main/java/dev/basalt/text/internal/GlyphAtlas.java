package dev.basalt.text.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.TextureData;
import java.util.ArrayList;
import java.util.List;

/** Packs glyph images on shelves in pages, which it publishes as texture assets. */
final class GlyphAtlas {
    private static final int SIDE = 512;
    private static final int MAX_MARGIN = 4;
    static final int MAX_GLYPH = SIDE - 2 * MAX_MARGIN;

    /** Beyond this many pages, the next frame starts afresh with the glyphs that it needs. */
    private static final int MAX_PAGES = 32;

    private static final class Page {
        final Glyph.Sheet sheet;
        final byte[] texels = new byte[SIDE * SIDE * 4];
        boolean changed;

        Page(int number) {
            sheet = new Glyph.Sheet(Asset.texture("basalt/glyphs/" + number), SIDE, SIDE, false);
            // Clear white, so that filtering leaves no dark fringe.
            for (int i = 0; i < texels.length; i++) texels[i] = (byte) (i % 4 == 3 ? 0 : 0xff);
        }
    }

    private final List<Page> pages = new ArrayList<>();
    private int shelfTop;
    private int shelfHeight;
    private int shelfEnd;

    Glyph add(Rasterizer.Image image) {
        // Large glyphs are those of the world, which are seen through smaller mips.
        int margin = Math.min(MAX_MARGIN, 1 + image.height() / 12);
        int width = image.width() + 2 * margin, height = image.height() + 2 * margin;
        if (shelfEnd + width > SIDE) {
            shelfTop += shelfHeight;
            shelfHeight = shelfEnd = 0;
        }
        if (pages.isEmpty() || shelfTop + height > SIDE) {
            pages.add(new Page(pages.size()));
            shelfTop = shelfHeight = shelfEnd = 0;
        }
        Page page = pages.get(pages.size() - 1);
        int x = shelfEnd + margin, y = shelfTop + margin, rowBytes = 4 * image.width();
        for (int row = 0; row < image.height(); row++) {
            System.arraycopy(image.texels(), row * rowBytes, page.texels, 4 * ((y + row) * SIDE + x), rowBytes);
        }
        page.changed = true;
        shelfEnd += width;
        shelfHeight = Math.max(shelfHeight, height);
        return new Glyph(page.sheet, x, y, image.width(), image.height(), image.left(), image.top(), image.colored());
    }

    void publish(AssetManager assets) {
        for (int i = 0; i < pages.size(); i++) {
            Page page = pages.get(i);
            if (page.changed) assets.add(page.sheet.texture().path(), TextureData.rgba8(SIDE, SIDE, page.texels));
            page.changed = false;
        }
    }

    /** Empties an overgrown atlas, and returns whether it did; every glyph that it gave out is then void. */
    boolean trim() {
        if (pages.size() <= MAX_PAGES) return false;
        pages.clear();
        return true;
    }
}

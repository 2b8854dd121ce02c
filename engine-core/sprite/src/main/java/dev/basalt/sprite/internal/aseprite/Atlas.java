package dev.basalt.sprite.internal.aseprite;

import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Trims frames, drops repeats, and packs the rest on shelves into as few pages as hold them. */
final class Atlas {
    /** What every Vulkan device can sample. Only a single larger frame makes a page larger. */
    private static final int PAGE_SIDE = 4096;

    private static final int GAP = 1;

    /** One distinct picture. Its place is known after {@link #pack}. */
    static final class Patch {
        private final int width;
        private final int height;
        private final int[] colour;
        private final int[] surface;
        int page;
        int x;
        int y;

        private Patch(int width, int height, int[] colour, int[] surface) {
            this.width = width;
            this.height = height;
            this.colour = colour;
            this.surface = surface;
        }
    }

    record Trimmed(PixelRect bounds, Patch patch) {}

    record Page(TextureData colour, @Nullable TextureData surface) {}

    /** Buffers compare by content, where arrays do not. */
    private record Content(int width, IntBuffer colour, IntBuffer surface) {}

    private final Map<Content, Patch> patches = new LinkedHashMap<>();
    private boolean hasSurface;

    Trimmed add(int width, int height, int[] colour, int @Nullable [] surface) {
        PixelRect bounds = opaquePart(width, height, colour);
        hasSurface |= surface != null;
        var patch = new Patch(
                bounds.width(),
                bounds.height(),
                cut(colour, width, bounds),
                surface == null ? new int[0] : cut(surface, width, bounds));
        var content = new Content(patch.width, IntBuffer.wrap(patch.colour), IntBuffer.wrap(patch.surface));
        return new Trimmed(bounds, patches.computeIfAbsent(content, key -> patch));
    }

    List<Page> pack(LoadContext context) {
        List<Patch> tallestFirst = new ArrayList<>(patches.values());
        tallestFirst.sort(Comparator.comparingInt(patch -> -patch.height));
        long area = tallestFirst.stream()
                .mapToLong(patch -> (long) (patch.width + GAP) * (patch.height + GAP))
                .sum();
        int shelfLength = (int) Math.min(PAGE_SIDE, Math.ceil(1.2 * Math.sqrt((double) area)));
        List<Page> pages = new ArrayList<>();
        List<Patch> onPage = new ArrayList<>();
        int x = 0;
        int y = 0;
        int nextShelf = 0;
        for (Patch patch : tallestFirst) {
            if (x > 0 && x + patch.width > shelfLength) {
                x = 0;
                y = nextShelf;
            }
            if (y > 0 && y + patch.height > PAGE_SIDE) {
                pages.add(paint(onPage, context));
                onPage.clear();
                x = y = nextShelf = 0;
            }
            patch.page = pages.size();
            patch.x = x;
            patch.y = y;
            onPage.add(patch);
            x += patch.width + GAP;
            nextShelf = Math.max(nextShelf, y + patch.height + GAP);
        }
        pages.add(paint(onPage, context));
        return pages;
    }

    private Page paint(List<Patch> onPage, LoadContext context) {
        int width = 1;
        int height = 1;
        for (Patch patch : onPage) {
            width = Math.max(width, patch.x + patch.width);
            height = Math.max(height, patch.y + patch.height);
        }
        context.reserve((hasSurface ? 8L : 4L) * width * height);
        return new Page(
                paint(onPage, width, height, patch -> patch.colour),
                hasSurface ? paint(onPage, width, height, patch -> patch.surface) : null);
    }

    private static TextureData paint(List<Patch> onPage, int width, int height, Function<Patch, int[]> pixels) {
        int[] page = new int[width * height];
        for (Patch patch : onPage) {
            for (int y = 0; y < patch.height; y++) {
                System.arraycopy(
                        pixels.apply(patch), y * patch.width, page, (patch.y + y) * width + patch.x, patch.width);
            }
        }
        return Pixels.texture(width, height, page);
    }

    private static PixelRect opaquePart(int width, int height, int[] pixels) {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (Pixels.alpha(pixels[y * width + x]) == 0) continue;
                left = Math.min(left, x);
                top = Math.min(top, y);
                right = Math.max(right, x + 1);
                bottom = y + 1;
            }
        }
        return right == 0 ? new PixelRect(0, 0, 0, 0) : new PixelRect(left, top, right - left, bottom - top);
    }

    private static int[] cut(int[] pixels, int width, PixelRect part) {
        int[] cut = new int[part.width() * part.height()];
        for (int y = 0; y < part.height(); y++) {
            System.arraycopy(pixels, (part.y() + y) * width + part.x(), cut, y * part.width(), part.width());
        }
        return cut;
    }
}

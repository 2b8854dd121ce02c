package dev.basalt.sprite.internal;

import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;

/** Draws a slice at any size. Borders keep theirs, or shrink together where there is no room for them. */
final class NinePatch {
    private NinePatch() {}

    static void draw(Painter painter, SpriteSheet.Frame frame, SpriteSlice.Key key, int wantedWidth, int wantedHeight) {
        PixelRect box = key.bounds();
        PixelRect centre = key.center();
        PixelRect stored = frame.bounds();
        int width = wantedWidth > 0 ? wantedWidth : box.width();
        int height = wantedHeight > 0 ? wantedHeight : box.height();
        int left = centre == null ? 0 : Math.max(0, Math.min(box.width(), centre.x()));
        int top = centre == null ? 0 : Math.max(0, Math.min(box.height(), centre.y()));
        int right = centre == null ? box.width() : Math.min(box.width(), left + centre.width());
        int bottom = centre == null ? box.height() : Math.min(box.height(), top + centre.height());
        SpriteSlice.Pivot pivot = key.pivot();
        int pivotX = pivot == null ? width / 2 : Math.round(stretch(pivot.x(), left, right, box.width(), width));
        int pivotY = pivot == null ? height : Math.round(stretch(pivot.y(), top, bottom, box.height(), height));
        if (!painter.sees(-pivotX, -pivotY, width, height)) return;
        for (int cell = 0; cell < 9; cell++) {
            // In pixels of the slice, and cut to the part that trimming left in the atlas.
            int fromX = Math.max(edge(cell % 3, left, right, box.width()), stored.x() - box.x());
            int toX = Math.min(edge(cell % 3 + 1, left, right, box.width()), stored.x() + stored.width() - box.x());
            int fromY = Math.max(edge(cell / 3, top, bottom, box.height()), stored.y() - box.y());
            int toY = Math.min(edge(cell / 3 + 1, top, bottom, box.height()), stored.y() + stored.height() - box.y());
            if (fromX >= toX || fromY >= toY) continue;
            painter.texels(
                    frame.atlasX() + box.x() + fromX - stored.x(),
                    frame.atlasY() + box.y() + fromY - stored.y(),
                    toX - fromX,
                    toY - fromY);
            float x = stretch(fromX, left, right, box.width(), width);
            float y = stretch(fromY, top, bottom, box.height(), height);
            painter.draw(
                    x - pivotX,
                    y - pivotY,
                    stretch(toX, left, right, box.width(), width) - x,
                    stretch(toY, top, bottom, box.height(), height) - y);
        }
    }

    private static int edge(int index, int start, int end, int size) {
        return index == 0 ? 0 : index == 1 ? start : index == 2 ? end : size;
    }

    /** Where a place along a slice ends up, when the part from {@code start} to {@code end} stretches. */
    private static float stretch(int place, int start, int end, int size, int wanted) {
        int borders = start + size - end;
        float shrink = borders > wanted ? (float) wanted / borders : 1;
        if (place <= start) return place * shrink;
        if (place >= end) return wanted - (size - place) * shrink;
        return start * shrink + (wanted - borders * shrink) * (place - start) / (end - start);
    }
}

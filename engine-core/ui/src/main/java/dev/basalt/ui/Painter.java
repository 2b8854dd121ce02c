package dev.basalt.ui;

import dev.basalt.asset.Color;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.sprite.PixelRect;
import dev.basalt.text.TextStyle;
import dev.basalt.text.internal.Glyph;
import dev.basalt.text.internal.GlyphSink;
import dev.basalt.text.internal.TextLayout;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns widgets into the overlay's triangles. It takes units, and rounds every edge to a pixel. */
final class Painter {
    /** Multiplies all that is drawn. */
    float alpha = 1;

    private final Ui ui;
    private final Viewport view;
    private final Overlay overlay;
    private final RoundedBox box;
    /** Left, top, right and bottom of each nested clip rectangle, in pixels. */
    private final IntArrayList clips = new IntArrayList();

    private final GlyphSink glyphs = this::glyph;
    private final float[] cuts = new float[16];
    /** The text colour that the state of the widget being drawn, or of one above it, calls for. */
    private @Nullable Color ink;

    private int glyphColor;
    private boolean inShadow;

    Painter(Ui ui, Overlay overlay) {
        this.ui = ui;
        this.overlay = overlay;
        view = ui.viewport;
        box = new RoundedBox(overlay);
    }

    void paint(Layer layer) {
        clips.clear();
        pushClip(0, 0, view.width, view.height);
        alpha = 1;
        ink = null;
        paint(layer.root, 0, 0);
        overlay.clip(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    private void paint(Widget<?> widget, float parentLeft, float parentTop) {
        if (!widget.shown || widget.alpha == 0) return;
        float left = parentLeft + widget.x, top = parentTop + widget.y, alphaAbove = alpha;
        Color inkAbove = ink;
        WidgetState state = ui.stateOf(widget);
        Color own = widget.style.inkIn(state);
        if (own != null) ink = own;
        alpha *= widget.alpha;
        fill(widget.style.paintIn(state), left, top, widget.w, widget.h);
        if (widget instanceof Container<?> container) paintChildren(container, left, top);
        widget.paint(this, left, top, state);
        if (ui.showsFocusOn(widget) && !(widget instanceof TextField)) {
            Style ring = widget.theme.style(Role.FOCUS);
            Edges out = ring.padding;
            fill(
                    ring.paintIn(state),
                    left - out.start(),
                    top - out.top(),
                    widget.w + out.across(),
                    widget.h + out.down());
        }
        alpha = alphaAbove;
        ink = inkAbove;
    }

    private void paintChildren(Container<?> container, float left, float top) {
        float scrolled = container.scrolled(), border = container.style.paintIn(WidgetState.NORMAL).borderWidth;
        if (container.clips) pushClip(left + border, top + border, container.w - 2 * border, container.h - 2 * border);
        List<Widget<?>> children = container.contents();
        for (int i = 0; i < children.size(); i++) {
            Widget<?> child = children.get(i);
            boolean out = child.y + child.h < scrolled || child.y > scrolled + container.h;
            if (!container.clips || !out) paint(child, left, top - scrolled);
        }
        if (container.clips) popClip();
    }

    void pushClip(float left, float top, float width, float height) {
        int outer = clips.size() - 4;
        clips.add(Math.max(pixelX(left), outer < 0 ? 0 : clips.getInt(outer)));
        clips.add(Math.max(pixelY(top), outer < 0 ? 0 : clips.getInt(outer + 1)));
        clips.add(Math.min(pixelX(left + width), outer < 0 ? Integer.MAX_VALUE : clips.getInt(outer + 2)));
        clips.add(Math.min(pixelY(top + height), outer < 0 ? Integer.MAX_VALUE : clips.getInt(outer + 3)));
        applyClip();
    }

    void popClip() {
        clips.size(clips.size() - 4);
        applyClip();
    }

    private void applyClip() {
        int at = clips.size() - 4;
        overlay.clip(clips.getInt(at), clips.getInt(at + 1), clips.getInt(at + 2), clips.getInt(at + 3));
    }

    void fill(Paint paint, float left, float top, float width, float height) {
        if (!paint.shows()) return;
        int x0 = pixelX(left), y0 = pixelY(top), x1 = pixelX(left + width), y1 = pixelY(top + height);
        if (x1 <= x0 || y1 <= y0) return;
        if (!paint.isPicture()) {
            int border = paint.borderWidth == 0 ? 0 : Math.max(1, Math.round(paint.borderWidth * view.scale));
            box.at(x0, y0, x1, y1, paint.radius * view.scale).draw(pack(paint.color), border, pack(paint.borderColor));
            return;
        }
        Paint.Region region = paint.region(ui.assets);
        if (region == null) return;
        PixelRect part = region.part();
        Edges fixed = region.fixed();
        cut(0, x0, x1, part.x(), part.width(), fixed.start(), fixed.end(), region.textureWidth());
        cut(8, y0, y1, part.y(), part.height(), fixed.top(), fixed.bottom(), region.textureHeight());
        overlay.texture(region.texture(), paint.pixelated);
        int tint = pack(paint.color);
        float[] c = cuts;
        for (int row = 8; row < 11; row++) {
            for (int column = 0; column < 3; column++) {
                if (c[column + 1] <= c[column] || c[row + 1] <= c[row]) continue;
                overlay.rectangle(
                        c[column],
                        c[row],
                        c[column + 1],
                        c[row + 1],
                        c[column + 4],
                        c[row + 4],
                        c[column + 5],
                        c[row + 5],
                        tint);
            }
        }
    }

    /** Notes a nine-patch's four edges along one axis, in pixels and then in texture coordinates. */
    private void cut(int at, int from, int to, int first, int texels, float head, float tail, float textureSize) {
        float zoom = head + tail == 0 ? 0 : Math.min(view.scale, (to - from) / (head + tail));
        cuts[at] = from;
        cuts[at + 1] = from + Math.round(head * zoom);
        cuts[at + 2] = Math.max(cuts[at + 1], to - Math.round(tail * zoom));
        cuts[at + 3] = to;
        cuts[at + 4] = first / textureSize;
        cuts[at + 5] = (first + head) / textureSize;
        cuts[at + 6] = (first + texels - tail) / textureSize;
        cuts[at + 7] = (first + texels) / textureSize;
    }

    void text(TextLayout layout, TextStyle style, float left, float top, float width, int characters) {
        int x = pixelX(left), y = pixelY(top), fall = Math.round(layout.shadowOffset() * view.scale);
        inShadow = true;
        glyphColor = pack(style.shadow());
        if (fall > 0) layout.draw(x + fall, y + fall, width, view.scale, characters, glyphs);
        inShadow = false;
        glyphColor = pack(ink != null ? ink : style.color());
        layout.draw(x, y, width, view.scale, characters, glyphs);
    }

    private void glyph(Glyph glyph, float left, float top, float right, float bottom) {
        int at = clips.size() - 4;
        if (right <= clips.getInt(at) || bottom <= clips.getInt(at + 1)) return;
        if (left >= clips.getInt(at + 2) || top >= clips.getInt(at + 3)) return;
        Glyph.Sheet sheet = glyph.sheet();
        float width = sheet.width(), height = sheet.height();
        overlay.texture(sheet.texture(), sheet.pixelated());
        overlay.rectangle(
                left,
                top,
                right,
                bottom,
                glyph.x() / width,
                glyph.y() / height,
                (glyph.x() + glyph.width()) / width,
                (glyph.y() + glyph.height()) / height,
                glyph.colored() && !inShadow ? glyphColor | 0xffffff : glyphColor);
    }

    private int pack(Color color) {
        return Overlay.pack(alpha == 1 ? color : color.alpha(color.a() * alpha));
    }

    private int pixelX(float x) {
        return Math.round(view.pixelX(x));
    }

    private int pixelY(float y) {
        return Math.round(view.pixelY(y));
    }
}

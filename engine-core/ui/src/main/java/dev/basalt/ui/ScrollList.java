package dev.basalt.ui;

/** A column that scrolls by the wheel, by its bar, and to keep the focus in view. Only the rows in view are drawn. */
public final class ScrollList extends Container<ScrollList> {
    /** How far a notch of the wheel or a press of an arrow scrolls, in multiples of the text's size. */
    private static final float LINES = 3;

    private float offset;
    private float range;
    /** Where on the thumb the pointer holds it, or NaN if the press was not on the bar. */
    private float grip = Float.NaN;

    ScrollList() {
        super(Role.LIST);
        clips = true;
    }

    /** Returns how far it has scrolled. */
    public float offset() {
        if (layer() != null) ui().settle();
        return scrolled();
    }

    /** Scrolls to a distance from the top, or as near as can be: infinity is the end. */
    public ScrollList scrollTo(float units) {
        offset = units > 0 ? units : 0;
        if (layer() != null) ui().settle();
        if (layer() != null) offset = Math.min(offset, range);
        return this;
    }

    @Override
    float scrolled() {
        Layer in = layer();
        float within = Math.min(offset, range);
        return in == null ? within : in.ui.viewport.snap(within);
    }

    @Override
    Edges insets() {
        Edges own = super.insets();
        return new Edges(own.top(), own.end() + barWidth(), own.bottom(), own.start());
    }

    /** Follows a layout. */
    void measure() {
        float bottom = 0;
        for (Widget<?> child : contents()) {
            if (child.shown) bottom = Math.max(bottom, child.y + child.h + child.flex.margin.bottom());
        }
        range = Math.max(0, bottom + insets().bottom() - h);
        offset = Math.min(offset, range);
    }

    /** Returns whether it moved. */
    boolean scrollBy(float units) {
        float before = offset;
        offset = Math.max(0, Math.min(range, offset + units));
        return offset != before;
    }

    boolean scrollLines(float notches) {
        return scrollBy(notches * LINES * textStyle.size());
    }

    void reveal(Widget<?> inside) {
        float from = inside.top() - top() - insets().top(), to = inside.top() + inside.h - top() + insets().bottom();
        scrollBy(from < 0 ? from : Math.min(from, Math.max(0, to - h)));
    }

    @Override
    boolean interactive() {
        return true;
    }

    /** With nothing in it to move the focus through, the arrows must scroll the list itself. */
    @Override
    boolean focusable() {
        return range > 0
                && contents().stream().allMatch(child -> Focus.candidates(child).isEmpty());
    }

    @Override
    boolean nudge(int across, int down) {
        return scrollLines(down);
    }

    @Override
    void drag(float atX, float atY, boolean began) {
        if (began) {
            float fromEnd = ui().mirrored ? atX : w - atX, onThumb = atY - thumbTop();
            boolean onBar = range > 0 && fromEnd <= insets().end();
            grip = !onBar ? Float.NaN : onThumb >= 0 && onThumb <= thumbLength() ? onThumb : thumbLength() / 2;
        }
        if (!Float.isNaN(grip) && travel() > 0) scrollBy((atY - grip - insets().top()) / travel() * range - offset);
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        if (range == 0) return;
        Ui ui = ui();
        Style thumb = theme.style(Role.SCROLL_THUMB);
        float edge = super.insets().end(), at = ui.mirrored ? edge : w - edge - thumb.minWidth;
        painter.fill(
                thumb.paintIn(state),
                left + at,
                top + ui.viewport.snap(thumbTop()),
                thumb.minWidth,
                ui.viewport.snap(thumbLength()));
    }

    private float barWidth() {
        Style thumb = theme.style(Role.SCROLL_THUMB);
        return thumb.minWidth + thumb.padding.across();
    }

    private float thumbLength() {
        float track = h - insets().down();
        return Math.min(track, Math.max(theme.style(Role.SCROLL_THUMB).minHeight, track * h / (h + range)));
    }

    private float travel() {
        return h - insets().down() - thumbLength();
    }

    private float thumbTop() {
        return insets().top() + (range == 0 ? 0 : travel() * offset / range);
    }
}

package dev.basalt.ui;

import java.util.function.Supplier;

/** A picture, one unit to a texel unless it is given a size. In a box of another shape it keeps its own, centred. */
public final class Image extends Widget<Image> {
    private Supplier<Paint> source = () -> Paint.NONE;
    private Paint paint = Paint.NONE;
    private boolean stretches;
    private float naturalWidth;
    private float naturalHeight;

    Image() {
        super(Role.PLAIN);
    }

    /** Shows whichever picture a supplier gives. */
    public Image picture(Supplier<Paint> picture) {
        source = picture;
        return this;
    }

    /** Has the picture fill the box, whatever its shape. */
    public Image stretch() {
        stretches = true;
        return this;
    }

    @Override
    void update(Ui ui) {
        paint = source.get();
        Paint.Region region = paint.region(ui.assets);
        float width = region == null ? 0 : region.part().width(),
                height = region == null ? 0 : region.part().height();
        if (width != naturalWidth || height != naturalHeight) relayout();
        naturalWidth = width;
        naturalHeight = height;
    }

    @Override
    float contentWidth(float limit) {
        boolean follows = !Float.isNaN(flex.height) && !flex.heightInPercent && naturalHeight > 0;
        return Math.min(limit, follows ? naturalWidth * flex.height / naturalHeight : naturalWidth);
    }

    @Override
    float contentHeight(float widthLimit) {
        if (naturalWidth == 0) return 0;
        boolean given = !Float.isNaN(flex.width) && Float.isFinite(widthLimit);
        return naturalHeight * (given ? widthLimit : Math.min(widthLimit, naturalWidth)) / naturalWidth;
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        Ui ui = ui();
        Edges inset = insets();
        float roomX = w - inset.across(), roomY = h - inset.down(), width = roomX, height = roomY;
        if (!stretches && naturalWidth > 0) {
            float zoom = Math.min(roomX / naturalWidth, roomY / naturalHeight);
            width = naturalWidth * zoom;
            height = naturalHeight * zoom;
        }
        float atX = inset.left(ui.mirrored) + ui.viewport.snap((roomX - width) / 2);
        painter.fill(paint, left + atX, top + inset.top() + ui.viewport.snap((roomY - height) / 2), width, height);
    }
}

package dev.basalt.ui;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.lwjgl.util.yoga.YGMeasureFunc;
import org.lwjgl.util.yoga.YGSize;
import org.lwjgl.util.yoga.Yoga;

/** Lays a layer out with Yoga. Its native tree lasts for one layout, so no widget ever has anything to free. */
final class FlexLayout implements AutoCloseable {
    private final long config = Yoga.YGConfigNew();
    private final Long2ObjectMap<Widget<?>> leaves = new Long2ObjectOpenHashMap<>();
    private final YGMeasureFunc measure = YGMeasureFunc.create(this::measure);

    void run(Widget<?> root, Viewport view, boolean mirrored) {
        Yoga.YGConfigSetPointScaleFactor(config, view.grid);
        long screen = Yoga.YGNodeNewWithConfig(config);
        try {
            Yoga.YGNodeStyleSetJustifyContent(screen, Yoga.YGJustifyCenter);
            Yoga.YGNodeStyleSetAlignItems(screen, Yoga.YGAlignCenter);
            build(root, screen);
            Yoga.YGNodeCalculateLayout(
                    screen, view.width, view.height, mirrored ? Yoga.YGDirectionRTL : Yoga.YGDirectionLTR);
            read(root, Yoga.YGNodeGetChild(screen, 0), view, mirrored);
        } finally {
            Yoga.YGNodeFreeRecursive(screen);
            leaves.clear();
        }
    }

    /** Adds a widget's node to its parent's, and returns whether it is or holds a list, and so can be made shorter. */
    private boolean build(Widget<?> widget, long parent) {
        long node = Yoga.YGNodeNewWithConfig(config);
        Yoga.YGNodeInsertChild(parent, node, Yoga.YGNodeGetChildCount(parent));
        size(widget, node);
        place(widget, node);
        boolean scrolls = widget instanceof ScrollList;
        if (widget instanceof Container<?>) {
            arrange(widget, node);
            for (Widget<?> child : widget.contents()) scrolls |= child.shown && build(child, node);
        } else {
            leaves.put(node, widget);
            Yoga.YGNodeSetMeasureFunc(node, measure);
        }
        Flex flex = widget.flex;
        boolean inRow = widget.parent != null && widget.parent.flex.row;
        boolean yields = inRow
                ? Float.isNaN(flex.width) && (widget instanceof Label || widget instanceof Container<?>)
                : Float.isNaN(flex.height) && scrolls && !(widget.parent instanceof ScrollList);
        Yoga.YGNodeStyleSetFlexShrink(node, or(flex.shrink, yields ? 1 : 0));
        return scrolls;
    }

    private static void size(Widget<?> widget, long node) {
        Flex flex = widget.flex;
        if (!Float.isNaN(flex.width)) Yoga.YGNodeStyleSetWidth(node, flex.width);
        if (flex.widthInPercent) Yoga.YGNodeStyleSetWidthPercent(node, flex.width);
        if (!Float.isNaN(flex.height)) Yoga.YGNodeStyleSetHeight(node, flex.height);
        if (flex.heightInPercent) Yoga.YGNodeStyleSetHeightPercent(node, flex.height);
        // A size that the game fixes wins over the theme's least.
        Yoga.YGNodeStyleSetMinWidth(node, or(flex.minWidth, Float.isNaN(flex.width) ? widget.style.minWidth : 0));
        Yoga.YGNodeStyleSetMinHeight(node, or(flex.minHeight, Float.isNaN(flex.height) ? widget.style.minHeight : 0));
        Yoga.YGNodeStyleSetMaxWidth(node, flex.maxWidth);
        Yoga.YGNodeStyleSetMaxHeight(node, flex.maxHeight);
        Yoga.YGNodeStyleSetAspectRatio(node, flex.aspectRatio);
        Yoga.YGNodeStyleSetFlexGrow(node, flex.grow);
        if (!Float.isNaN(flex.basis)) Yoga.YGNodeStyleSetFlexBasis(node, flex.basis);
        Edges padding = widget.insets();
        Yoga.YGNodeStyleSetPadding(node, Yoga.YGEdgeTop, padding.top());
        Yoga.YGNodeStyleSetPadding(node, Yoga.YGEdgeEnd, padding.end());
        Yoga.YGNodeStyleSetPadding(node, Yoga.YGEdgeBottom, padding.bottom());
        Yoga.YGNodeStyleSetPadding(node, Yoga.YGEdgeStart, padding.start());
    }

    private static void place(Widget<?> widget, long node) {
        Flex flex = widget.flex;
        Yoga.YGNodeStyleSetMargin(node, Yoga.YGEdgeTop, flex.margin.top());
        Yoga.YGNodeStyleSetMargin(node, Yoga.YGEdgeEnd, flex.margin.end());
        Yoga.YGNodeStyleSetMargin(node, Yoga.YGEdgeBottom, flex.margin.bottom());
        Yoga.YGNodeStyleSetMargin(node, Yoga.YGEdgeStart, flex.margin.start());
        if (flex.alignSelf != null) Yoga.YGNodeStyleSetAlignSelf(node, code(flex.alignSelf));
        if (flex.fills || flex.anchor != null) Yoga.YGNodeStyleSetPositionType(node, Yoga.YGPositionTypeAbsolute);
        if (flex.fills) Yoga.YGNodeStyleSetPosition(node, Yoga.YGEdgeAll, 0);
    }

    private static void arrange(Widget<?> widget, long node) {
        Flex flex = widget.flex;
        Yoga.YGNodeStyleSetFlexDirection(node, flex.row ? Yoga.YGFlexDirectionRow : Yoga.YGFlexDirectionColumn);
        Yoga.YGNodeStyleSetFlexWrap(node, flex.wraps ? Yoga.YGWrapWrap : Yoga.YGWrapNoWrap);
        Yoga.YGNodeStyleSetGap(node, Yoga.YGGutterAll, or(flex.gap, widget.style.gap));
        Yoga.YGNodeStyleSetAlignItems(node, code(flex.align));
        Yoga.YGNodeStyleSetJustifyContent(
                node,
                switch (flex.justify) {
                    case START -> Yoga.YGJustifyFlexStart;
                    case CENTER -> Yoga.YGJustifyCenter;
                    case END -> Yoga.YGJustifyFlexEnd;
                    case SPACE_BETWEEN -> Yoga.YGJustifySpaceBetween;
                    case SPACE_AROUND -> Yoga.YGJustifySpaceAround;
                    case SPACE_EVENLY -> Yoga.YGJustifySpaceEvenly;
                });
        if (widget instanceof ScrollList) Yoga.YGNodeStyleSetOverflow(node, Yoga.YGOverflowScroll);
    }

    private static int code(Align align) {
        return switch (align) {
            case START -> Yoga.YGAlignFlexStart;
            case CENTER -> Yoga.YGAlignCenter;
            case END -> Yoga.YGAlignFlexEnd;
            case STRETCH -> Yoga.YGAlignStretch;
        };
    }

    private void measure(long node, float width, int widthMode, float height, int heightMode, YGSize result) {
        Widget<?> widget = leaves.get(node);
        float limit = widthMode == Yoga.YGMeasureModeUndefined ? Float.POSITIVE_INFINITY : width;
        result.set(
                widthMode == Yoga.YGMeasureModeExactly ? width : widget.contentWidth(limit),
                widget.contentHeight(limit));
    }

    private static void read(Widget<?> widget, long node, Viewport view, boolean mirrored) {
        widget.x = Yoga.YGNodeLayoutGetLeft(node);
        widget.y = Yoga.YGNodeLayoutGetTop(node);
        widget.w = Yoga.YGNodeLayoutGetWidth(node);
        widget.h = Yoga.YGNodeLayoutGetHeight(node);
        Anchor anchor = widget.flex.anchor;
        if (anchor != null) {
            Edges margin = widget.flex.margin;
            float spareX = (widget.parent == null ? view.width : widget.parent.w) - widget.w - margin.across();
            float spareY = (widget.parent == null ? view.height : widget.parent.h) - widget.h - margin.down();
            widget.x = view.snap(margin.left(mirrored) + spareX * (mirrored ? 1 - anchor.across : anchor.across));
            widget.y = view.snap(margin.top() + spareY * anchor.down);
        }
        int index = 0;
        for (Widget<?> child : widget.contents()) {
            if (child.shown) read(child, Yoga.YGNodeGetChild(node, index++), view, mirrored);
        }
        if (widget instanceof ScrollList list) list.measure();
    }

    private static float or(float value, float otherwise) {
        return Float.isNaN(value) ? otherwise : value;
    }

    @Override
    public void close() {
        measure.free();
        Yoga.YGConfigFree(config);
    }
}

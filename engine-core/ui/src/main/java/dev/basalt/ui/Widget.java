package dev.basalt.ui;

import dev.basalt.input.Control;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.text.TextStyle;
import dev.basalt.window.Cursor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A box in a tree that a {@link Ui} lays out and draws. {@link Widgets} makes them. Setters return the widget and work at
 * any time in set-up or a frame, and a supplier is asked again in every frame. Lengths are in the UI's units.
 *
 * @param <W> the widget's own class
 */
public abstract sealed class Widget<W extends Widget<W>>
        permits Container, Label, Image, Slider, TextField, ProgressBar, Switch {
    final Flex flex = new Flex();
    final Map<Control, Runnable> shortcuts = new HashMap<>();

    @Nullable
    Container<?> parent;
    /** Set on a root while it is shown. */
    @Nullable
    Layer layer;

    String id = "";

    @Nullable
    Cursor cursor;

    boolean clickThrough;

    // As of the last refresh.
    boolean shown = true;
    boolean active = true;
    float alpha = 1;
    Theme theme = Theme.BARE;
    Style style = Style.BARE;
    TextStyle textStyle = TextStyle.DEFAULT;

    // From the layout: relative to the parent, before it scrolls.
    float x;
    float y;
    float w;
    float h;

    private Role role;
    private UnaryOperator<Style> ownStyle = UnaryOperator.identity();
    private @Nullable Theme ownTheme;
    private boolean styled;
    private BooleanSupplier visible = () -> true;
    private BooleanSupplier enabled = () -> true;
    private DoubleSupplier opacity = () -> 1;

    Widget(Role role) {
        this.role = role;
    }

    /** Names it, for {@link Ui#find}. */
    public W id(String name) {
        id = name;
        return self();
    }

    /** Returns its name, which is empty at first. */
    public String id() {
        return id;
    }

    /** Fixes its width. */
    public W width(float units) {
        flex.width = Edges.length("width", units);
        flex.widthInPercent = false;
        return relayout();
    }

    /** Fixes its height. */
    public W height(float units) {
        flex.height = Edges.length("height", units);
        flex.heightInPercent = false;
        return relayout();
    }

    /** Fixes its width and height. */
    public W size(float width, float height) {
        return width(width).height(height);
    }

    /** Makes its width a percentage of its parent's. */
    public W widthPercent(float percent) {
        width(percent);
        flex.widthInPercent = true;
        return self();
    }

    /** Makes its height a percentage of its parent's. */
    public W heightPercent(float percent) {
        height(percent);
        flex.heightInPercent = true;
        return self();
    }

    /** Sets its least size, in place of the theme's. */
    public W minSize(float width, float height) {
        flex.minWidth = Edges.length("width", width);
        flex.minHeight = Edges.length("height", height);
        return relayout();
    }

    /** Limits its width. */
    public W maxWidth(float units) {
        flex.maxWidth = Edges.length("width", units);
        return relayout();
    }

    /** Limits its height. */
    public W maxHeight(float units) {
        flex.maxHeight = Edges.length("height", units);
        return relayout();
    }

    /** Ties its width to its height by a factor. */
    public W aspectRatio(float ratio) {
        flex.aspectRatio = Edges.length("ratio", ratio);
        return relayout();
    }

    /** Gives it a share of its parent's spare room. */
    public W grow(float share) {
        flex.grow = Edges.length("share", share);
        return relayout();
    }

    /** Gives it a share of its parent's shortfall. Unless it has a fixed size, text in a row and a list have 1. */
    public W shrink(float share) {
        flex.shrink = Edges.length("share", share);
        return relayout();
    }

    /** Sets its size along its parent's direction before it grows or shrinks. */
    public W basis(float units) {
        flex.basis = Edges.length("basis", units);
        return relayout();
    }

    /** Sets the room around it. */
    public W margin(float all) {
        return margin(all, all, all, all);
    }

    /** Sets the room on each side of it. */
    public W margin(float top, float end, float bottom, float start) {
        flex.margin = new Edges(top, end, bottom, start);
        return relayout();
    }

    /** Sets the room inside its edges, in place of the theme's. */
    public W padding(float all) {
        return padding(all, all, all, all);
    }

    /** Sets the room inside each edge, in place of the theme's. */
    public W padding(float top, float end, float bottom, float start) {
        Edges.length("padding", Math.min(Math.min(top, end), Math.min(bottom, start)));
        flex.padding = new Edges(top, end, bottom, start);
        return relayout();
    }

    /** Aligns it otherwise than its siblings. */
    public W alignSelf(Align align) {
        flex.alignSelf = align;
        return relayout();
    }

    /** Takes it out of the flow, and pins it in its parent, or the screen, at the distance of its margin. */
    public W anchor(Anchor anchor) {
        flex.anchor = anchor;
        flex.fills = false;
        return relayout();
    }

    /** Takes it out of the flow, and has it cover its parent, or the screen, but for its margin. */
    public W fill() {
        flex.anchor = null;
        flex.fills = true;
        return relayout();
    }

    /** Shows or hides it. A hidden widget takes no room. */
    public W visible(boolean is) {
        return visible(() -> is);
    }

    /** Shows it while a condition holds. */
    public W visible(BooleanSupplier condition) {
        visible = condition;
        return self();
    }

    /** Lets it and its children be used, or greys them out. */
    public W enabled(boolean is) {
        return enabled(() -> is);
    }

    /** Lets it be used while a condition holds. */
    public W enabled(BooleanSupplier condition) {
        enabled = condition;
        return self();
    }

    /** Fades it and its children, from 1 to 0. */
    public W opacity(DoubleSupplier amount) {
        opacity = amount;
        return self();
    }

    /** Gives it the theme's style for another role. */
    public W role(Role other) {
        role = other;
        return restyle();
    }

    /** Changes the theme's style for this widget alone, in place of any earlier change. */
    public W style(UnaryOperator<Style> change) {
        ownStyle = change;
        return restyle();
    }

    /** Gives it and its children a theme of their own. */
    public W theme(Theme other) {
        ownTheme = other;
        return restyle();
    }

    /** Sets the cursor that shows over it. */
    public W cursor(Cursor over) {
        cursor = over;
        return self();
    }

    /** Lets the mouse reach whatever lies behind it and its children. */
    public W clickThrough() {
        clickThrough = true;
        return self();
    }

    /** Runs an action when a key or button is pressed while this is visible, enabled and under no menu. */
    public W on(Control shortcut, Runnable action) {
        shortcuts.put(shortcut, action);
        return self();
    }

    /** Runs an action on Escape and on a gamepad's east button. */
    public W onCancel(Runnable action) {
        return on(Key.ESCAPE, action).on(GamepadButton.EAST, action);
    }

    /**
     * Returns where it is now, whether or not it is scrolled out of view.
     *
     * @throws IllegalStateException if it is in no {@link Ui}
     */
    public Rect bounds() {
        Ui ui = ui();
        ui.settle();
        Viewport view = ui.viewport;
        return new Rect(view.pixelX(left()), view.pixelY(top()), w * view.scale, h * view.scale);
    }

    @SuppressWarnings("unchecked") // Every subclass passes its own class as W.
    final W self() {
        return (W) this;
    }

    final W relayout() {
        Layer in = layer();
        if (in != null) in.laidOut = false;
        return self();
    }

    final W restyle() {
        styled = false;
        return relayout();
    }

    final @Nullable Layer layer() {
        return parent != null ? parent.layer() : layer;
    }

    final Ui ui() {
        Layer in = layer();
        if (in == null) {
            throw new IllegalStateException("This widget is not shown: give it to Ui.show or Ui.open first.");
        }
        return in.ui;
    }

    final float left() {
        return parent == null ? x : parent.left() + x;
    }

    final float top() {
        return parent == null ? y : parent.top() - parent.scrolled() + y;
    }

    final boolean usable() {
        return shown && active && (parent == null ? layer != null : parent.usable());
    }

    Edges insets() {
        return flex.padding != null ? flex.padding : style.padding;
    }

    /** Asks the suppliers, and works the style out again if anything above has changed. */
    final void refresh(Ui ui, boolean restyled) {
        if (shown != visible.getAsBoolean()) {
            shown = !shown;
            restyle();
        }
        if (!shown) return;
        active = enabled.getAsBoolean() && (parent == null || parent.active);
        alpha = (float) Math.max(0, Math.min(1, opacity.getAsDouble()));
        boolean again = restyled || !styled;
        if (again) {
            theme = ownTheme != null ? ownTheme : parent != null ? parent.theme : ui.theme();
            style = ownStyle.apply(theme.style(role));
            textStyle = style.text.apply(parent == null || ownTheme != null ? theme.text : parent.textStyle);
            styled = true;
            relayout();
        }
        update(ui);
        List<Widget<?>> children = contents();
        for (int i = 0; i < children.size(); i++) children.get(i).refresh(ui, again);
    }

    List<Widget<?>> contents() {
        return List.of();
    }

    void update(Ui ui) {}

    /** Returns the width that a leaf's content wants, given the most that it may have. */
    float contentWidth(float limit) {
        return 0;
    }

    float contentHeight(float widthLimit) {
        return 0;
    }

    /** Draws what lies over the background, for a widget whose top left corner is given. */
    void paint(Painter painter, float left, float top, WidgetState state) {}

    /** Returns whether it answers the pointer, and unless overridden, takes the focus. */
    boolean interactive() {
        return false;
    }

    boolean focusable() {
        return interactive();
    }

    /** Follows the held pointer, from the press on, in its own coordinates. */
    void drag(float atX, float atY, boolean began) {}

    /** Answers a release inside it, or that of a confirming key. */
    void activate() {}

    /** Offers it an arrow key's step, with down positive, and returns whether it used it. */
    boolean nudge(int across, int down) {
        return false;
    }
}

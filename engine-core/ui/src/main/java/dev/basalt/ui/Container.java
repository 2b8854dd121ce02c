package dev.basalt.ui;

import java.util.ArrayList;
import java.util.List;

/**
 * A widget that lays others out in a column or a row, by the rules of CSS flexbox.
 *
 * @param <W> the widget's own class
 */
public abstract sealed class Container<W extends Container<W>> extends Widget<W>
        permits Panel, PushButton, Toggle, ScrollList {
    boolean clips;
    private final List<Widget<?>> children = new ArrayList<>();

    Container(Role role) {
        super(role);
    }

    /**
     * Adds children after the others.
     *
     * @throws IllegalArgumentException if one is in use elsewhere
     */
    public W add(Widget<?>... more) {
        for (Widget<?> child : more) {
            if (child.parent != null || child.layer != null) {
                throw new IllegalArgumentException(
                        "A widget can be in one place only: remove it first, or make another.");
            }
            for (Widget<?> above = this; above != null; above = above.parent) {
                if (above == child) throw new IllegalArgumentException("A widget cannot contain itself.");
            }
            child.parent = this;
            children.add(child);
            child.restyle();
        }
        return self();
    }

    /** Removes a child, if it is one. */
    public W remove(Widget<?> child) {
        if (children.remove(child)) child.parent = null;
        return relayout();
    }

    /** Removes every child. */
    public W clear() {
        for (Widget<?> child : children) child.parent = null;
        children.clear();
        return relayout();
    }

    /** Returns a copy of the list of children. */
    public List<Widget<?>> children() {
        return List.copyOf(children);
    }

    /** Sets the room between children, in place of the theme's. */
    public W gap(float units) {
        flex.gap = Edges.length("gap", units);
        return relayout();
    }

    /** Places the children along its direction. */
    public W justify(Justify justify) {
        flex.justify = justify;
        return relayout();
    }

    /** Places the children across its direction. At first a column stretches them, and a row centres them. */
    public W align(Align align) {
        flex.align = align;
        return relayout();
    }

    /** Centres the children both ways. */
    public W center() {
        return justify(Justify.CENTER).align(Align.CENTER);
    }

    /** Has children that do not fit go on in a new row or column. */
    public W wrap() {
        flex.wraps = true;
        return relayout();
    }

    /** Hides whatever reaches beyond its edges. */
    public W clip() {
        clips = true;
        return self();
    }

    @Override
    final List<Widget<?>> contents() {
        return children;
    }

    /** Returns how far up its children are moved. */
    float scrolled() {
        return 0;
    }

    final void asRow() {
        flex.row = true;
        flex.align = Align.CENTER;
    }
}

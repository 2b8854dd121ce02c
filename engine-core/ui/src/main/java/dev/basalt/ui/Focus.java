package dev.basalt.ui;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where the focus goes next. */
final class Focus {
    /** How much worse it is for a widget to lie to one side than to lie farther ahead. */
    private static final float SIDEWAYS_COST = 4;

    /** Neighbours may overlap by this much from rounding. */
    private static final float SLACK = 1.5f;

    private Focus() {}

    /** Returns what can take the focus, in the order of the tree. */
    static List<Widget<?>> candidates(Widget<?> root) {
        List<Widget<?>> found = new ArrayList<>();
        collect(root, found);
        return found;
    }

    private static void collect(Widget<?> widget, List<Widget<?>> found) {
        if (!widget.shown || !widget.active) return;
        if (widget.focusable()) found.add(widget);
        for (Widget<?> child : widget.contents()) collect(child, found);
    }

    static @Nullable Widget<?> inOrder(Widget<?> root, @Nullable Widget<?> from, int step) {
        List<Widget<?>> all = candidates(root);
        if (all.isEmpty()) return null;
        int index = all.indexOf(from);
        return all.get(index < 0 ? 0 : Math.floorMod(index + step, all.size()));
    }

    /** Returns the nearest widget in a direction; up and down go round from one end to the other. */
    static @Nullable Widget<?> towards(Widget<?> root, Widget<?> from, int across, int down) {
        // A list's rows that are out of view lie over its neighbours, so each list is searched before what is around
        // it.
        Widget<?> origin = from;
        for (Widget<?> scope = from.parent; scope != null; scope = scope.parent) {
            if (!(scope instanceof ScrollList) && scope != root) continue;
            Widget<?> found = nearest(scope, origin, from, across, down, false);
            if (found != null) return found;
            if (scope != root) origin = scope;
        }
        if (down == 0) return null;
        Widget<?> round = nearest(root, origin, from, 0, down, true);
        return round != null ? round : inOrder(root, from, down);
    }

    private static @Nullable Widget<?> nearest(
            Widget<?> scope, Widget<?> origin, Widget<?> from, int across, int down, boolean round) {
        boolean vertical = down != 0;
        int sign = across + down;
        Widget<?> best = null;
        float least = Float.POSITIVE_INFINITY;
        for (Widget<?> other : candidates(scope)) {
            // A row competes from its list's place, and among the rows the one at the near end wins.
            Widget<?> place = outermostList(other, scope);
            if (other == from || place == origin) continue;
            float ahead = distance(origin, place, vertical, sign);
            if (round ? distance(origin, place, vertical, -sign) < -SLACK : ahead < -SLACK) continue;
            float aside =
                    Math.max(0, Math.max(distance(from, place, !vertical, 1), distance(from, place, !vertical, -1)));
            float offset = Math.abs(start(other, !vertical) - start(from, !vertical));
            if (vertical) offset += sign * (other.top() - place.top());
            float cost = ahead + SIDEWAYS_COST * aside + offset / 1000;
            if (cost < least) {
                least = cost;
                best = other;
            }
        }
        return best;
    }

    private static Widget<?> outermostList(Widget<?> widget, Widget<?> scope) {
        Widget<?> found = widget;
        for (Widget<?> above = widget; above != null && above != scope; above = above.parent) {
            if (above instanceof ScrollList) found = above;
        }
        return found;
    }

    /** Returns the gap from one widget to another in a direction, which is negative unless it lies wholly ahead. */
    private static float distance(Widget<?> from, Widget<?> to, boolean vertical, int sign) {
        Widget<?> first = sign > 0 ? from : to, second = sign > 0 ? to : from;
        return start(second, vertical) - start(first, vertical) - (vertical ? first.h : first.w);
    }

    private static float start(Widget<?> widget, boolean vertical) {
        return vertical ? widget.top() : widget.left();
    }
}

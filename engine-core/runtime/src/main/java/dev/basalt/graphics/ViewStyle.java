package dev.basalt.graphics;

import dev.basalt.ecs.Component;
import java.util.Objects;

/**
 * How a tool shows the world. {@link GraphicsSettings#style} has the one for all views; as a component it serves its own
 * camera instead.
 *
 * @param grid whether an endless grid lies on the plane y = 0, with the X axis in red and the Z axis in blue
 */
@Component("basalt.view-style")
public record ViewStyle(ViewMode mode, boolean grid) {
    /** Checks that there is a mode. */
    public ViewStyle {
        Objects.requireNonNull(mode, "mode");
    }

    /** Rendered, with no grid. */
    public ViewStyle() {
        this(ViewMode.RENDERED, false);
    }

    /** Returns a mode with no grid. */
    public static ViewStyle of(ViewMode mode) {
        return new ViewStyle(mode, false);
    }

    /** Returns this style with or without the grid. */
    public ViewStyle grid(boolean on) {
        return new ViewStyle(mode, on);
    }
}

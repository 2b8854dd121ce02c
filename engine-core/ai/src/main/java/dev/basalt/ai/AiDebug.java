package dev.basalt.ai;

import dev.basalt.ecs.Resource;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What navigation and senses draw of themselves with debug lines. A local resource; at first nothing is drawn. */
@Resource(local = true)
public final class AiDebug {
    /** A kind of drawing. */
    public enum Layer {
        /** Each navigation mesh within 60 m: its borders bright, and the edges between its polygons dim. */
        MESH,
        /** Each agent's radius, velocity and route, which is red if it cannot get there. */
        PATHS,
        /** Each cone of sight, and a line to each trace: red while in sight, and then a fading yellow. */
        SENSES
    }

    private final Set<Layer> shown = EnumSet.noneOf(Layer.class);

    /** Creates settings that draw nothing. */
    public AiDebug() {}

    /** Draws these layers and no others. */
    public AiDebug show(Layer... layers) {
        shown.clear();
        shown.addAll(List.of(layers));
        return this;
    }

    /** Returns whether a layer is drawn. */
    public boolean shows(Layer layer) {
        return shown.contains(layer);
    }

    /** Turns everything off if anything is drawn, and otherwise draws all. */
    public AiDebug toggle() {
        return shown.isEmpty() ? show(Layer.values()) : show();
    }
}

package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Resource;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;

/** The entities whose meshes get a line around them in the main view, also where something hides them. */
@Resource(local = true)
public final class Outlines {
    private LongSet entities = LongSets.emptySet();
    private Color color = Color.ORANGE;
    private float width = 2;
    private int revision;

    /** Creates a set with no entities. */
    public Outlines() {}

    /** Outlines these entities and no others. The set must not change afterwards. */
    public void show(LongSet outlined) {
        entities = outlined;
        revision++;
    }

    /** Sets the line's colour, and its width in pixels. */
    public void style(Color lineColor, float pixels) {
        color = lineColor;
        width = pixels;
    }

    /** Returns the entities. */
    public LongSet entities() {
        return entities;
    }

    /** Returns a number that changes with the entities. */
    public int revision() {
        return revision;
    }

    /** Returns the line's colour. */
    public Color color() {
        return color;
    }

    /** Returns the line's width in pixels. */
    public float width() {
        return width;
    }
}

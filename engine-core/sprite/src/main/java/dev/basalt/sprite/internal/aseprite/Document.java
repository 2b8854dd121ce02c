package dev.basalt.sprite.internal.aseprite;

import dev.basalt.sprite.SpriteSlice;
import dev.basalt.sprite.SpriteTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** An Aseprite file as it is stored, with its pixels inflated but in their own colour mode. */
final class Document {
    static final int INDEXED = 1;
    static final int GREY = 2;
    static final int RGBA = 4;

    /** What a layer's pixels are for, which its name or that of a group around it says. */
    enum Role {
        COLOUR,
        NORMALS,
        GLOW
    }

    /**
     * @param parent the index of its group, or -1
     * @param shown whether it and all its groups are visible
     * @param tileset the id of a tilemap layer's tileset
     */
    record Layer(
            int parent,
            boolean group,
            boolean shown,
            boolean background,
            Role role,
            Blend blend,
            int opacity,
            int tileset) {}

    /** Pixels in the file's colour mode, or with {@code masks} 32-bit or smaller tile references. */
    record Grid(
            int width,
            int height,
            int cellBytes,
            byte[] cells,
            @Nullable TileMasks masks) {}

    record TileMasks(int id, int flipX, int flipY, int diagonal) {}

    record Tileset(int tileWidth, int tileHeight, int count, byte[] pixels) {}

    static final class Cel {
        final int layer;
        final int x;
        final int y;
        final int opacity;
        final int zIndex;
        final Grid grid;
        String text = "";

        Cel(int layer, int x, int y, int opacity, int zIndex, Grid grid) {
            this.layer = layer;
            this.x = x;
            this.y = y;
            this.opacity = opacity;
            this.zIndex = zIndex;
            this.grid = grid;
        }
    }

    /** {@code cels} are by layer; {@code palette} has 256 colours as {@link Pixels} packs them. */
    record Frame(int millis, SortedMap<Integer, Cel> cels, int[] palette) {}

    /** A tag or a slice, whose user data follows it in the file. */
    static final class Named<T> {
        final String name;
        final T value;
        String text = "";

        Named(String name, T value) {
            this.name = name;
            this.value = value;
        }
    }

    record Range(int from, int to, SpriteTag.Direction direction, int repeat) {}

    int width;
    int height;
    int pixelBytes;
    int transparentIndex;

    /** Whether each group is flattened by itself, and then blended with its own mode and opacity. */
    boolean composesGroups;

    final List<Layer> layers = new ArrayList<>();
    final List<Frame> frames = new ArrayList<>();
    final Map<Integer, Tileset> tilesets = new HashMap<>();
    final List<Named<Range>> tags = new ArrayList<>();
    final List<Named<List<SpriteSlice.Key>>> slices = new ArrayList<>();

    boolean has(Role role) {
        return layers.stream().anyMatch(layer -> layer.role == role);
    }
}

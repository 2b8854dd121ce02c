package dev.basalt.tilemap;

import dev.basalt.ecs.Service;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a game makes of the objects in its maps, by their class. Register them during set-up, before any map is added. */
@Service
public final class MapSpawners {
    /** Makes something of an object. It runs as the map is added, and may change the world. */
    @FunctionalInterface
    public interface Spawner {
        /**
         * Fills an entity in. It has a {@link MapPart}, any name, no parent, and a transform: at the centre of a rectangle
         * or an ellipse, the bottom centre of a tile, or else the object's own point. An object's tile is not drawn.
         */
        void spawn(long entity, MapObject object);
    }

    private final Map<String, Spawner> byType = new HashMap<>();

    /** Makes one with no spawners. */
    public MapSpawners() {}

    /** Sets the spawner for a class of object. */
    public MapSpawners on(String type, Spawner spawner) {
        byType.put(type, Objects.requireNonNull(spawner, "spawner"));
        return this;
    }

    /** Returns the spawner for a class, or null. */
    public @Nullable Spawner find(String type) {
        return byType.get(type);
    }
}

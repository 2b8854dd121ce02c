package dev.basalt.tilemap;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;

/**
 * Marks an entity that a {@link TileMap} made, and that goes with it. Add it to what the game spawns into a level, to the
 * same end.
 *
 * @param map the entity with the {@code TileMap}
 * @param object the id that Tiled gave its object, or 0
 */
@Component("basalt.map-part")
public record MapPart(@EntityRef long map, int object) {}

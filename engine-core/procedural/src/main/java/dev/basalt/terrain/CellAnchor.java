package dev.basalt.terrain;

import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/** The tag of an entity, usually a player, around which {@link Cells} and the terrain's colliders exist. */
@Component(value = "basalt.cell-anchor", requires = Transform.class)
public record CellAnchor() {}

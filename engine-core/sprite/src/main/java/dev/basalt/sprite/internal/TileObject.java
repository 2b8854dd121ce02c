package dev.basalt.sprite.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;
import dev.basalt.transform.Transform;

/** Draws one of a map's tile objects, with its bottom centre at the entity. The numbers are indices into the map's data. */
@Component(value = "basalt.tile-object", requires = Transform.class)
record TileObject(@EntityRef long map, int layer, int index) {}

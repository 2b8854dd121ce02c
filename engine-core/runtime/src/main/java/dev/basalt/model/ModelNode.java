package dev.basalt.model;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Read;

/**
 * Marks an entity that a {@link Model} made for one of its file's nodes. A node with one primitive has the mesh itself;
 * one with several, or with instances, has an unnamed child for each.
 *
 * @param model the entity that has the {@code Model}
 * @param index the node's place in {@link dev.basalt.asset.ModelData#nodes}
 */
@Read
@Component("basalt.model-node")
public record ModelNode(@EntityRef long model, int index) {}

package dev.basalt.model;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;

/**
 * Bends its entity's mesh with the joints of a spawned {@link Model}, which adds it where the file asks. The joints are
 * the model's node entities: move them, and the mesh follows. The mesh's own transform then has no effect.
 *
 * <pre>{@code
 * world.query(TransformMut.class).get(Model.node(world, fox, "b_Head_05")).rotateY(0.5f);
 * }</pre>
 *
 * @param model the entity that has the {@code Model}. It may be another's, so that clothes follow a body
 * @param index the skin's place in that model's {@link dev.basalt.asset.ModelData#skins}
 */
@Component("basalt.skin")
public record Skin(@EntityRef long model, int index) {}

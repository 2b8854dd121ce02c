package dev.basalt.transform;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Read;

/**
 * Makes an entity the child of another: it moves, is disabled and is despawned with it. Insert another to reparent; the
 * {@link Transform} stays as it is, so the child jumps. A local entity may follow a simulated one, but not the reverse.
 *
 * @param id the parent; if that is no longer alive, the child is despawned too
 */
@Read
@Component(value = "basalt.parent", requires = Transform.class)
public record Parent(@EntityRef long id) {}

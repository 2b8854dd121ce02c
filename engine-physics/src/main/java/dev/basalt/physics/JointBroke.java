package dev.basalt.physics;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * A joint bore more than it could, and was removed.
 *
 * @param joint the entity that had the {@link Joint}
 * @param a its first end
 * @param b its second end
 */
@Event("basalt.joint-broke")
public record JointBroke(
        @EntityRef long joint, @EntityRef long a, @EntityRef long b) {}

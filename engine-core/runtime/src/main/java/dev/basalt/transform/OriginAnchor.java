package dev.basalt.transform;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Origin;

/**
 * Keeps the world's {@link Origin} near this entity, usually the player, so that floats stay fine however far it goes.
 * The origin moves at the end of a tick. If several entities have one, the first in query order counts.
 *
 * @param step how far the entity may be from the origin along an axis, in metres, and the unit of each move. A power of
 *     two shifts nearby positions with no rounding
 */
@Component(value = "basalt.origin-anchor", requires = Transform.class)
public record OriginAnchor(@Checked(min = 1) float step) {
    /** Creates an anchor with a step of 1,024 metres, at which floats are an eighth of a millimetre apart. */
    public OriginAnchor() {
        this(1024);
    }
}

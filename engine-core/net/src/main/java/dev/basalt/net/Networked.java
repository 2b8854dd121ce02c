package dev.basalt.net;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.input.TickInput;

/**
 * Makes a server show an entity to its clients, with the components that its {@link Replication} names. Give it at the
 * spawn. A client's copy has an id of its own, and references between entities are translated. A disabled entity is
 * not shown.
 *
 * @param owner the seat whose client predicts the entity and sees what is near it, or {@link Network#NO_SEAT}
 * @param priority its share of the bandwidth when that is short, against 1 for most
 * @param everywhere whether clients see it at any distance, as they do an entity with no transform
 */
@Component("basalt.networked")
public record Networked(
        int owner, @Checked(min = 0.001f, max = 1000) float priority, boolean everywhere) {
    /** Refuses an owner that is no seat. */
    public Networked {
        if (owner < Network.NO_SEAT || owner >= TickInput.MAX_SEATS) {
            throw new IllegalArgumentException("An owner is a seat from 0 to 63, or NO_SEAT, but got " + owner);
        }
    }

    /** Creates one that nobody owns. */
    public Networked() {
        this(Network.NO_SEAT, 1, false);
    }

    /** Returns one for a player's own entity. */
    public static Networked ownedBy(int seat) {
        return new Networked(seat, 1, false);
    }

    /** Returns a copy with this priority. */
    public Networked priority(float share) {
        return new Networked(owner, share, everywhere);
    }

    /** Returns a copy that is, or is not, seen at any distance. */
    public Networked everywhere(boolean on) {
        return new Networked(owner, priority, on);
    }
}

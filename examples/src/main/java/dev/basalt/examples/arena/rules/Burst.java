package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.net.Networked;
import dev.basalt.timing.Timer;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Something to see and hear once. Its entity lasts long enough to reach every player, and its -Z points into whatever
 * was struck.
 *
 * @param source the figure that caused it, or none
 */
@Component(
        value = "arena.burst",
        requires = {Transform.class, Networked.class})
public record Burst(Kind kind, @EntityRef long source) {
    /** What happened. */
    public enum Kind {
        SHOT_STONE,
        SHOT_METAL,
        SHOT_AIR,
        SPLASH,
        BLAST,
        SMASH,
        SUMMON,
        /** An urn breaks, which was placed as this is. */
        SHATTER,
        /** The same for a crate. */
        SPLINTER,
        MEND,
        GONG;

        public boolean isShot() {
            return this == SHOT_STONE || this == SHOT_METAL || this == SHOT_AIR;
        }
    }

    static Bundle at(Vector3fc point, Vector3fc normal, Kind kind, long source) {
        Transform place =
                Transform.at(point).lookingAt(point.x() - normal.x(), point.y() - normal.y(), point.z() - normal.z());
        return at(place, kind, source);
    }

    static Bundle at(Transform place, Kind kind, long source) {
        return Bundle.of(place, new Burst(kind, source), Timer.despawnAfter(0.4f));
    }

    static Bundle above(Vector3fc point, Kind kind) {
        return at(point, new Vector3f(0, 1, 0), kind, Entities.NONE);
    }
}

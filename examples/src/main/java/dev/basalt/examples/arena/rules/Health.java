package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a figure or a prop can still take.
 *
 * @param wounds how often it has been hurt
 * @param blow the velocity that the last wound would give a limp body, in m/s
 */
@Component("arena.health")
public record Health(float points, float most, int wounds, Vector3fc blow) {
    static Health of(float points) {
        return new Health(points, points, 0, new Vector3f());
    }
}

package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * The figure of the player in a seat.
 *
 * @param heat of the rifle, from 0 to 1
 * @param jammed whether the rifle has overheated, and not yet cooled
 * @param sinceShot in seconds, from either weapon
 * @param grenade how far the next one is charged, from 0 to 1
 * @param hits how many of its shots have struck an enemy
 */
@Component(
        value = "arena.hero",
        requires = {Transform.class, Stance.class})
public record Hero(int seat, float heat, boolean jammed, float sinceShot, float grenade, int hits) {
    public static final float HEIGHT = 1.8f;
}

package dev.basalt.examples.lantern;

import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.math.Maths;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.transform.TransformMut;

/** Beetles pace, and moths flutter, about their homes. */
final class Enemies {
    @Each
    void roam(ThingMut thing, TransformMut place, SpriteMut sprite, Time time) {
        if (!thing.kind().isEnemy()) return;
        boolean flies = thing.kind() == Thing.Kind.MOTH;
        float x = place.positionX() + thing.heading() * (flies ? 2.2f : 1.5f) * time.dt();
        if ((x - thing.homeX()) * thing.heading() > thing.reach()) thing.heading(-thing.heading());
        place.position(x, thing.homeY() + (flies ? 0.7f * Maths.sin(2 * x) - 0.1f : 0), 0);
        sprite.flipX(thing.heading() < 0);
    }
}

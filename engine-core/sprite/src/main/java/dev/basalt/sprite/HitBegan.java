package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * A box of an entity has begun to overlap a box of another. Each of the two whose {@linkplain Hitboxes#mask mask} has the
 * other's layer gets an event of its own. Boxes that only share an edge do not overlap.
 */
@Event("basalt.hit-began")
public record HitBegan(
        @EntityRef long entity,
        Asset<SpriteSlice> box,
        @EntityRef long other,
        Asset<SpriteSlice> otherBox) {}

package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/** Follows each {@link HitBegan} once: when the boxes part, a frame lacks one, or an entity is disabled or despawned. */
@Event("basalt.hit-ended")
public record HitEnded(
        @EntityRef long entity,
        Asset<SpriteSlice> box,
        @EntityRef long other,
        Asset<SpriteSlice> otherBox) {}

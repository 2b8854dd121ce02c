package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/** A tag that does not loop has shown its last frame for that frame's whole duration. */
@Event("basalt.tag-finished")
public record TagFinished(@EntityRef long entity, Asset<SpriteTag> tag) {}

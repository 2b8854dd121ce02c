package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * An animation has come to a frame that has a cue. No frame is missed, however fast it plays.
 *
 * @param frame the frame's number in its sheet
 */
@Event("basalt.cue-reached")
public record CueReached(@EntityRef long entity, Asset<SpriteCue> cue, int frame) {}

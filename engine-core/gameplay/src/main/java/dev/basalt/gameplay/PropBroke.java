package dev.basalt.gameplay;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import org.joml.Vector3fc;

/**
 * Sent when a {@link Breakable} falls into pieces. A system in {@code LATE_UPDATE} can still read the prop's
 * components, to drop its loot or pick a sound; by the next tick it is gone.
 *
 * @param prop the entity that broke
 * @param position where it was
 */
@Event("basalt.broke")
public record PropBroke(@EntityRef long prop, Vector3fc position) {}

package dev.basalt.gameplay;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * Sent in {@code UPDATE}, ahead of the game's systems, when a player uses something. Of two who do so in one tick, only
 * one succeeds.
 *
 * @param user the entity with the {@link Interactor}
 * @param target the entity with the {@link Interactable}
 */
@Event("basalt.interacted")
public record Interacted(@EntityRef long user, @EntityRef long target) {}

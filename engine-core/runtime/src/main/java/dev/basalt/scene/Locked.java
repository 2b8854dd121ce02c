package dev.basalt.scene;

import dev.basalt.ecs.Component;

/** The tag of an entity that the editor neither picks nor changes. It means nothing to a running game. */
@Component("basalt.locked")
public record Locked() {}

package dev.basalt.ecs;

/** The tag of disabled entities. They keep their components, but match only queries that ask for them. */
@Component("basalt.disabled")
public record Disabled() {}

package dev.basalt.ecs;

/**
 * The tag of local entities, such as a free camera or a menu. Only frames see and change them, and snapshots and hashes
 * skip them. An entity is local from its spawn or never.
 */
@Component(value = "basalt.local", local = true)
public record Local() {}

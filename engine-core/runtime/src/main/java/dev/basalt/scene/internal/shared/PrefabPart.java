package dev.basalt.scene.internal.shared;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Read;

/**
 * Ties an entity that the editor made to its entry in a prefab, so that it is written as part of an instance.
 *
 * @param root the instance's top entity
 * @param source which of the files that the {@link Documents} have read has the entry
 * @param plan the entry's place in that file, with prefabs in place
 */
@Read
@Component("basalt.prefab-part")
public record PrefabPart(@EntityRef long root, int source, int plan) {}

/** Scenes and prefabs: entities in JSON files, and the switching between them. */
@NullMarked
package dev.basalt.scene;

import org.jspecify.annotations.NullMarked;

/** What the editor needs to store a world in the files that it came from. Games have no use for it. */
@NullMarked
package dev.basalt.scene.internal.shared;

import org.jspecify.annotations.NullMarked;

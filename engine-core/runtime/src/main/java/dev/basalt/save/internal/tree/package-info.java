/** Values as named trees, which saves, scenes, settings and commands share, and the text and bytes of those trees. */
@NullMarked
package dev.basalt.save.internal.tree;

import org.jspecify.annotations.NullMarked;

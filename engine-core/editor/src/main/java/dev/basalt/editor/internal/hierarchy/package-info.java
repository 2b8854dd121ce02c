/** The tree of entities. */
@NullMarked
package dev.basalt.editor.internal.hierarchy;

import org.jspecify.annotations.NullMarked;

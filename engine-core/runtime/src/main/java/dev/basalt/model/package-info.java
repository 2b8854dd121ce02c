/** Model files as hierarchies of entities. */
@NullMarked
package dev.basalt.model;

import org.jspecify.annotations.NullMarked;

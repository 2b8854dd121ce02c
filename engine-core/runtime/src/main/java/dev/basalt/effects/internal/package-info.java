/** What effects need in every mode. */
@NullMarked
package dev.basalt.effects.internal;

import org.jspecify.annotations.NullMarked;

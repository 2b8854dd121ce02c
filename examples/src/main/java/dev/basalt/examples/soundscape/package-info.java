/** A garden to walk through with your ears open. */
@NullMarked
package dev.basalt.examples.soundscape;

import org.jspecify.annotations.NullMarked;

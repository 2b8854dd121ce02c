/** The annotation processor. */
@NullMarked
package dev.basalt.processor;

import org.jspecify.annotations.NullMarked;

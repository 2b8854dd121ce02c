/** The save format, and the files that hold it. */
@NullMarked
package dev.basalt.save.internal;

import org.jspecify.annotations.NullMarked;

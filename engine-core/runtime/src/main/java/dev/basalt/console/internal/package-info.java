/** How the console reads, completes and runs its lines. */
@NullMarked
package dev.basalt.console.internal;

import org.jspecify.annotations.NullMarked;

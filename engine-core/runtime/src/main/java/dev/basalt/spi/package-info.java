/** What a back end implements for the engine to find. */
@NullMarked
package dev.basalt.spi;

import org.jspecify.annotations.NullMarked;

/** What generated code calls. Games compile that code into their own jars, so this package is versioned. */
@NullMarked
package dev.basalt.ecs.spi;

import org.jspecify.annotations.NullMarked;

/** The Maven goals, and the steps of packaging. */
@NullMarked
package dev.basalt.build.internal;

import org.jspecify.annotations.NullMarked;

/** Keeps world transforms and child lists up to date. */
@NullMarked
package dev.basalt.transform.internal;

import org.jspecify.annotations.NullMarked;

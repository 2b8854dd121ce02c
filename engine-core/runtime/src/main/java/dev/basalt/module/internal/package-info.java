/** Manifests, and the order in which modules load. */
@NullMarked
package dev.basalt.module.internal;

import org.jspecify.annotations.NullMarked;

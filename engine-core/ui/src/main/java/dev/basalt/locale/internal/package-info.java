/** Reads bundles, and fills their patterns in. */
@NullMarked
package dev.basalt.locale.internal;

import org.jspecify.annotations.NullMarked;

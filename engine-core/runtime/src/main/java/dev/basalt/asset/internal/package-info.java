/** The asset cache, its sources and the built-in assets. Not API. */
@NullMarked
package dev.basalt.asset.internal;

import org.jspecify.annotations.NullMarked;

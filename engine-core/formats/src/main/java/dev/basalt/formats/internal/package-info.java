/** What the loaders share. Not API. */
@NullMarked
package dev.basalt.formats.internal;

import org.jspecify.annotations.NullMarked;

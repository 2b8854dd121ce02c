/** The PNG, JPEG and Radiance HDR loaders. Not API. */
@NullMarked
package dev.basalt.formats.internal.image;

import org.jspecify.annotations.NullMarked;

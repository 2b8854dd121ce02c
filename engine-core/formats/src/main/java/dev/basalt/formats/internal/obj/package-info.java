/** The Wavefront OBJ and MTL loader. Not API. */
@NullMarked
package dev.basalt.formats.internal.obj;

import org.jspecify.annotations.NullMarked;

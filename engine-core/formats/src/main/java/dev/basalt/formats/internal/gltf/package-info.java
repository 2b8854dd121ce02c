/** The glTF 2.0 and GLB loader. Not API. */
@NullMarked
package dev.basalt.formats.internal.gltf;

import org.jspecify.annotations.NullMarked;

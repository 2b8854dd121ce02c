/** Maps from Tiled: their data, and the component that draws one and makes its colliders and entities. */
@NullMarked
package dev.basalt.tilemap;

import org.jspecify.annotations.NullMarked;

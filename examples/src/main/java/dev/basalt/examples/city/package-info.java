/** A million instances, of which occlusion culling and levels of detail leave a few thousand to draw. */
@NullMarked
package dev.basalt.examples.city;

import org.jspecify.annotations.NullMarked;

/**
 * Where entities are: {@link dev.basalt.transform.Transform} and its hierarchy. Space is right-handed with +Y up, in
 * metres and radians, and forward is -Z.
 */
@NullMarked
package dev.basalt.transform;

import org.jspecify.annotations.NullMarked;

/**
 * Contact points, distances and times of impact between shapes. Each object is scratch for one thread; none allocates
 * once it is warm, and no result depends on earlier calls.
 */
@NullMarked
package dev.basalt.physics.internal.collision;

import org.jspecify.annotations.NullMarked;

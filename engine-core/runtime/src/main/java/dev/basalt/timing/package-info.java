/** Timers, ramps, tweens, sequences and camera tracks: gameplay over time, as data that is saved and rolled back. */
@NullMarked
package dev.basalt.timing;

import org.jspecify.annotations.NullMarked;

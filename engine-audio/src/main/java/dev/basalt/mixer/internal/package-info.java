/**
 * The mixer. Each frame turns the world's sounds into {@code Track}s and decides which are heard and how; {@code
 * Playback} then steers OpenAL to match, every few milliseconds. The two meet only in the {@code Desk}, under its lock,
 * and only playback calls OpenAL.
 */
@NullMarked
package dev.basalt.mixer.internal;

import org.jspecify.annotations.NullMarked;

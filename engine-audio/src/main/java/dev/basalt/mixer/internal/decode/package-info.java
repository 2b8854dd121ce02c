/** Loaders for WAV, Ogg Vorbis and Opus files. */
@NullMarked
package dev.basalt.mixer.internal.decode;

import org.jspecify.annotations.NullMarked;

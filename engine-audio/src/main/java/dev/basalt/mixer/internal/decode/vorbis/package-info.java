/**
 * A decoder for Vorbis I, after Xiph's specification. It is our own because
 * stb_vorbis turns the reference encoder's 5.1 files into noise.
 */
@NullMarked
package dev.basalt.mixer.internal.decode.vorbis;

import org.jspecify.annotations.NullMarked;

/** Cameras, their controls, framing and screen rays. */
@NullMarked
package dev.basalt.camera;

import org.jspecify.annotations.NullMarked;

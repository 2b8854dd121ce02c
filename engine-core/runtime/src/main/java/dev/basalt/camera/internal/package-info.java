/** The systems that move and choose cameras. Not API. */
@NullMarked
package dev.basalt.camera.internal;

import org.jspecify.annotations.NullMarked;

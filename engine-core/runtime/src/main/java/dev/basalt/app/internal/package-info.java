/** The parts of running a game that are not API. */
@NullMarked
package dev.basalt.app.internal;

import org.jspecify.annotations.NullMarked;

/** Turns device events into tick inputs. Not API. */
@NullMarked
package dev.basalt.input.internal;

import org.jspecify.annotations.NullMarked;

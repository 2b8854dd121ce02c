/** The settings file, and the sections that the engine keeps in it. */
@NullMarked
package dev.basalt.settings.internal;

import org.jspecify.annotations.NullMarked;

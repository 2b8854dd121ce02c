/** What a module implements so that saves and scenes can hold its handles. */
@NullMarked
package dev.basalt.save.internal.shared;

import org.jspecify.annotations.NullMarked;

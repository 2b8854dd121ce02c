/** What a mixer implements, and what it asks of physics. */
@NullMarked
package dev.basalt.audio.internal.shared;

import org.jspecify.annotations.NullMarked;

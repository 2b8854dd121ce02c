/** What the editor needs to record ticks and run them again. Games have no use for it. */
@NullMarked
package dev.basalt.replay.internal.shared;

import org.jspecify.annotations.NullMarked;

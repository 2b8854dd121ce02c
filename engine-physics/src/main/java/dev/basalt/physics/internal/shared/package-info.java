/** What other modules of the engine need of physics. Games do not use it. */
@NullMarked
package dev.basalt.physics.internal.shared;

import org.jspecify.annotations.NullMarked;

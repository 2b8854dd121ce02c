/** The systems that advance the components of {@link dev.basalt.timing}, and their progress. */
@NullMarked
package dev.basalt.timing.internal;

import org.jspecify.annotations.NullMarked;

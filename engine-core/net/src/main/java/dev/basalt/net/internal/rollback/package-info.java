/**
 * Rollback matches. Every peer simulates everything, and only inputs and hashes travel, through the host.
 *
 * <p>Ticks here are counted from the start of the match. "State n" is the world after n ticks, so tick n turns state n
 * into state n + 1.
 */
@NullMarked
package dev.basalt.net.internal.rollback;

import org.jspecify.annotations.NullMarked;

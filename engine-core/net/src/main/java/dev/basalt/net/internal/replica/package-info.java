/**
 * Server authority. A server's {@code Mirror} turns entities into immutable {@code State}s, and a {@code Subscriber}
 * for each client sends those that the client has not acknowledged. A client files them by tick in {@code Timeline}s,
 * from which {@code Replicas} makes entities and {@code Prediction} corrects the player's own.
 *
 * <p>A state's tick is the number of ticks that had finished, so the input for tick n leads from state n to n + 1.
 */
@NullMarked
package dev.basalt.net.internal.replica;

import org.jspecify.annotations.NullMarked;

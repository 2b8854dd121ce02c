package dev.basalt.input;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets an {@link dev.basalt.ecs.Event} come from outside the simulation: from a menu, a console, an editor or a peer.
 * Send it with {@link InputFeed#send} or {@link TickInput.Player#command}. It travels in the tick input, so replays
 * have it, and systems receive it in that tick like any other event.
 *
 * <p>If the record has an {@code int seat}, the engine sets it to the seat that the command came from. A field may be
 * or contain null only if it is {@link org.jspecify.annotations.Nullable}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface TickCommand {}

package dev.basalt.timing.internal;

import dev.basalt.ecs.Component;

/** How many steps of a sequence are done, with its loops written out, and the seconds spent on the next. */
@Component("basalt.sequence-progress")
public record SequenceProgress(long step, double waited) {}

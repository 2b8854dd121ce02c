package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.EventChannel;
import dev.basalt.ecs.internal.ResourceSlot;
import dev.basalt.ecs.internal.Selection;
import java.util.function.Supplier;

/** One parameter of a system method. */
sealed interface Parameter {
    record EntityId() implements Parameter {}

    record Row(ComponentInfo component, boolean writes, boolean optional) implements Parameter {}

    record Shared(ResourceSlot slot, boolean writes) implements Parameter {}

    record Lookup(Selection selection, Query<?> query) implements Parameter {}

    record Deferred(boolean spawns) implements Parameter {}

    record Sender(EventChannel channel) implements Parameter {}

    record Receiver(EventChannel channel) implements Parameter {}

    record Temporary(Supplier<?> factory) implements Parameter {}

    record WholeWorld() implements Parameter {}
}

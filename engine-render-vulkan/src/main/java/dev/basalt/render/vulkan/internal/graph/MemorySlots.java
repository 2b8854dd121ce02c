package dev.basalt.render.vulkan.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Shares memory between transient resources that are never in use at the same time. */
final class MemorySlots {
    private MemorySlots() {}

    /**
     * Returns, for each block of memory, its occupants in the order in which they use it. The largest resources are
     * placed first, so that a small one borrows a large block and seldom makes a block grow.
     */
    static <C> List<List<GraphResource>> assign(List<GraphResource> resources, List<Pass<C>> passes) {
        BitSet[] spans = new BitSet[resources.size()];
        Arrays.setAll(spans, i -> new BitSet());
        for (int i = 0; i < passes.size(); i++) {
            for (Pass.Use use : passes.get(i).uses) {
                BitSet span = spans[use.resource().index];
                span.set(span.isEmpty() ? i : span.nextSetBit(0), i + 1);
            }
        }
        List<GraphResource> largestFirst = resources.stream()
                .filter(r -> r.lifetime == GraphResource.Lifetime.TRANSIENT && !spans[r.index].isEmpty())
                .sorted(Comparator.comparingLong(GraphResource::weight).reversed())
                .toList();
        List<List<GraphResource>> slots = new ArrayList<>();
        for (GraphResource resource : largestFirst) {
            Predicate<GraphResource> canShare = other -> other instanceof GraphImage == resource instanceof GraphImage
                    && !spans[other.index].intersects(spans[resource.index]);
            slots.stream()
                    .filter(slot -> slot.stream().allMatch(canShare))
                    .findFirst()
                    .ifPresentOrElse(slot -> slot.add(resource), () -> slots.add(new ArrayList<>(List.of(resource))));
        }
        slots.forEach(slot -> slot.sort(Comparator.comparingInt(r -> spans[r.index].nextSetBit(0))));
        return slots;
    }
}

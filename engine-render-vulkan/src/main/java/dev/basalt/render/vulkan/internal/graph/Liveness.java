package dev.basalt.render.vulkan.internal.graph;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds the passes whose results are used, by walking backwards with the set of parts that a later reader needs. */
final class Liveness<C> {
    private final List<GraphResource> resources;
    private final List<Pass<C>> passes;
    /** The history images whose contents the next frame reads. */
    private final BitSet carried = new BitSet();

    private final Deque<Pass<C>> live = new ArrayDeque<>();
    private final Set<Pass.Attachment> stored = Collections.newSetFromMap(new IdentityHashMap<>());

    Liveness(List<GraphResource> resources, List<Pass<C>> passes) {
        this.resources = resources;
        this.passes = passes;
        // Keeping a history image's writer can wake a pass that reads another history image.
        int known;
        do {
            known = carried.cardinality();
            sweep();
        } while (carried.cardinality() != known);
        requireWrittenBeforeRead();
    }

    List<Pass<C>> livePasses() {
        return List.copyOf(live);
    }

    /** Whether anything needs the attachment after its pass; if not, a tiled GPU need never write it to memory. */
    boolean isStored(Pass.Attachment attachment) {
        return stored.contains(attachment);
    }

    private void sweep() {
        live.clear();
        stored.clear();
        BitSet[] needed = emptySets();
        for (GraphResource resource : resources) {
            if (resource.lifetime == GraphResource.Lifetime.IMPORTED || carried.get(resource.index)) {
                needed[resource.index].set(0, resource.parts());
            }
        }
        for (int i = passes.size() - 1; i >= 0; i--) {
            Pass<C> pass = passes.get(i);
            if (!pass.sideEffect && pass.uses.stream().noneMatch(use -> writesNeeded(use, needed))) continue;
            live.addFirst(pass);
            for (Pass.Attachment attachment : pass.attachments) {
                if (needed[attachment.image().index].get(attachment.mip())) stored.add(attachment);
            }
            for (Pass.Use use : pass.uses) {
                needed[use.resource().index].set(use.first(), use.end(), use.needsContents());
                if (use.resource() instanceof GraphImage image && image.lifetime == GraphResource.Lifetime.PREVIOUS) {
                    carried.set(image.twinIndex());
                }
            }
        }
    }

    private static boolean writesNeeded(Pass.Use use, BitSet[] needed) {
        return use.access().writes()
                && !needed[use.resource().index].get(use.first(), use.end()).isEmpty();
    }

    private void requireWrittenBeforeRead() {
        BitSet[] written = emptySets();
        for (Pass<C> pass : live) {
            for (Pass.Use use : pass.uses) {
                GraphResource resource = use.resource();
                boolean arrivesFilled = resource.lifetime == GraphResource.Lifetime.PREVIOUS
                        || (resource.before != Access.NONE && resource.before != Access.ACQUIRED);
                int missing = written[resource.index].nextClearBit(use.first());
                if (use.needsContents() && !arrivesFilled && missing < use.end()) {
                    throw new IllegalStateException("Pass '" + pass.name + "' reads "
                            + (resource.parts() > 1 ? "mip " + missing + " of '" : "'") + resource
                            + "', which no earlier pass writes");
                }
                if (use.access().writes()) written[resource.index].set(use.first(), use.end());
            }
        }
        carried.stream().mapToObj(resources::get).forEach(history -> {
            if (written[history.index].cardinality() < history.parts()) {
                throw new IllegalStateException("History '" + history + "' is read, but no pass writes all of it");
            }
        });
    }

    private BitSet[] emptySets() {
        BitSet[] sets = new BitSet[resources.size()];
        Arrays.setAll(sets, i -> new BitSet());
        return sets;
    }
}

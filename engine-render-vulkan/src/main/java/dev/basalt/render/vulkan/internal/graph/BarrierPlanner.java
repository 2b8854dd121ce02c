package dev.basalt.render.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Derives barriers by playing the frame through. Frames in flight share the graph's memory, so a frame's first use of
 * it must wait for the previous frame's last: the frame is played once to learn how it ends, and again from there.
 */
final class BarrierPlanner<C> {
    private final List<GraphResource> resources;
    private final Liveness<C> liveness;
    private final List<List<GraphResource>> slots;

    BarrierPlanner(List<GraphResource> resources, Liveness<C> liveness, List<List<GraphResource>> slots) {
        this.resources = resources;
        this.liveness = liveness;
        this.slots = slots;
    }

    CompiledGraph<C> plan() {
        PartState[][] ended = startStates();
        play(ended, new BitSet());

        PartState[][] states = startStates();
        BitSet handedOver = followLastOccupants(states, ended);
        List<Barrier> historySetup = followLastFrame(states, ended);
        List<CompiledGraph.Step<C>> steps = play(states, handedOver);

        List<Barrier> closing = new ArrayList<>();
        for (GraphResource resource : resources) {
            if (resource.after == Access.NONE) continue;
            addBarriers(new Pass.Use(resource, 0, resource.parts(), resource.after, true), states, false, closing);
        }
        return new CompiledGraph<>(List.copyOf(resources), usageFlags(), slots, historySetup, steps, closing);
    }

    private PartState[][] startStates() {
        PartState[][] states = new PartState[resources.size()][];
        for (GraphResource resource : resources) {
            states[resource.index] = new PartState[resource.parts()];
            for (int part = 0; part < resource.parts(); part++) {
                PartState state = new PartState();
                state.assume(resource.before);
                states[resource.index][part] = state;
            }
        }
        return states;
    }

    /** Makes each transient wait for the one before it in its memory, and returns those that share memory. */
    private BitSet followLastOccupants(PartState[][] states, PartState[][] ended) {
        BitSet shared = new BitSet();
        for (List<GraphResource> slot : slots) {
            GraphResource last = slot.get(slot.size() - 1);
            for (GraphResource resource : slot) {
                for (PartState state : states[resource.index]) {
                    for (PartState earlier : ended[last.index]) state.follow(earlier);
                }
                shared.set(resource.index, last != resource);
                last = resource;
            }
        }
        return shared;
    }

    /** Starts each half of a history pair where its twin ended, and returns what puts new images in that state. */
    private List<Barrier> followLastFrame(PartState[][] states, PartState[][] ended) {
        List<Barrier> setup = new ArrayList<>();
        for (GraphResource resource : resources) {
            if (!(resource instanceof GraphImage current) || current.lifetime != GraphResource.Lifetime.CURRENT) {
                continue;
            }
            int previous = current.twinIndex();
            for (int mip = 0; mip < current.parts(); mip++) {
                PartState written = ended[current.index][mip];
                states[current.index][mip].follow(ended[previous][mip]);
                states[current.index][mip].follow(written);
                states[previous][mip].follow(written);
                states[previous][mip].layout = written.layout;
                if (written.layout == VK_IMAGE_LAYOUT_UNDEFINED) continue;
                Access clear = Access.TRANSFER_WRITE;
                Transition afterClear = new Transition(
                        clear.stages,
                        clear.writeMask,
                        clear.layout,
                        VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                        VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
                        written.layout);
                setup.add(new Barrier(resources.get(previous), mip, 1, afterClear, false));
            }
        }
        return setup;
    }

    private List<CompiledGraph.Step<C>> play(PartState[][] states, BitSet handedOver) {
        List<CompiledGraph.Step<C>> steps = new ArrayList<>();
        for (Pass<C> pass : liveness.livePasses()) {
            List<Barrier> barriers = new ArrayList<>();
            for (Pass.Use use : pass.uses) {
                int index = use.resource().index;
                boolean firstUse = !use.needsContents() && handedOver.get(index);
                addBarriers(use, states, firstUse, barriers);
            }
            List<CompiledGraph.Target> targets = pass.attachments.stream()
                    .map(attachment -> new CompiledGraph.Target(attachment, liveness.isStored(attachment)))
                    .toList();
            steps.add(new CompiledGraph.Step<>(pass, barriers, targets));
        }
        return steps;
    }

    private static void addBarriers(Pass.Use use, PartState[][] states, boolean handover, List<Barrier> barriers) {
        GraphResource resource = use.resource();
        for (int part = use.first(); part < use.end(); part++) {
            Transition transition =
                    states[resource.index][part].use(use.access(), resource instanceof GraphImage, use.needsContents());
            if (transition != null) merge(new Barrier(resource, part, 1, transition, handover), barriers);
        }
    }

    /** Joins neighbouring mips, and two reads of one mip in one pass: barriers in one batch are not ordered. */
    private static void merge(Barrier added, List<Barrier> barriers) {
        Transition next = added.transition();
        for (int i = 0; i < barriers.size(); i++) {
            Barrier known = barriers.get(i);
            if (known.resource() != added.resource()) continue;
            Transition was = known.transition();
            int end = known.firstMip() + known.mipCount();
            if (added.firstMip() == end && was.equals(next)) {
                barriers.set(
                        i,
                        new Barrier(known.resource(), known.firstMip(), known.mipCount() + 1, was, known.handover()));
                return;
            }
            if (added.firstMip() >= known.firstMip() && added.firstMip() < end) {
                Transition both = new Transition(
                        was.sourceStages(),
                        was.sourceAccess(),
                        was.oldLayout(),
                        was.targetStages() | next.targetStages(),
                        was.targetAccess() | next.targetAccess(),
                        was.newLayout());
                barriers.set(
                        i, new Barrier(known.resource(), known.firstMip(), known.mipCount(), both, known.handover()));
                return;
            }
        }
        barriers.add(added);
    }

    private int[] usageFlags() {
        int[] usage = new int[resources.size()];
        for (Pass<C> pass : liveness.livePasses()) {
            for (Pass.Use use : pass.uses) {
                GraphResource resource = use.resource();
                usage[resource.index] |=
                        resource instanceof GraphImage ? use.access().imageUsage : use.access().bufferUsage;
            }
        }
        for (GraphResource resource : resources) {
            if (resource instanceof GraphImage image && image.lifetime == GraphResource.Lifetime.CURRENT) {
                int either = usage[image.index] | usage[image.twinIndex()];
                if (either != 0) either |= VK_IMAGE_USAGE_TRANSFER_DST_BIT;
                usage[image.index] = either;
                usage[image.twinIndex()] = either;
            }
        }
        return usage;
    }
}

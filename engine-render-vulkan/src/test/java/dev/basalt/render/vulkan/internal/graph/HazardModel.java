package dev.basalt.render.vulkan.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A naive checker of Vulkan's rules: it remembers every access ever made, with the stages that barriers have since
 * ordered after it, and fails on any pair that conflicts and is unordered, on a wrong layout, or on lost contents.
 */
final class HazardModel {
    /** A mip of a physical image or buffer. Pieces of different resources in one block overlap. */
    private record Piece(String block, int owner, int part) {
        boolean overlaps(Piece other) {
            return block.equals(other.block) && (owner != other.owner || part == other.part);
        }
    }

    private static final class Event {
        final Piece piece;
        final long stages;
        final long writeMask;
        long orderedBefore;
        boolean flushed;

        Event(Piece piece, long stages, long writeMask) {
            this.piece = piece;
            this.stages = stages;
            this.writeMask = writeMask;
            this.flushed = writeMask == 0;
        }
    }

    private final CompiledGraph<Void> graph;
    private final String label;
    private final List<Event> events = new ArrayList<>();
    private final Map<Piece, Integer> layouts = new HashMap<>();
    private final Set<Piece> filled = new HashSet<>();
    private int frame;

    HazardModel(CompiledGraph<Void> graph, String label) {
        this.graph = graph;
        this.label = label;
        for (Barrier setup : graph.historySetup()) {
            Piece piece = piece(setup.resource(), setup.firstMip());
            layouts.put(piece, setup.transition().newLayout());
            filled.add(piece);
        }
    }

    void playFrame() {
        for (CompiledGraph.Step<Void> step : graph.steps()) {
            String where = label + ", frame " + frame + ", " + step.pass().name;
            step.barriers().forEach(barrier -> apply(barrier, where));
            for (Pass.Use use : step.pass().uses) {
                for (int part = use.first(); part < use.end(); part++) access(use, piece(use.resource(), part), where);
            }
        }
        frame++;
    }

    private void apply(Barrier barrier, String where) {
        Transition transition = barrier.transition();
        for (int part = barrier.firstMip(); part < barrier.firstMip() + barrier.mipCount(); part++) {
            Piece piece = piece(barrier.resource(), part);
            boolean changesLayout = transition.oldLayout() != transition.newLayout();
            for (Event event : events) {
                if (!event.piece.overlaps(piece)) continue;
                boolean direct = (event.stages & ~transition.sourceStages()) == 0;
                boolean covered = direct || (event.orderedBefore & transition.sourceStages()) != 0;
                if (covered) event.orderedBefore |= transition.targetStages();
                boolean inScope = barrier.handover() || event.piece.equals(piece);
                if (direct && inScope && (event.writeMask & ~transition.sourceAccess()) == 0) event.flushed = true;
                if (changesLayout && event.piece.equals(piece)) {
                    assertThat(covered).as("%s: early layout change", where).isTrue();
                }
            }
            if (!(barrier.resource() instanceof GraphImage)) continue;
            if (transition.oldLayout() == VK_IMAGE_LAYOUT_UNDEFINED) filled.remove(piece);
            else assertThat(layouts.get(piece)).as("%s: old layout", where).isEqualTo(transition.oldLayout());
            layouts.put(piece, transition.newLayout());
        }
    }

    private void access(Pass.Use use, Piece piece, String where) {
        Access access = use.access();
        if (use.needsContents()) assertThat(filled).as("%s: contents", where).contains(piece);
        if (use.resource() instanceof GraphImage) {
            assertThat(layouts.get(piece)).as("%s: layout", where).isEqualTo(access.layout);
        }
        for (Event event : events) {
            if (!event.piece.overlaps(piece) || (event.writeMask == 0 && !access.writes())) continue;
            assertThat(access.stages & ~event.orderedBefore)
                    .as("%s: unordered use of %s", where, use.resource())
                    .isZero();
            assertThat(event.flushed)
                    .as("%s: unflushed write under %s", where, use.resource())
                    .isTrue();
        }
        if (access.writes()) {
            // Later uses of this piece are ordered against this write, which stands for all that came before it.
            events.removeIf(event -> event.piece.equals(piece));
            filled.removeIf(other -> other.overlaps(piece));
            filled.add(piece);
        }
        events.add(new Event(piece, access.stages, access.writeMask));
    }

    private Piece piece(GraphResource resource, int part) {
        if (resource.lifetime != GraphResource.Lifetime.TRANSIENT) {
            return new Piece("history " + (resource.index + frame) % 2, 0, part);
        }
        List<GraphResource> slot = graph.slots().stream()
                .filter(s -> s.contains(resource))
                .findFirst()
                .orElseThrow();
        return new Piece(slot.toString(), resource.index, part);
    }
}

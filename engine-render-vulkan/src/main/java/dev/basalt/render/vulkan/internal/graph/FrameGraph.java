package dev.basalt.render.vulkan.internal.graph;

import java.util.ArrayList;
import java.util.List;

/**
 * The declaration of a frame: resources, and passes in the order in which they run. Build and {@link #compile} it
 * when the frame's shape changes (a size, a setting), and run the result every frame.
 *
 * @param <C> what a pass's body is given to record with
 */
public final class FrameGraph<C> {
    /** Two images that swap each frame, so that a pass can read what it wrote a frame ago. Both start as zeros. */
    public record History(GraphImage current, GraphImage previous) {}

    private final List<GraphResource> resources = new ArrayList<>();
    private final List<Pass<C>> passes = new ArrayList<>();

    /** An image that lasts from its first pass to its last. */
    public GraphImage image(String name, ImageSpec spec) {
        return addImage(name, spec, GraphResource.Lifetime.TRANSIENT, Access.NONE, Access.NONE);
    }

    /** A buffer that lasts from its first pass to its last. */
    public GraphBuffer buffer(String name, long bytes) {
        return add(new GraphBuffer(
                resources.size(), name, bytes, GraphResource.Lifetime.TRANSIENT, Access.NONE, Access.NONE));
    }

    public History history(String name, ImageSpec spec) {
        return new History(
                addImage(name, spec, GraphResource.Lifetime.CURRENT, Access.NONE, Access.NONE),
                addImage(name + " (previous)", spec, GraphResource.Lifetime.PREVIOUS, Access.NONE, Access.NONE));
    }

    /** An image of the caller's, last used as {@code before} and left ready for {@code after}. */
    public GraphImage importImage(String name, ImageSpec spec, Access before, Access after) {
        return addImage(name, spec, GraphResource.Lifetime.IMPORTED, before, after);
    }

    /** A buffer of the caller's, last used as {@code before} and left ready for {@code after}. */
    public GraphBuffer importBuffer(String name, long bytes, Access before, Access after) {
        return add(new GraphBuffer(resources.size(), name, bytes, GraphResource.Lifetime.IMPORTED, before, after));
    }

    /** Appends a pass. It runs only if what it writes reaches an imported resource, in this frame or a later one. */
    public Pass<C> pass(String name) {
        Pass<C> pass = new Pass<>(name);
        passes.add(pass);
        return pass;
    }

    /**
     * Culls passes, assigns memory and derives barriers.
     *
     * @throws IllegalStateException if a pass reads what no pass before it wrote
     */
    public CompiledGraph<C> compile() {
        for (Pass<C> pass : passes) {
            for (Pass.Use use : pass.uses) {
                GraphResource used = use.resource();
                if (used.index >= resources.size() || resources.get(used.index) != used) {
                    throw new IllegalStateException("Pass '" + pass.name + "' uses '" + used + "' of another graph");
                }
            }
        }
        Liveness<C> liveness = new Liveness<>(resources, passes);
        List<List<GraphResource>> slots = MemorySlots.assign(resources, liveness.livePasses());
        return new BarrierPlanner<>(resources, liveness, slots).plan();
    }

    private GraphImage addImage(
            String name, ImageSpec spec, GraphResource.Lifetime lifetime, Access before, Access after) {
        return add(new GraphImage(resources.size(), name, spec, lifetime, before, after));
    }

    private <R extends GraphResource> R add(R resource) {
        resources.add(resource);
        return resource;
    }
}

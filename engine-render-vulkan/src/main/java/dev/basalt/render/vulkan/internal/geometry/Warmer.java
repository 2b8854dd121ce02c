package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.render.vulkan.internal.view.MeshPass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the pipelines of one graph's passes for every look in the world, in view or not, as soon as the look has
 * loaded. In a window that happens in the background, and the look is left out until they are all there.
 */
final class Warmer {
    private final Geometry shared;
    private final List<PassPipelines> passes = new ArrayList<>();

    /** The looks, by id, that lack a pipeline which they need now. */
    private final BitSet unready = new BitSet();

    private long revision = -1;

    Warmer(Geometry shared) {
        this.shared = shared;
    }

    /** Forgets the passes of the last graph. */
    void clear() {
        passes.clear();
        revision = -1;
    }

    /** Adds a pass of a graph that is being declared, and asks for the pipelines of the looks that there are. */
    PassPipelines add(MeshPass pass, @Nullable String fragmentShader) {
        PassPipelines added = shared.pipelinesFor(pass, fragmentShader);
        if (passes.contains(added)) return added;
        passes.add(added);
        for (Drawable drawable : shared.drawables) {
            if (drawable != null) {
                warm(drawable, added, shared.services.pipelines().insists());
            }
        }
        return added;
    }

    /** Adds a pass whose pipelines the next {@link #update} starts on. */
    PassPipelines addLater(MeshPass pass, String fragmentShader) {
        passes.add(shared.pipelinesFor(pass, fragmentShader));
        revision = -1;
        return passes.get(passes.size() - 1);
    }

    /** Follows new and reloaded looks. */
    void update() {
        if (revision == shared.revision && unready.isEmpty()) return;
        boolean all = revision != shared.revision;
        revision = shared.revision;
        for (int id = 0; id < shared.drawables.size(); id++) {
            Drawable drawable = shared.drawables.get(id);
            if (!all && !unready.get(id)) continue;
            boolean ready = true;
            for (int i = 0; i < passes.size() && drawable != null; i++) {
                ready &= warm(drawable, passes.get(i), shared.patient);
            }
            unready.set(id, !ready);
        }
    }

    boolean isReady(Drawable drawable) {
        return !unready.get(drawable.look.id());
    }

    boolean allReady() {
        return unready.isEmpty();
    }

    private boolean warm(Drawable drawable, PassPipelines pass, boolean wait) {
        boolean seeThrough = pass.pass.kind().seeThrough();
        // The passes of tools draw see-through meshes as opaque ones.
        boolean needed =
                pass.fragmentShader != null || (drawable.look.sorted() ? seeThrough : !seeThrough || drawable.faded);
        // Any opaque mesh may be given a see-through tint later, and should not vanish while that compiles.
        boolean likely = seeThrough && !shared.patient;
        if (!needed && !likely) return true;
        MeshVariant variant = pass.of(drawable);
        if (variant == null) variant = pass.choose(drawable);
        return variant == null || variant.compile(shared.services.pipelines(), wait && needed) || !needed;
    }
}

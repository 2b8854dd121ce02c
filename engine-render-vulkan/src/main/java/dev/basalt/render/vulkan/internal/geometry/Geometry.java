package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.material.MaterialShaders;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;

/** What all views share of the meshes that they draw. */
public final class Geometry implements Owned {
    final Services services;
    final MaterialShaders materials;
    /** The pipeline layout of sets 0 to 2, for binding them before meshes are drawn. */
    public final long layout;

    public Geometry(Services services) {
        this.services = services;
        SharedSets sets = services.sets();
        long instances = sets.empty;
        layout = services.pipelines().layout(SharedSets.PUSH_BYTES, sets.view, instances, sets.lighting);
        materials = new MaterialShaders(services, instances);
    }

    /** Starts each submission, before any view prepares. */
    public void prepare(Frame frame) {
        materials.beginFrame();
    }

    @Override
    public void close() {}
}

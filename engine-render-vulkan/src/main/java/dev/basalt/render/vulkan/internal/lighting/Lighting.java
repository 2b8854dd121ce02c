package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewShape;

/** The light that all views share. */
public final class Lighting implements Owned {
    final Services services;
    final Blanks blanks;

    public Lighting(Services services) {
        this.services = services;
        blanks = new Blanks(services);
    }

    /** Starts each submission, before any view prepares. {@code shape} is the main view's. */
    public void prepare(Frame frame, ViewShape shape) {}

    @Override
    public void close() {
        blanks.close();
    }
}

package dev.basalt.render.vulkan.internal.post;

import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Services;

/** What the post-processing of all views shares. */
public final class Post implements Owned {
    final Services services;
    final ToneMapPass toneMap;

    public Post(Services services) {
        this.services = services;
        toneMap = new ToneMapPass(services.scene(), services.pipelines(), services.samplers());
    }

    @Override
    public void close() {}
}

package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.effects.Effects;
import dev.basalt.render.vulkan.internal.geometry.Geometry;
import dev.basalt.render.vulkan.internal.lighting.Lighting;
import dev.basalt.render.vulkan.internal.view.Services;

/** What all views share of each subject. */
public record Subjects(Services services, Geometry geometry, Lighting lighting, Effects effects) {
    /** Opens each, and leaves it to {@code owner} to close. */
    static Subjects open(Services services, Closer owner) {
        return new Subjects(
                services,
                owner.add(new Geometry(services)),
                owner.add(new Lighting(services)),
                owner.add(new Effects(services)));
    }
}

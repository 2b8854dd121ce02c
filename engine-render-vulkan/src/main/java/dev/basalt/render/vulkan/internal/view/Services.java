package dev.basalt.render.vulkan.internal.view;

import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.Placeholders;
import dev.basalt.render.vulkan.internal.residency.Residency;

/** What every step of every view draws with. Whoever made the device owns all of it. */
public record Services(
        Gpu gpu,
        Frames frames,
        Pipelines pipelines,
        Residency residency,
        Samplers samplers,
        Placeholders placeholders,
        SharedSets sets,
        Scene scene) {}

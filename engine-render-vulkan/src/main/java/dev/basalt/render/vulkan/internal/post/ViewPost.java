package dev.basalt.render.vulkan.internal.post;

import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;

/** The screen-space passes of one view. */
public final class ViewPost implements Step {
    private record Shape(ToneMapping curve, boolean exposed) {}

    private final Post shared;

    public ViewPost(Post shared, View view) {
        this.shared = shared;
    }

    @Override
    public Object shape() {
        GraphicsSettings settings = shared.services.scene().settings();
        return new Shape(settings.toneMapping(), settings.exposure() != 1);
    }

    /** Whether anything stands between the scene's light and the picture. */
    public boolean processes() {
        return !shape().equals(new Shape(ToneMapping.NONE, false));
    }

    /** Adds ambient occlusion to {@link ViewGraph#screenInputs}. */
    public void declareOcclusion(ViewGraph g) {}

    /** Adds screen-space reflections to {@link ViewGraph#screenInputs}. */
    public void declareReflections(ViewGraph g) {}

    /** Turns the scene's light into the picture, unless they are one image. */
    public void declareFinish(ViewGraph g) {
        if (g.color == g.picture) return;
        shared.toneMap.declare(
                g.graph, g.color, g.picture, shared.services.scene().settings().toneMapping());
    }
}

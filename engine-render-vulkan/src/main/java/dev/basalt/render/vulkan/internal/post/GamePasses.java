package dev.basalt.render.vulkan.internal.post;

import dev.basalt.app.BasaltException;
import dev.basalt.graphics.CustomPass;
import dev.basalt.graphics.internal.shared.PassPlan;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a game's passes in one view's graph, and connects them by the names of their images. */
final class GamePasses {
    private final View view;
    /** What the game asked for last. */
    private List<GamePass.Version> latest = List.of();
    /** Of the present graph. */
    private List<GamePass.Version> passes = List.of();

    /** While a graph is declared: the game's images so far, where null is one whose pass is left out. */
    private final Map<String, @Nullable GraphImage> images = new LinkedHashMap<>();

    private final Map<String, FrameGraph.History> histories = new HashMap<>();

    GamePasses(View view) {
        this.view = view;
    }

    List<GamePass.Version> wanted(List<CustomPass> customs) {
        if (customs.isEmpty() && latest.isEmpty()) return latest;
        latest = customs.stream()
                .map(custom -> find(PassPlan.of(custom)).latest())
                .toList();
        return latest;
    }

    void adopt(List<GamePass.Version> versions) {
        passes = versions;
        images.clear();
        histories.clear();
    }

    void prepare(Frame frame) {
        for (int i = 0; i < passes.size(); i++) passes.get(i).pass().prepare(frame);
    }

    @SuppressWarnings("ReferenceEquality") // An equal plan of another pass has other values to follow.
    private GamePass find(PassPlan plan) {
        for (GamePass.Version known : latest) {
            if (known.plan() == plan) return known.pass();
        }
        return new GamePass(view.services(), plan);
    }

    boolean any(Predicate<PassPlan> test) {
        return passes.stream().anyMatch(pass -> test.test(pass.plan()));
    }

    /** Whether a pass at that place gives the scene a new image. */
    boolean replaceScene(CustomPass.When when) {
        return passes.stream().anyMatch(pass -> pass.plan().when() == when && replacesScene(pass));
    }

    /**
     * Adds the passes of one place, and returns the scene after them.
     *
     * @param last where the final one that replaces the scene must write, if that matters
     */
    GraphImage declare(ViewGraph g, CustomPass.When when, GraphImage scene, @Nullable GraphImage last) {
        List<GamePass.Version> here =
                passes.stream().filter(pass -> pass.plan().when() == when).toList();
        long replacing = here.stream().filter(GamePasses::replacesScene).count();
        GraphImage light = scene;
        for (GamePass.Version pass : here) {
            PassPlan plan = pass.plan();
            if (pass.defines().isEmpty()) {
                if (!plan.output().equals(PassPlan.SCENE)) images.put(plan.output(), null);
                continue;
            }
            // Before anti-aliasing, the world's passes go on drawing into the one image.
            boolean inPlace = replacesScene(pass) && inWorld(when);
            GraphImage source = inPlace && plan.reads(PassPlan.SCENE) ? copy(g, light) : light;
            List<@Nullable GraphImage> inputs = new ArrayList<>();
            for (PassPlan.Input input : plan.inputs()) inputs.add(resolve(g, plan, input, source));
            GraphImage target;
            if (replacesScene(pass)) {
                boolean isLast = --replacing == 0 && last != null;
                target = inPlace ? light : isLast ? last : g.graph.image("after " + plan.name(), light.spec);
                light = Objects.requireNonNull(target);
            } else {
                target = make(g, plan);
            }
            pass.pass().declare(view, g, pass.defines(), inputs, target);
        }
        return light;
    }

    static boolean inWorld(CustomPass.When when) {
        return when.compareTo(CustomPass.When.AFTER_TRANSPARENT) <= 0;
    }

    private static boolean replacesScene(GamePass.Version pass) {
        return !pass.defines().isEmpty() && pass.plan().output().equals(PassPlan.SCENE);
    }

    private static GraphImage copy(ViewGraph g, GraphImage scene) {
        GraphImage copy = g.graph.image("scene copy", scene.spec);
        g.pass("copy scene")
                .read(scene, Access.TRANSFER_READ)
                .write(copy, Access.TRANSFER_WRITE)
                .records(context -> Transfers.copy(context.commands(), context.image(scene), context.image(copy)));
        return copy;
    }

    private @Nullable GraphImage resolve(ViewGraph g, PassPlan reader, PassPlan.Input input, GraphImage scene) {
        String name = input.image();
        if (input.texture() != null) return null;
        if (input.lastFrame()) {
            GamePass.Version writer = passes.stream()
                    .filter(pass -> pass.plan().output().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new BasaltException("The pass '" + reader.name() + "' reads the last frame's '"
                            + name + "', which no pass writes."));
            return writer.defines().isEmpty() ? null : history(g, writer.plan()).previous();
        }
        return switch (name) {
            case PassPlan.SCENE -> scene;
            case "depth" -> g.depth;
            case "normals" -> g.normals;
            case "motion" -> g.motion;
            default -> {
                if (images.containsKey(name)) yield images.get(name);
                throw new BasaltException("The pass '" + reader.name() + "' reads '" + name
                        + "', which no earlier pass writes. There are "
                        + Stream.concat(PassPlan.BUILT_IN.stream(), images.keySet().stream())
                                .toList() + ".");
            }
        };
    }

    private GraphImage make(ViewGraph g, PassPlan writer) {
        String name = writer.output();
        if (passes.stream().filter(pass -> pass.plan().output().equals(name)).count() > 1) {
            throw new BasaltException("The pass '" + writer.name() + "' and another both write '" + name
                    + "'. Give each image its own name.");
        }
        boolean kept = any(plan -> plan.inputs().stream()
                .anyMatch(input -> input.lastFrame() && input.image().equals(name)));
        GraphImage image = kept ? history(g, writer).current() : g.graph.image(name, spec(g, writer));
        images.put(name, image);
        return image;
    }

    private FrameGraph.History history(ViewGraph g, PassPlan writer) {
        return histories.computeIfAbsent(writer.output(), name -> g.graph.history(name, spec(g, writer)));
    }

    private static ImageSpec spec(ViewGraph g, PassPlan writer) {
        boolean upscaled =
                writer.when() == CustomPass.When.AFTER_TONE_MAPPING || (g.shape.temporal() && !inWorld(writer.when()));
        ImageSpec scene = upscaled ? g.picture.spec : g.color.spec;
        return ImageSpec.of(
                Math.max(1, Math.round(scene.width() * writer.scale())),
                Math.max(1, Math.round(scene.height() * writer.scale())),
                ViewGraph.LIGHT_FORMAT);
    }
}

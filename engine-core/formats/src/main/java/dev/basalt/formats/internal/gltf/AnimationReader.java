package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.AnimationClip.Channel;
import dev.basalt.asset.AnimationClip.Interpolation;
import dev.basalt.asset.AnimationClip.Property;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.ModelData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a file's animations. */
record AnimationReader(LoadContext context, Json root, Accessors accessors, List<ModelData.Node> nodes) {
    private static final Map<String, Property> PROPERTIES = Map.of(
            "translation", Property.POSITION,
            "rotation", Property.ROTATION,
            "scale", Property.SCALE,
            "weights", Property.MORPH_WEIGHTS);

    List<AnimationClip> read() {
        var clips = new ArrayList<AnimationClip>();
        for (Json animation : root.get("animations").items()) {
            var channels = new ArrayList<Channel>();
            for (Json channel : animation.get("channels").items()) {
                Json target = channel.get("target");
                Property property = PROPERTIES.get(target.get("path").text());
                // Other targets belong to extensions, which have been warned of.
                if (property == null || !target.get("node").present()) continue;
                int node = target.get("node").indexInto(root.get("nodes"));
                channels.add(channel(channel.get("sampler").itemOf(animation.get("samplers")), node, property));
            }
            clips.add(new AnimationClip(animation.name(), channels));
        }
        return clips;
    }

    private Channel channel(Json sampler, int node, Property property) {
        Interpolation interpolation = switch (sampler.get("interpolation").text("LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "LINEAR" -> Interpolation.LINEAR;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw sampler.get("interpolation").unknown();
        };
        String type = property == Property.MORPH_WEIGHTS ? "SCALAR" : property == Property.ROTATION ? "VEC4" : "VEC3";
        float[] times = accessors.floats(sampler.get("input"), "SCALAR");
        float[] values = accessors.floats(sampler.get("output"), type);
        context.reserve(((long) times.length + values.length) * Float.BYTES);
        Channel channel = sampler.locating(() -> new Channel(node, property, interpolation, times, values));
        int targets = nodes.get(node).morphWeights().size();
        if (property == Property.MORPH_WEIGHTS && channel.width() != targets) {
            throw sampler.error("has " + channel.width() + " weights a key, but node " + node + " has " + targets
                    + " morph targets");
        }
        return channel;
    }
}

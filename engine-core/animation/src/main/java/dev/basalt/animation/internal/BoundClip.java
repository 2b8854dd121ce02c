package dev.basalt.animation.internal;

import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.ModelData;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A clip's channels, aimed at one skeleton. Those with the same key times share one search for the present key. */
public final class BoundClip {
    public final float duration;
    /** Whether it moves each node. */
    final boolean[] moves;

    /** Whether it scales each node. */
    final boolean[] scales;

    /** The rest pose, with the channels that never change. */
    private final float[] rest;

    private final Group[] groups;

    private record Group(float[] times, Turns turns, Slides slides, Keys[] others) {
        static Group of(FloatBuffer keyTimes, List<Keys> channels) {
            float[] times = new float[keyTimes.remaining()];
            keyTimes.get(0, times);
            return new Group(
                    times,
                    new Turns(playedBy(Keys.Player.TURNS, channels), times.length),
                    new Slides(playedBy(Keys.Player.SLIDES, channels), times.length),
                    playedBy(Keys.Player.ITSELF, channels).toArray(Keys[]::new));
        }

        private static List<Keys> playedBy(Keys.Player player, List<Keys> channels) {
            return channels.stream().filter(channel -> channel.player == player).toList();
        }
    }

    BoundClip(AnimationClip clip, ModelData source, Skeleton skeleton) {
        duration = clip.duration();
        rest = skeleton.rest.clone();
        scales = new boolean[skeleton.nodes];
        moves = new boolean[skeleton.nodes];
        Map<FloatBuffer, List<Keys>> byTimes = new LinkedHashMap<>();
        for (AnimationClip.Channel channel : clip.channels()) {
            int node = source == skeleton.model
                    ? channel.node()
                    : skeleton.find(source.nodes().get(channel.node()).name());
            if (node == ModelData.NONE) continue;
            int target = switch (channel.property()) {
                case POSITION -> node * Skeleton.STRIDE;
                case ROTATION -> node * Skeleton.STRIDE + Skeleton.ROTATION;
                case SCALE -> node * Skeleton.STRIDE + Skeleton.SCALE;
                case MORPH_WEIGHTS ->
                    channel.width() == skeleton.morphs[node + 1] - skeleton.morphs[node] ? skeleton.morphs[node] : -1;
            };
            if (target < 0) continue;
            moves[node] = true;
            scales[node] |= channel.property() == AnimationClip.Property.SCALE;
            Keys keys = new Keys(channel, target);
            if (keys.isConstant()) {
                keys.write(0, 0, 0, rest);
            } else {
                byTimes.computeIfAbsent(channel.times(), times -> new ArrayList<>())
                        .add(keys);
            }
        }
        groups = byTimes.entrySet().stream()
                .map(entry -> Group.of(entry.getKey(), entry.getValue()))
                .toArray(Group[]::new);
    }

    /** Fills a pose. What the clip does not move is at rest, and outside its keys the nearest holds. */
    public void sample(float seconds, float[] pose) {
        System.arraycopy(rest, 0, pose, 0, rest.length);
        for (Group group : groups) {
            float[] times = group.times;
            int key = 0;
            for (int after = times.length; after - key > 1; ) {
                int middle = (key + after) >>> 1;
                if (times[middle] <= seconds) {
                    key = middle;
                } else {
                    after = middle;
                }
            }
            boolean between = key < times.length - 1 && seconds > times[key];
            float span = between ? times[key + 1] - times[key] : 0;
            float t = between ? (seconds - times[key]) / span : 0;
            group.turns.write(key, t, pose);
            group.slides.write(key, t, pose);
            for (Keys channel : group.others) channel.write(key, t, span, pose);
        }
    }
}

package dev.basalt.mixer.internal;

import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of buses. Each one's gain is its parent's, times the player's volume, its fade and its deepest duck. */
final class Buses {
    static final class Node {
        final Bus bus;
        float gain;

        private final @Nullable Node parent;
        private float volume;
        private float level = 1;
        private float target = 1;
        private float levelPerSecond;
        private float ducked = 1;
        private boolean sounding;

        private Node(Bus bus, @Nullable Node parent, float volume) {
            this.bus = bus;
            this.parent = parent;
            this.volume = volume;
            gain = parent == null ? volume : parent.gain * volume;
        }

        /** Notes that something on this bus is heard in this frame. */
        void markSounding() {
            for (Node node = this; node != null && !node.sounding; node = node.parent) node.sounding = true;
        }
    }

    private static final class Duck {
        final Node lowered;
        final Node by;
        float level = 1;
        float attack;
        float release;
        float now = 1;
        /** The depth that the times refer to, which outlasts the rule so that lifting it takes the release's time. */
        float depth;

        Duck(Node lowered, Node by) {
            this.lowered = lowered;
            this.by = by;
        }
    }

    /** Parents come before their children. */
    private final List<Node> nodes = new ArrayList<>();

    private final Long2ObjectOpenHashMap<Node> byId = new Long2ObjectOpenHashMap<>();
    private final List<Duck> ducks = new ArrayList<>();
    private AudioSettings settings = new AudioSettings();

    Node of(Bus bus) {
        Node node = byId.get(bus.id());
        if (node == null) {
            Bus parent = bus.parent();
            node = new Node(bus, parent == null ? null : of(parent), settings.volume(bus));
            nodes.add(node);
            byId.put(bus.id(), node);
        }
        return node;
    }

    void apply(AudioSettings chosen) {
        settings = chosen;
        for (Node node : nodes) node.volume = chosen.volume(node.bus);
    }

    void fade(Bus bus, float level, float seconds) {
        Node node = of(bus);
        if (seconds == 0) node.level = level;
        float rate = seconds == 0 ? 0 : Math.abs(level - node.level) / seconds;
        node.levelPerSecond = level == node.target ? Math.max(rate, node.levelPerSecond) : rate;
        node.target = level;
    }

    void duck(Bus lowered, Bus by, float level, float attack, float release) {
        Duck duck = ducks.stream()
                .filter(rule -> rule.lowered.bus.equals(lowered) && rule.by.bus.equals(by))
                .findFirst()
                .orElse(null);
        if (duck == null) {
            duck = new Duck(of(lowered), of(by));
            ducks.add(duck);
        }
        duck.level = level;
        duck.attack = attack;
        duck.release = release;
        duck.depth = level < 1 ? 1 - level : duck.depth;
    }

    void clearSounding() {
        for (int i = 0; i < nodes.size(); i++) nodes.get(i).sounding = false;
    }

    void advance(float dt) {
        for (int i = 0; i < ducks.size(); i++) {
            Duck duck = ducks.get(i);
            float target = duck.by.sounding ? duck.level : 1, over = target < duck.now ? duck.attack : duck.release;
            duck.now = over == 0 ? target : Maths.moveTowards(duck.now, target, duck.depth * dt / over);
            duck.lowered.ducked = Math.min(duck.lowered.ducked, duck.now);
        }
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            node.level = Maths.moveTowards(node.level, node.target, node.levelPerSecond * dt);
            node.gain = (node.parent == null ? 1 : node.parent.gain) * node.volume * node.level * node.ducked;
            node.ducked = 1;
        }
    }
}

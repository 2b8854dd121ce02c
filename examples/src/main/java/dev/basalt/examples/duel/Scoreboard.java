package dev.basalt.examples.duel;

import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.panel;
import static dev.basalt.ui.Widgets.row;

import dev.basalt.asset.Color;
import dev.basalt.ecs.World;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import dev.basalt.net.Rollback;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Label;
import dev.basalt.ui.Panel;
import dev.basalt.ui.Scaling;
import dev.basalt.ui.Ui;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The score, what is happening, and the state of the link. */
final class Scoreboard {
    private static final List<String> NAMES = List.of("Ember", "Frost");

    private final World world;
    private final Network network;
    private int ownSeat;

    Scoreboard(World world) {
        this.world = world;
        network = world.resource(Network.class);
    }

    Panel root() {
        world.resource(Ui.class).scaling(Scaling.fit(1280, 720));
        Panel score = row(name(0), points(0), text(() -> ":", 36, Color.WHITE), points(1), name(1));
        return column(
                        panel(score.gap(14))
                                .padding(6, 24, 6, 24)
                                .anchor(Anchor.TOP)
                                .margin(16)
                                .clickThrough(),
                        text(this::banner, 44, Color.WHITE).anchor(Anchor.TOP).margin(110),
                        text(() -> "W A S D to roll, Space to dash", 16, Color.WHITE)
                                .anchor(Anchor.BOTTOM_START)
                                .margin(14),
                        text(this::link, 16, Color.WHITE)
                                .anchor(Anchor.BOTTOM_END)
                                .margin(14))
                .fill();
    }

    private Label name(int seat) {
        return text(() -> NAMES.get(seat) + (seat == ownSeat() ? " (you)" : ""), 20, Marble.color(seat));
    }

    /** The last frame of a match may be drawn after the other player has left. */
    private int ownSeat() {
        if (network.status() != Network.Status.OFFLINE) ownSeat = network.seat();
        return ownSeat;
    }

    private Label points(int seat) {
        return text(() -> world.resource(Bout.class).score[seat], 36, Marble.color(seat));
    }

    private static Label text(Supplier<?> source, float size, Color color) {
        return label(source).textStyle(style -> style.size(size).color(color).shadow(Color.BLACK.alpha(0.7f)));
    }

    private String banner() {
        Bout bout = world.resource(Bout.class);
        if (network.status() == Network.Status.CONNECTING) return "Joining " + network.address();
        if (network.status() == Network.Status.WAITING) return "Waiting at " + network.address();
        if (bout.isOn()) return "";
        if (bout.rest == 0) return "Ready";
        if (bout.winner == Bout.NOBODY) return "A draw";
        return NAMES.get(bout.winner) + (bout.score[bout.winner] == Bout.TO_WIN ? " wins the duel" : " scores");
    }

    private String link() {
        List<LinkStats> links = network.links();
        if (links.isEmpty()) return "";
        LinkStats link = links.get(0);
        return String.format(
                Locale.ROOT,
                "%.0f ms, %.0f%% lost, %.1f kB/s, %d ticks predicted",
                link.roundTripMillis(),
                100 * link.loss(),
                link.sentPerSecond() / 1000,
                world.resource(Rollback.class).predictedTicks());
    }
}

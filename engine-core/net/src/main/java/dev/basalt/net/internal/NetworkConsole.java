package dev.basalt.net.internal;

import dev.basalt.console.Console;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import java.util.List;
import java.util.Locale;

/** The console's commands for watching a session, worsening its link and removing a player. */
final class NetworkConsole {
    record Link(List<String> conditions) {}

    record Kick(int seat, List<String> reason) {}

    private NetworkConsole() {}

    static void add(Console console, Network network) {
        console.command("net.status", "shows the session and each connection", () -> show(network, console));
        console.command(
                "net.link",
                "simulates a bad link, such as delay=75ms loss=10%, or with nothing a good one",
                Link.class,
                link -> network.simulate(LinkConditions.parse(String.join(",", link.conditions))));
        console.command("net.kick", "removes the player in a seat", Kick.class, kick -> {
            if (network.isHost() && network.links().stream().noneMatch(link -> link.seat() == kick.seat)) {
                throw new IllegalArgumentException("No client has seat " + kick.seat);
            }
            network.kick(kick.seat, String.join(" ", kick.reason));
        });
    }

    private static void show(Network network, Console console) {
        String status = network.status().name().toLowerCase(Locale.ROOT);
        console.print(network.address().isEmpty() ? status : status + " at " + network.address());
        for (LinkStats link : network.links()) {
            console.print(String.format(
                    Locale.ROOT,
                    "%s (%s): %.0f ms, %.0f%% lost, %.1f KB/s sent, %.1f KB/s received",
                    network.isHost() ? "seat " + link.seat() : "the host",
                    link.address(),
                    link.roundTripMillis(),
                    100 * link.loss(),
                    link.sentPerSecond() / 1000,
                    link.receivedPerSecond() / 1000));
        }
    }
}

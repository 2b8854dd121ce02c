package dev.basalt.net.internal.transport;

import dev.basalt.app.BasaltException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Addresses as players write them. */
public final class Addresses {
    private static final Pattern FORM =
            Pattern.compile("(?:(\\[[0-9A-Fa-f:.]+(?:%\\w+)?\\]|[^\\s:\\[\\]/]+):)?(\\d{1,5})");

    private Addresses() {}

    /** Reads {@code [ADDRESS:]PORT}, which is on loopback unless it says otherwise. */
    public static InetSocketAddress toHost(String text) {
        return parse(text, true);
    }

    /** Reads {@code ADDRESS:PORT}, and looks a name up. */
    public static InetSocketAddress toJoin(String text) {
        return parse(text, false);
    }

    /** Writes the name that was given, or else the number. */
    public static String format(InetSocketAddress address) {
        String host = address.getHostString();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    private static InetSocketAddress parse(String text, boolean hosting) {
        String failure = "Cannot " + (hosting ? "host at '" : "join '") + text + "': ";
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches() || (!hosting && parts.group(1) == null)) {
            throw new BasaltException(failure
                    + (hosting
                            ? "give a port, such as 7777, or an address and a port, such as 0.0.0.0:7777."
                            : "give an address and a port, such as 127.0.0.1:7777 or [::1]:7777."));
        }
        int port = Integer.parseInt(parts.group(2));
        if (port > 65_535 || (port == 0 && !hosting)) throw new BasaltException(failure + "ports run from 1 to 65535.");
        String host = Objects.requireNonNullElse(parts.group(1), "127.0.0.1");
        try {
            return new InetSocketAddress(InetAddress.getByName(host), port);
        } catch (UnknownHostException e) {
            throw new BasaltException(failure + "no machine is known as " + host + ".", e);
        }
    }
}

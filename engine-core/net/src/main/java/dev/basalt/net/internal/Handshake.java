package dev.basalt.net.internal;

import dev.basalt.input.TickInput;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The first two reliable messages: a client's {@link Hello}, and the host's {@link Welcome}. A refusal closes the
 * connection with its reason. Every reliable message begins with a byte for its kind.
 */
final class Handshake {
    /** The version of everything on the wire. It comes first in a hello, so that any two versions can tell. */
    static final int VERSION = 1;

    static final int HELLO = 0;
    static final int WELCOME = 1;
    static final int PLAY = 2;
    static final int TICKET_BYTES = 16;
    static final int MAX_TEXT_BYTES = 1024;

    private static final int MAX_ENTRIES = 8192;

    private Handshake() {}

    /** @param ticket that of an earlier welcome, or empty */
    record Hello(String password, byte[] ticket, Terms terms) {
        byte[] toBytes() {
            WireWriter out =
                    new WireWriter().u8(HELLO).varint(VERSION).text(password).bytes(ticket);
            write(out, terms.agreed());
            write(out, terms.schemas());
            return out.toArray();
        }

        /** Reads what follows the version. */
        static Hello read(WireReader in) {
            Hello hello = new Hello(in.text(MAX_TEXT_BYTES), in.bytes(TICKET_BYTES), new Terms(map(in), map(in)));
            in.end();
            return hello;
        }
    }

    /** @param ticket a secret that gets this seat back after a lost connection */
    record Welcome(int seat, boolean hostPlays, boolean rejoined, byte[] ticket) {
        byte[] toBytes() {
            return new WireWriter()
                    .u8(WELCOME)
                    .varint(seat)
                    .bytes(ticket)
                    .flag(hostPlays)
                    .flag(rejoined)
                    .toArray();
        }

        static Welcome read(WireReader in) {
            int seat = in.count(TickInput.MAX_SEATS - 1);
            byte[] ticket = in.bytes(TICKET_BYTES);
            Welcome welcome = new Welcome(seat, in.flag(), in.flag(), ticket);
            in.end();
            WireReader.require(seat > 0 || !welcome.hostPlays, "it gives away the host's own seat");
            return welcome;
        }
    }

    private static void write(WireWriter out, Map<String, String> entries) {
        out.varint(entries.size());
        entries.forEach((key, value) -> out.text(key).text(value));
    }

    private static Map<String, String> map(WireReader in) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (int left = in.count(MAX_ENTRIES); left > 0; left--) {
            entries.put(in.text(MAX_TEXT_BYTES), in.text(MAX_TEXT_BYTES));
        }
        return entries;
    }
}

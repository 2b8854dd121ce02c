package dev.basalt.net.internal;

import dev.basalt.net.Departure;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.WireReader;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A host's decision on each client that asks for a seat. */
final class Door {
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);
    private static final int MOST_ADDRESSES = 4096;

    /** Why a client is not let in. */
    static final class Refusal extends Exception {
        final Departure.Reason reason;

        Refusal(Departure.Reason reason, String detail) {
            super(detail, null, false, false);
            this.reason = reason;
        }
    }

    private static final class Seat {
        final byte[] ticket = new byte[Handshake.TICKET_BYTES];
        boolean taken = true;
        long keptUntil;
    }

    private record Tries(long since, int count) {}

    private final Protocol protocol;
    private final Terms terms;
    private final byte[] password;
    private final @Nullable Seat[] seats;
    private final Map<InetAddress, Tries> wrongPasswords = new LinkedHashMap<>();
    private final SecureRandom random = new SecureRandom();

    Door(Protocol protocol, Terms terms, String password) {
        this.protocol = protocol;
        this.terms = terms;
        this.password = password.getBytes(StandardCharsets.UTF_8);
        seats = new Seat[protocol.seats()];
    }

    /** Reads a hello after its kind, and gives a seat. One that is still taken is a player's own, to be taken over. */
    Handshake.Welcome admit(WireReader in, InetAddress from, long now) throws Refusal {
        long version = in.varint();
        if (version != Handshake.VERSION) {
            throw new Refusal(
                    Departure.Reason.INCOMPATIBLE,
                    "the protocol's version is " + Handshake.VERSION + " on the host and " + version
                            + " on the client");
        }
        Handshake.Hello hello = Handshake.Hello.read(in);
        checkPassword(hello.password(), from, now);
        String differences = terms.differences(hello.terms());
        if (!differences.isEmpty()) throw new Refusal(Departure.Reason.INCOMPATIBLE, differences);
        if (!protocol.admits()) throw new Refusal(Departure.Reason.FULL, "the match has begun");
        for (int number = 0; number < seats.length; number++) {
            Seat seat = seats[number];
            if (seat != null && isHeld(seat, now) && MessageDigest.isEqual(seat.ticket, hello.ticket())) {
                seat.taken = true;
                return new Handshake.Welcome(number, protocol.hostPlays(), true, seat.ticket);
            }
        }
        int number = freeSeat(now);
        Seat seat = new Seat();
        random.nextBytes(seat.ticket);
        seats[number] = seat;
        return new Handshake.Welcome(number, protocol.hostPlays(), false, seat.ticket);
    }

    void vacate(int number, Departure.Reason reason, long now) {
        Seat seat = seats[number];
        if (seat == null || reason != Departure.Reason.TIMED_OUT) {
            seats[number] = null;
            return;
        }
        seat.taken = false;
        seat.keptUntil = now + TimeUnit.SECONDS.toNanos(Limits.SEAT_KEPT_SECONDS);
    }

    /** A kept seat goes to a newcomer only when there is no other, so that killed clients cannot fill a host. */
    private int freeSeat(long now) throws Refusal {
        int kept = -1;
        for (int number = protocol.hostPlays() ? 1 : 0; number < seats.length; number++) {
            Seat seat = seats[number];
            if (seat == null || !isHeld(seat, now)) return number;
            if (!seat.taken && kept < 0) kept = number;
        }
        if (kept < 0) throw new Refusal(Departure.Reason.FULL, "all " + seats.length + " seats are taken");
        return kept;
    }

    private static boolean isHeld(Seat seat, long now) {
        return seat.taken || now - seat.keptUntil < 0;
    }

    private void checkPassword(String given, InetAddress from, long now) throws Refusal {
        if (password.length == 0) return;
        wrongPasswords.values().removeIf(tries -> now - tries.since > MINUTE);
        Tries tries = wrongPasswords.getOrDefault(from, new Tries(now, 0));
        if (tries.count >= Limits.PASSWORD_TRIES_PER_MINUTE) {
            throw new Refusal(Departure.Reason.WRONG_PASSWORD, "there were too many wrong passwords, so wait a minute");
        }
        // Its time depends only on the length of the first array.
        if (MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), password)) return;
        if (given.isEmpty()) throw new Refusal(Departure.Reason.WRONG_PASSWORD, "the host asks for a password");
        wrongPasswords.put(from, new Tries(tries.since, tries.count + 1));
        if (wrongPasswords.size() > MOST_ADDRESSES) {
            wrongPasswords.remove(wrongPasswords.keySet().iterator().next());
        }
        throw new Refusal(Departure.Reason.WRONG_PASSWORD, "the password is wrong");
    }
}

package dev.basalt.net;

/**
 * One connection's statistics. Rates are of whole UDP payloads, and cover about the last second.
 *
 * @param seat the seat of the player at the other end, or {@link Network#NO_SEAT}
 * @param address the other end
 * @param roundTripMillis the smoothed round trip
 * @param loss the share of recently sent packets that were lost, from 0 to 1
 * @param sentPerSecond bytes a second to the peer
 * @param receivedPerSecond bytes a second from the peer
 * @param sentBytes all bytes sent
 * @param receivedBytes all bytes received
 */
public record LinkStats(
        int seat,
        String address,
        float roundTripMillis,
        float loss,
        float sentPerSecond,
        float receivedPerSecond,
        long sentBytes,
        long receivedBytes) {}

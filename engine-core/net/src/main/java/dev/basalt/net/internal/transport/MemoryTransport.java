package dev.basalt.net.internal.transport;

import dev.basalt.app.BasaltException;
import dev.basalt.audio.Listener;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.LinkStats;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * A network within one thread, on a clock that its user advances, so that tests and benchmarks are quick and repeat
 * exactly. A "lost" reliable message comes a round trip late, and holds up those behind it.
 */
public final class MemoryTransport implements Transport {
    private final Map<Integer, Socket> hosts = new HashMap<>();
    private final SplittableRandom random;
    private long now;
    private long sequence;
    private int nextPort = 40_000;

    public MemoryTransport(long seed) {
        random = new SplittableRandom(seed);
    }

    public void advance(long nanos) {
        now += nanos;
    }

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public Endpoint listen(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        int port = address.getPort() == 0 ? nextPort++ : address.getPort();
        Socket host = new Socket(new InetSocketAddress(address.getAddress(), port), timeout, conditions);
        if (hosts.putIfAbsent(port, host) != null) throw new BasaltException("Port " + port + " is in use");
        return host;
    }

    @Override
    public Endpoint connect(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        Socket client = new Socket(address, timeout, conditions);
        End near = new End(client, address);
        Socket host = hosts.get(address.getPort());
        if (host == null) {
            client.deliver(now, listener -> listener.closed(near, false, Departure.Reason.UNREACHABLE, ""));
            return client;
        }
        End far = new End(host, new InetSocketAddress(address.getAddress(), nextPort++));
        near.other = far;
        far.other = near;
        for (End end : List.of(near, far)) {
            end.socket.ends.add(end);
            end.socket.deliver(now, listener -> listener.opened(end));
        }
        return client;
    }

    private record Delivery(long due, long order, Consumer<Endpoint.Listener> action) {}

    private final class Socket implements Endpoint {
        final PriorityQueue<Delivery> inbox =
                new PriorityQueue<>(Comparator.comparingLong(Delivery::due).thenComparingLong(Delivery::order));
        final List<End> ends = new ArrayList<>();
        final InetSocketAddress address;
        final long timeout;
        LinkConditions conditions;
        long lastPoll = now;
        boolean closed;

        Socket(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
            this.address = address;
            this.timeout = timeout.toNanos();
            this.conditions = conditions;
        }

        void deliver(long due, Consumer<Listener> action) {
            inbox.add(new Delivery(due, sequence++, action));
        }

        @Override
        public void poll(Listener listener) {
            lastPoll = now;
            while (!closed && !inbox.isEmpty() && inbox.element().due() <= now) {
                inbox.remove().action().accept(listener);
            }
            ends.removeIf(end -> end.closed);
            for (End end : ends) {
                end.meter.sample(now, end.sent, end.received, end.packets, end.lost);
                // A socket that is no longer polled stands for a process that was killed.
                if (end.loss() < 1) end.lastHeard = end.other.closed ? end.lastHeard : end.other.socket.lastPoll;
                if (now - end.lastHeard > timeout) end.closeAt(now, Departure.Reason.TIMED_OUT, "");
            }
        }

        @Override
        public InetSocketAddress address() {
            return address;
        }

        @Override
        public String fingerprint() {
            return "0".repeat(64);
        }

        @Override
        public void simulate(LinkConditions changed) {
            conditions = changed;
        }

        @Override
        public void close() {
            closed = true;
            for (End end : ends) end.close(Departure.Reason.LEFT, "");
            hosts.remove(address.getPort(), this);
        }
    }

    private final class End implements Connection {
        final Socket socket;
        final InetSocketAddress address;
        final TrafficMeter meter = new TrafficMeter();
        End other = this;
        long lastReliable;
        long lastHeard = now;
        long sent;
        long received;
        long packets;
        long lost;
        boolean closed;

        End(Socket socket, InetSocketAddress address) {
            this.socket = socket;
            this.address = address;
        }

        float loss() {
            return 1 - (1 - socket.conditions.loss()) * (1 - other.socket.conditions.loss());
        }

        long delay() {
            return (long) ((socket.conditions.delayMillis() + other.socket.conditions.delayMillis()) * 1e6);
        }

        long arrival() {
            double jitter = (socket.conditions.jitterMillis() + other.socket.conditions.jitterMillis()) * 1e6;
            return now + Math.max(0, delay() + (long) (jitter * (2 * random.nextDouble() - 1)));
        }

        boolean happens(ToDoubleFunction<LinkConditions> chance) {
            return random.nextDouble()
                    < chance.applyAsDouble(socket.conditions) + chance.applyAsDouble(other.socket.conditions);
        }

        long reliableArrival() {
            long due = arrival();
            for (int tries = 0; tries < 10 && random.nextDouble() < loss(); tries++) due += 2 * delay() + 1_000_000;
            lastReliable = Math.max(lastReliable, due);
            return lastReliable;
        }

        void arrive(long due, byte[] bytes, boolean reliable) {
            socket.deliver(due, listener -> {
                received += bytes.length;
                if (!closed) listener.received(this, bytes, reliable);
            });
        }

        void closeAt(long due, Departure.Reason reason, String detail) {
            socket.deliver(due, listener -> {
                if (closed) return;
                closed = true;
                listener.closed(this, false, reason, detail);
            });
        }

        @Override
        public void send(byte[] message) {
            if (closed) return;
            sent += message.length;
            if (loss() < 1) other.arrive(reliableArrival(), message, true);
        }

        @Override
        public void sendDatagram(byte[] datagram) {
            if (closed) return;
            sent += datagram.length;
            packets++;
            if (random.nextDouble() < loss()) {
                lost++;
                return;
            }
            other.arrive(arrival() + (happens(LinkConditions::reordering) ? 40_000_000 : 0), datagram, false);
            if (happens(LinkConditions::duplication)) other.arrive(arrival(), datagram, false);
        }

        @Override
        public long backlog() {
            return 0;
        }

        @Override
        public InetSocketAddress address() {
            return address;
        }

        @Override
        public String fingerprint() {
            return other.socket.fingerprint();
        }

        @Override
        public LinkStats stats(int seat) {
            meter.sample(now, sent, received, packets, lost);
            return meter.stats(seat, address, 2 * delay());
        }

        @Override
        public void close(Departure.Reason reason, String detail) {
            if (closed) return;
            closed = true;
            if (loss() < 1) other.closeAt(reliableArrival(), reason, detail);
        }
    }
}

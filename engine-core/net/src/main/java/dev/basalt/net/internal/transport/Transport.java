package dev.basalt.net.internal.transport;

import dev.basalt.net.LinkConditions;
import java.net.InetSocketAddress;
import java.time.Duration;

/** Makes endpoints, and has the clock that they go by. */
public interface Transport {
    Endpoint listen(InetSocketAddress address, Duration timeout, LinkConditions conditions);

    Endpoint connect(InetSocketAddress address, Duration timeout, LinkConditions conditions);

    long nanoTime();
}

package dev.basalt.net.internal.quic;

import dev.basalt.app.BasaltException;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;

/** Endpoints on real sockets. */
public final class QuicTransport implements Transport {
    private final Path keyFile;

    public QuicTransport(Path keyFile) {
        this.keyFile = keyFile;
    }

    @Override
    public Endpoint listen(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        throw new BasaltException("Cannot host yet: there is no QUIC transport for " + keyFile);
    }

    @Override
    public Endpoint connect(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        throw new BasaltException("Cannot join yet: there is no QUIC transport");
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }
}

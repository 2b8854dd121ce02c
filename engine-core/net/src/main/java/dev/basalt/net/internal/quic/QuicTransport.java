package dev.basalt.net.internal.quic;

import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;

/** Endpoints on real sockets. Nothing of Netty's is loaded until one is made, so an offline game pays nothing. */
public final class QuicTransport implements Transport {
    private final Path keyFile;

    /** Takes the file of this machine's key as a host, which is made when it is first needed. */
    public QuicTransport(Path keyFile) {
        this.keyFile = keyFile;
    }

    @Override
    public Endpoint listen(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        return HostEndpoint.listen(address, HostKey.readOrCreate(keyFile), timeout, conditions);
    }

    @Override
    public Endpoint connect(InetSocketAddress address, Duration timeout, LinkConditions conditions) {
        return ClientEndpoint.connect(address, timeout, conditions);
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }
}

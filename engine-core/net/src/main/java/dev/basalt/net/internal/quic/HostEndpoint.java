package dev.basalt.net.internal.quic;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Limits;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;

/** Accepts connections, within the limits on their number. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the connection.
final class HostEndpoint extends QuicEndpoint {
    private final String fingerprint;
    private InetSocketAddress address;

    private HostEndpoint(InetSocketAddress address, HostKey key, Duration timeout, LinkConditions conditions) {
        super(timeout, conditions);
        this.address = address;
        fingerprint = HostKey.fingerprint(key.certificate().getPublicKey());
    }

    static Endpoint listen(InetSocketAddress address, HostKey key, Duration timeout, LinkConditions conditions) {
        HostEndpoint host = new HostEndpoint(address, key, timeout, conditions);
        Channel socket = host.bind(address, host.codec(key), "Cannot host at " + Addresses.format(address));
        host.address =
                new InetSocketAddress(address.getAddress(), ((InetSocketAddress) socket.localAddress()).getPort());
        return host;
    }

    @Override
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    private ChannelHandler codec(HostKey key) {
        return configure(new QuicServerCodecBuilder())
                .sslContext(QuicSslContextBuilder.forServer(key.key(), null, key.certificate())
                        .applicationProtocols(APPLICATION)
                        .build())
                .initialMaxStreamsBidirectional(1)
                .tokenHandler(new RetryTokens())
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel channel) {
                        accept(channel);
                    }
                })
                .streamHandler(new ChannelInitializer<QuicStreamChannel>() {
                    @Override
                    protected void initChannel(QuicStreamChannel stream) {
                        QuicConnection connection = stream.parent().pipeline().get(QuicConnection.class);
                        if (connection == null) stream.close();
                        else connection.attach(stream);
                    }
                })
                .build();
    }

    /** Connections count from their first packet, since a handshake that is never finished costs memory too. */
    private void accept(QuicChannel channel) {
        InetSocketAddress from = (InetSocketAddress) channel.remoteSocketAddress();
        List<InetAddress> present =
                connections.stream().map(other -> other.address().getAddress()).toList();
        if (Limits.admitsConnection(from.getAddress(), present)) {
            channel.pipeline().addLast(new QuicConnection(this, from));
        } else {
            loop.execute(() -> channel.close(true, QuicConnection.code(Departure.Reason.FULL), Unpooled.EMPTY_BUFFER));
        }
    }
}

package dev.basalt.net.internal.quic;

import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Endpoint;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.cert.X509Certificate;
import java.time.Duration;
import javax.net.ssl.X509TrustManager;

/** Makes one connection. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the connection.
final class ClientEndpoint extends QuicEndpoint {
    private final InetSocketAddress host;

    private ClientEndpoint(InetSocketAddress host, Duration timeout, LinkConditions conditions) {
        super(timeout, conditions);
        this.host = host;
    }

    static Endpoint connect(InetSocketAddress host, Duration timeout, LinkConditions conditions) {
        ClientEndpoint client = new ClientEndpoint(host, timeout, conditions);
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(new PinnedLater())
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols(APPLICATION)
                .build();
        ChannelHandler codec = client.configure(new QuicClientCodecBuilder())
                .sslContext(tls)
                .initialMaxStreamsBidirectional(0)
                .build();
        Channel socket = client.bind(localFor(host.getAddress()), codec, "Cannot open a socket");
        client.loop.execute(() -> client.dial(socket));
        return client;
    }

    @Override
    public InetSocketAddress address() {
        return host;
    }

    @Override
    public String fingerprint() {
        return "";
    }

    /** A game on loopback opens no port to the outside. */
    private static InetSocketAddress localFor(InetAddress host) {
        try {
            InetAddress any = InetAddress.getByAddress(new byte[host.getAddress().length]);
            return new InetSocketAddress(host.isLoopbackAddress() ? host : any, 0);
        } catch (java.net.UnknownHostException e) {
            throw new IllegalStateException("An address has a valid length", e);
        }
    }

    private void dial(Channel socket) {
        QuicConnection connection = new QuicConnection(this, host);
        QuicChannel.newBootstrap(socket)
                .handler(connection)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                .remoteAddress(host)
                .connect()
                .addListener(done -> {
                    if (!done.isSuccess()) connection.failed(done.cause());
                });
    }

    /**
     * Hosts have no authority to vouch for them. TLS still proves that the host holds the key in its certificate, and
     * the session compares that key with the pinned one before it sends anything.
     */
    private static final class PinnedLater implements X509TrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind)
                throws java.security.cert.CertificateException {
            throw new java.security.cert.CertificateException("Clients have no certificates");
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind)
                throws java.security.cert.CertificateException {
            if (chain.length == 0) throw new java.security.cert.CertificateException("The host has no certificate");
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}

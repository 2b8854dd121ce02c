package dev.basalt.net.internal.quic;

import dev.basalt.app.BasaltException;
import dev.basalt.audio.Listener;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Endpoint;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Promise;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A UDP socket with its own thread, which runs QUIC and keeps connections alive however long a frame takes. All but
 * {@link #poll} and {@link #close} happens on that thread, and reaches the game through a queue.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the connection.
abstract sealed class QuicEndpoint implements Endpoint permits HostEndpoint, ClientEndpoint {
    static final String APPLICATION = "basalt";

    private static final Logger LOG = LoggerFactory.getLogger(QuicEndpoint.class);
    /** The smallest that QUIC allows, which every path carries. */
    private static final int PACKET_BYTES = 1200;
    /** Short, since a datagram that has waited for the congestion window is stale. */
    private static final int DATAGRAMS_TO_SEND = 32;

    private static final int DATAGRAMS_TO_READ = 1024;
    private static final int WINDOW_BYTES = 1 << 20;

    final Duration timeout;
    final Set<QuicConnection> connections = new LinkedHashSet<>();
    final EventLoop loop;

    private final EventLoopGroup group;
    private final LinkSimulator simulator;
    private final Queue<Consumer<Listener>> inbox = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    QuicEndpoint(Duration timeout, LinkConditions conditions) {
        if (!Quic.isAvailable()) {
            throw new BasaltException(
                    "Netty's QUIC library does not load on this machine: " + Quic.unavailabilityCause());
        }
        this.timeout = timeout;
        long start = System.nanoTime();
        simulator = new LinkSimulator(conditions, new SplittableRandom(), () -> System.nanoTime() - start);
        group = new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("basalt-net", true), NioIoHandler.newFactory());
        loop = group.next();
    }

    final <B extends QuicCodecBuilder<B>> B configure(B codec) {
        // Connections time themselves out; QUIC's own timer only clears up after them.
        return codec.congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .maxIdleTimeout(timeout.toSeconds() + 120, TimeUnit.SECONDS)
                .maxSendUdpPayloadSize(PACKET_BYTES)
                .maxRecvUdpPayloadSize(PACKET_BYTES)
                .initialMaxData(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES)
                .initialMaxStreamsUnidirectional(0)
                .activeMigration(false)
                .datagram(DATAGRAMS_TO_READ, DATAGRAMS_TO_SEND);
    }

    /** Opens the socket, or frees this endpoint and says why it cannot. */
    final Channel bind(InetSocketAddress local, ChannelHandler codec, String failure) {
        SocketProtocolFamily family =
                local.getAddress().getAddress().length == 4 ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6;
        ChannelFuture bound = new Bootstrap()
                .group(group)
                .channelFactory((ChannelFactory<Channel>) () -> new NioDatagramChannel(family))
                .option(ChannelOption.SO_RCVBUF, WINDOW_BYTES)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(simulator, codec, new Strays());
                    }
                })
                .bind(local)
                .awaitUninterruptibly();
        if (bound.isSuccess()) return bound.channel();
        group.shutdownGracefully(0, 0, TimeUnit.SECONDS);
        throw new BasaltException(failure + ": " + bound.cause().getMessage() + ".", bound.cause());
    }

    final void post(Consumer<Listener> event) {
        if (!closed) inbox.add(event);
    }

    final void execute(Runnable work) {
        if (!closed) loop.execute(work);
    }

    @Override
    public final void poll(Listener listener) {
        // Only what is there already, so that a busy peer cannot hold up the frame.
        for (int left = inbox.size(); left > 0 && !closed; left--) {
            inbox.remove().accept(listener);
        }
    }

    @Override
    public final void simulate(LinkConditions conditions) {
        simulator.set(conditions);
    }

    @Override
    public final void close() {
        if (closed) return;
        closed = true;
        Promise<Void> quiet = loop.newPromise();
        loop.execute(() -> {
            for (QuicConnection connection : List.copyOf(connections)) connection.finish(Departure.Reason.LEFT, "");
        });
        loop.scheduleWithFixedDelay(
                () -> {
                    if (connections.isEmpty() && !simulator.holdsOutbound()) quiet.trySuccess(null);
                },
                0,
                2,
                TimeUnit.MILLISECONDS);
        quiet.awaitUninterruptibly(QuicConnection.LINGER_MILLIS + 500);
        group.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly(5, TimeUnit.SECONDS);
        inbox.clear();
    }

    /** Anyone can send to a UDP port, so what QUIC cannot parse is worth no warning. */
    private static final class Strays extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            LOG.debug("A packet is ignored: {}", cause.toString());
        }
    }
}

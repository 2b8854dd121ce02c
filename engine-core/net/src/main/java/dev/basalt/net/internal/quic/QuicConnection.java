package dev.basalt.net.internal.quic;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkStats;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.transport.TrafficMeter;
import dev.basalt.net.internal.wire.WireWriter;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicConnectionPathStats;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.concurrent.ScheduledFuture;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One QUIC connection: datagrams, and one stream of {@link Frames}. It holds the peer to the limits as bytes arrive, so
 * a flood never reaches the game's thread. The methods of {@link Connection} are for that thread; the rest run on the
 * endpoint's.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the connection.
final class QuicConnection extends ChannelInboundHandlerAdapter implements Connection, Frames.Sink {
    /** How long a goodbye may take to get through. */
    static final int LINGER_MILLIS = 2000;

    private static final Logger LOG = LoggerFactory.getLogger(QuicConnection.class);
    private static final int BEAT_MILLIS = 100;
    private static final int BEATS_PER_PING = 2;
    private static final int MAX_DETAIL_CHARACTERS = 700;
    /** What a queued message costs beyond its bytes, so that empty ones count too. */
    private static final int OVERHEAD_BYTES = 64;
    /** While the game is not reading, datagrams beyond this are dropped, as a socket would drop them. */
    private static final int UNREAD_DATAGRAM_BYTES = 512 << 10;

    private final QuicEndpoint endpoint;
    private final InetSocketAddress address;
    private final boolean onHost;
    private final Allowance messages;
    private final Allowance bytes;
    private final TrafficMeter meter = new TrafficMeter();
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicLong unread = new AtomicLong();

    private @Nullable QuicChannel channel;
    private @Nullable QuicStreamChannel stream;
    private @Nullable ScheduledFuture<?> heart;
    private volatile String fingerprint = "";
    private volatile long roundTripNanos;
    /** Whether the game has closed this, and so wants to hear no more. */
    private volatile boolean dismissed;

    private boolean open;
    private boolean ending;
    private boolean sentSincePing;
    private long beats;
    private long silentBeats;
    private long bytesHeard;

    QuicConnection(QuicEndpoint endpoint, InetSocketAddress address) {
        this.endpoint = endpoint;
        this.address = address;
        onHost = endpoint instanceof HostEndpoint;
        long now = System.nanoTime();
        messages = new Allowance(onHost ? Limits.CLIENT_MESSAGES_PER_SECOND : Limits.HOST_MESSAGES_PER_SECOND, now);
        bytes = new Allowance(Limits.CLIENT_BYTES_PER_SECOND, now);
    }

    /** Returns the application's error code for a reason. */
    static int code(Departure.Reason reason) {
        return reason.ordinal();
    }

    @Override
    public void send(byte[] message) {
        if (dismissed) return;
        boolean fits = unsent.addAndGet(message.length) <= Limits.BACKLOG_BYTES;
        endpoint.execute(() -> {
            if (!fits) drop(Departure.Reason.TOO_SLOW, "over " + (Limits.BACKLOG_BYTES >> 20) + " MiB wait to be sent");
            if (ending || stream == null) return;
            sentSincePing = true;
            stream.writeAndFlush(Frames.of(Frames.MESSAGE, message))
                    .addListener(done -> unsent.addAndGet(-message.length));
        });
    }

    @Override
    public void sendDatagram(byte[] datagram) {
        if (dismissed) return;
        endpoint.execute(() -> {
            if (ending || channel == null) return;
            sentSincePing = true;
            channel.writeAndFlush(Unpooled.wrappedBuffer(datagram));
        });
    }

    @Override
    public long backlog() {
        return unsent.get();
    }

    @Override
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public LinkStats stats(int seat) {
        return meter.stats(seat, address, roundTripNanos);
    }

    @Override
    public void close(Departure.Reason reason, String detail) {
        dismissed = true;
        endpoint.execute(() -> finish(reason, detail));
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        channel = (QuicChannel) context.channel();
        endpoint.connections.add(this);
        heart = endpoint.loop.scheduleWithFixedDelay(this::beat, BEAT_MILLIS, BEAT_MILLIS, TimeUnit.MILLISECONDS);
        channel.closeFuture().addListener(done -> forget());
    }

    @Override
    public void channelActive(ChannelHandlerContext context) throws SSLPeerUnverifiedException {
        QuicChannel active = (QuicChannel) context.channel();
        if (onHost) {
            opened();
            return;
        }
        fingerprint = HostKey.fingerprint(
                active.sslEngine().getSession().getPeerCertificates()[0].getPublicKey());
        active.createStream(QuicStreamType.BIDIRECTIONAL, null).addListener(done -> {
            if (done.isSuccess()) {
                attach((QuicStreamChannel) done.getNow());
                opened();
            } else {
                failed(done.cause());
            }
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (!(message instanceof ByteBuf buffer)) {
            // A new stream, which Netty registers at the end of the pipeline.
            context.fireChannelRead(message);
            return;
        }
        byte[] datagram = ByteBufUtil.getBytes(buffer);
        buffer.release();
        if (datagram.length > Limits.DATAGRAM_BYTES) {
            fault("a datagram has " + datagram.length + " bytes, and the limit is " + Limits.DATAGRAM_BYTES);
        } else if (admit() && unread.get() < UNREAD_DATAGRAM_BYTES) {
            deliver(datagram, false);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof QuicConnectionCloseEvent close)) return;
        if (open && close.isApplicationClose()) {
            lost(reasonOf(close.error()), "");
        } else if (open) {
            lost(Departure.Reason.TIMED_OUT, "QUIC closed the connection with error " + close.error());
        } else if (close.isTlsError()) {
            lost(Departure.Reason.INCOMPATIBLE, "it is not a Basalt game, or TLS failed");
        } else {
            lost(Departure.Reason.FULL, "it takes no more connections");
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        failed(cause);
    }

    @Override
    public void frame(int kind, byte[] content) {
        if (kind == Frames.GOODBYE) {
            if (content.length == 0) fault("a goodbye has no reason");
            else lost(reasonOf(content[0]), new String(content, 1, content.length - 1, StandardCharsets.UTF_8));
        } else if (admit() && kind == Frames.MESSAGE) {
            int limit = onHost ? Limits.UNREAD_CLIENT_BYTES : Limits.BACKLOG_BYTES;
            if (unread.get() + content.length <= limit) deliver(content, true);
            else drop(Departure.Reason.FLOODING, "over " + (limit >> 20) + " MiB wait to be handled");
        }
    }

    @Override
    public void fault(String fault) {
        drop(Departure.Reason.MALFORMED, fault);
    }

    void attach(QuicStreamChannel opened) {
        if (stream != null) {
            fault("it opens a second stream");
            return;
        }
        stream = opened;
        opened.pipeline().addLast(new Frames(onHost ? Limits.CLIENT_MESSAGE_BYTES : Limits.HOST_MESSAGE_BYTES, this));
    }

    void failed(Throwable cause) {
        LOG.debug("The connection with {} failed: {}", address, cause.toString());
        lost(open ? Departure.Reason.TIMED_OUT : Departure.Reason.UNREACHABLE, "");
    }

    /** Says goodbye, and waits a little for the peer to close the connection in answer. */
    void finish(Departure.Reason reason, String detail) {
        if (ending) return;
        ending = true;
        if (stream == null || reason == Departure.Reason.TIMED_OUT) {
            shut(reason);
            return;
        }
        byte[] text = detail.substring(0, Math.min(detail.length(), MAX_DETAIL_CHARACTERS))
                .getBytes(StandardCharsets.UTF_8);
        stream.writeAndFlush(Frames.of(
                Frames.GOODBYE,
                new WireWriter().u8(code(reason)).raw(text, 0, text.length).toArray()));
        endpoint.loop.schedule(() -> shut(reason), LINGER_MILLIS, TimeUnit.MILLISECONDS);
    }

    private static Departure.Reason reasonOf(int code) {
        Departure.Reason[] reasons = Departure.Reason.values();
        return code >= 0 && code < reasons.length ? reasons[code] : Departure.Reason.LEFT;
    }

    private void opened() {
        if (ending) return;
        open = true;
        silentBeats = 0;
        endpoint.post(listener -> listener.opened(this));
    }

    private boolean admit() {
        if (!messages.spend(1, System.nanoTime())) {
            int limit = onHost ? Limits.CLIENT_MESSAGES_PER_SECOND : Limits.HOST_MESSAGES_PER_SECOND;
            drop(Departure.Reason.FLOODING, "the limit is " + limit + " messages a second");
        }
        return !ending;
    }

    private void deliver(byte[] content, boolean reliable) {
        unread.addAndGet(content.length + OVERHEAD_BYTES);
        endpoint.post(listener -> {
            unread.addAndGet(-content.length - OVERHEAD_BYTES);
            if (!dismissed) listener.received(this, content, reliable);
        });
    }

    /** Silence is counted in beats rather than by the clock, so a process that was suspended does not blame its peers. */
    private void beat() {
        if (channel == null || ending) return;
        beats++;
        silentBeats++;
        if (!open) {
            long patience = onHost ? Limits.HANDSHAKE_SECONDS * 1000L : 2 * endpoint.timeout.toMillis();
            if (beats * BEAT_MILLIS > patience) lost(Departure.Reason.UNREACHABLE, "");
            return;
        }
        channel.collectPathStats(0).addListener(done -> {
            if (done.isSuccess()) measure((QuicConnectionPathStats) done.getNow());
        });
        if (silentBeats * BEAT_MILLIS > endpoint.timeout.toMillis()) {
            lost(Departure.Reason.TIMED_OUT, "");
        } else if (beats % BEATS_PER_PING == 0 && stream != null && !ending) {
            if (!sentSincePing && stream.isWritable()) stream.writeAndFlush(Frames.of(Frames.PING, new byte[0]));
            sentSincePing = false;
        }
    }

    /** Bytes are counted as QUIC received them, so padding and probes are held to the limit too. */
    private void measure(QuicConnectionPathStats path) {
        long now = System.nanoTime();
        roundTripNanos = path.rtt();
        meter.sample(now, path.sentBytes(), path.recvBytes(), path.sent(), path.lost());
        long heard = path.recvBytes() - bytesHeard;
        bytesHeard = path.recvBytes();
        if (heard > 0) silentBeats = 0;
        if (onHost && !bytes.spend(heard, now)) {
            drop(Departure.Reason.FLOODING, "the limit is " + (Limits.CLIENT_BYTES_PER_SECOND >> 10) + " KiB a second");
        }
    }

    /** This end has found fault with the peer. */
    private void drop(Departure.Reason reason, String detail) {
        report(true, reason, detail);
        finish(reason, detail);
    }

    /** The peer is gone. */
    private void lost(Departure.Reason reason, String detail) {
        report(false, reason, detail);
        ending = true;
        // Not at once, since Netty may be in the middle of reading from this connection.
        endpoint.loop.execute(() -> shut(reason));
    }

    private void report(boolean byUs, Departure.Reason reason, String detail) {
        if (ending) return;
        endpoint.post(listener -> {
            if (!dismissed) listener.closed(this, byUs, reason, detail);
        });
    }

    private void shut(Departure.Reason reason) {
        if (channel != null && channel.isOpen()) channel.close(true, code(reason), Unpooled.EMPTY_BUFFER);
        forget();
    }

    private void forget() {
        report(false, open ? Departure.Reason.TIMED_OUT : Departure.Reason.UNREACHABLE, "");
        ending = true;
        endpoint.connections.remove(this);
        if (heart != null) heart.cancel(false);
    }
}

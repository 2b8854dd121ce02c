package dev.basalt.net.internal.quic;

import dev.basalt.net.LinkConditions;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Mistreats UDP packets in both directions. It sits between the socket and QUIC, which meets them as it would real ones. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the end of the connection.
final class LinkSimulator extends ChannelDuplexHandler {
    /** Like a router's queue, it drops what does not fit. */
    private static final int MAX_HELD = 16_384;

    private static final int LANES = 256;
    private static final float OVERTAKING_MILLIS = 30;

    private record Held(long due, long order, DatagramPacket packet, boolean outbound) {}

    private final PriorityQueue<Held> held =
            new PriorityQueue<>(Comparator.comparingLong(Held::due).thenComparingLong(Held::order));
    /** The latest arrival for each peer and direction, by hash, which keeps jitter from changing the order. */
    private final long[] lastDue = new long[2 * LANES];

    private final SplittableRandom random;
    private final LongSupplier clock;
    private volatile LinkConditions conditions;
    private long order;
    private int outboundHeld;

    /** Takes a clock in nanoseconds that starts at 0. */
    LinkSimulator(LinkConditions conditions, SplittableRandom random, LongSupplier clock) {
        this.conditions = conditions;
        this.random = random;
        this.clock = clock;
    }

    void set(LinkConditions changed) {
        conditions = changed;
    }

    boolean holdsOutbound() {
        return outboundHeld > 0;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (isIdle()) context.fireChannelRead(message);
        else hold(context, (DatagramPacket) message, false);
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (isIdle()) {
            context.write(message, promise);
        } else {
            hold(context, (DatagramPacket) message, true);
            promise.trySuccess();
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        while (!held.isEmpty()) held.remove().packet.release();
        outboundHeld = 0;
    }

    private boolean isIdle() {
        return held.isEmpty() && conditions.equals(LinkConditions.PERFECT);
    }

    private void hold(ChannelHandlerContext context, DatagramPacket packet, boolean outbound) {
        LinkConditions link = conditions;
        if (random.nextFloat() < link.loss() || held.size() >= MAX_HELD) {
            packet.release();
            return;
        }
        if (random.nextFloat() < link.duplication()) schedule(context, packet.copy(), outbound, link);
        schedule(context, packet, outbound, link);
    }

    private void schedule(ChannelHandlerContext context, DatagramPacket packet, boolean outbound, LinkConditions link) {
        long now = clock.getAsLong();
        int lane = Math.floorMod(Objects.hashCode(outbound ? packet.recipient() : packet.sender()), LANES)
                + (outbound ? LANES : 0);
        double millis = Math.max(0, link.delayMillis() + link.jitterMillis() * (2 * random.nextDouble() - 1));
        long due = Math.max(lastDue[lane], now + (long) (millis * 1e6));
        lastDue[lane] = due;
        if (random.nextFloat() < link.reordering()) due += (long) (OVERTAKING_MILLIS * (1 + random.nextDouble()) * 1e6);
        held.add(new Held(due, order++, packet, outbound));
        if (outbound) outboundHeld++;
        long until = due;
        context.executor().schedule(() -> release(context, until), due - now, TimeUnit.NANOSECONDS);
    }

    private void release(ChannelHandlerContext context, long until) {
        while (!held.isEmpty() && held.element().due <= until) {
            Held next = held.remove();
            if (next.outbound) {
                outboundHeld--;
                context.writeAndFlush(next.packet);
            } else {
                context.fireChannelRead(next.packet).fireChannelReadComplete();
            }
        }
    }
}

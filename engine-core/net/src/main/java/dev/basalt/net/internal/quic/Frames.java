package dev.basalt.net.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;

/** The frames on a connection's one stream: a length of four bytes, big-endian, a kind, and so many bytes. */
final class Frames extends ByteToMessageDecoder {
    static final int MESSAGE = 0;
    /** Has nothing. QUIC acknowledges it, so each end hears from the other. */
    static final int PING = 1;
    /** Has a reason and a detail. Unlike QUIC's own close, it is sent again if it is lost. */
    static final int GOODBYE = 2;

    private static final int HEAD_BYTES = Integer.BYTES + 1;

    interface Sink {
        void frame(int kind, byte[] content);

        void fault(String fault);
    }

    private final Sink sink;
    private final int maxBytes;
    private boolean broken;

    Frames(int maxBytes, Sink sink) {
        this.maxBytes = maxBytes;
        this.sink = sink;
    }

    static ByteBuf of(int kind, byte[] content) {
        return Unpooled.wrappedBuffer(
                Unpooled.buffer(HEAD_BYTES).writeInt(content.length).writeByte(kind), Unpooled.wrappedBuffer(content));
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        while (!broken && in.readableBytes() >= HEAD_BYTES) {
            long length = in.getUnsignedInt(in.readerIndex());
            int kind = in.getUnsignedByte(in.readerIndex() + Integer.BYTES);
            if (length > maxBytes || kind > GOODBYE) {
                broken = true;
                sink.fault(
                        kind > GOODBYE
                                ? "it is of an unknown kind"
                                : "it has " + length + " bytes, and the limit is " + maxBytes);
            } else if (in.readableBytes() - HEAD_BYTES >= length) {
                byte[] content = new byte[(int) length];
                in.skipBytes(HEAD_BYTES).readBytes(content);
                sink.frame(kind, content);
            } else {
                return;
            }
        }
        if (broken) in.skipBytes(in.readableBytes());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        broken = true;
        sink.fault("its stream failed");
    }
}

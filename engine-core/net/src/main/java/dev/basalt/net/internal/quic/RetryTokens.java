package dev.basalt.net.internal.quic;

import dev.basalt.net.internal.transport.Limits;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * QUIC's address validation (RFC 9000, section 8.1.2): a client must echo a token before the host keeps anything for
 * it, so a forged source address costs no memory. A token is a time, a signature and the first connection id.
 */
final class RetryTokens implements QuicTokenHandler {
    private static final int SIGNATURE_BYTES = 16;
    private static final int ID_OFFSET = Long.BYTES + SIGNATURE_BYTES;
    private static final int MAX_ID_BYTES = 20;

    private final Mac mac;
    private final long start = System.nanoTime();

    RetryTokens() {
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HmacSHA256", e);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf id, InetSocketAddress address) {
        long now = seconds();
        byte[] idBytes = ByteBufUtil.getBytes(id);
        out.writeLong(now).writeBytes(sign(now, address, idBytes)).writeBytes(idBytes);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress address) {
        byte[] bytes = ByteBufUtil.getBytes(token);
        if (bytes.length <= ID_OFFSET || bytes.length > maxTokenLength()) return -1;
        long made = ByteBuffer.wrap(bytes).getLong();
        byte[] expected = sign(made, address, Arrays.copyOfRange(bytes, ID_OFFSET, bytes.length));
        boolean genuine = MessageDigest.isEqual(expected, Arrays.copyOfRange(bytes, Long.BYTES, ID_OFFSET));
        return genuine && seconds() - made <= 3L * Limits.HANDSHAKE_SECONDS ? ID_OFFSET : -1;
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + MAX_ID_BYTES;
    }

    private long seconds() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
    }

    private byte[] sign(long time, InetSocketAddress address, byte[] id) {
        byte[] host = address.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(time)
                .putInt(address.getPort())
                .putInt(host.length)
                .array());
        mac.update(host);
        return Arrays.copyOf(mac.doFinal(id), SIGNATURE_BYTES);
    }
}

package dev.basalt.mixer.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.math.Maths;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes 16-bit stereo. The header is kept up to date, so a run that is killed still leaves a file that plays. */
final class WavWriter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WavWriter.class);
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 4;
    /** RIFF's sizes have 32 bits, which is a little over six hours. */
    private static final long MAX_BYTES = 0xffff_0000L;

    private final Path path;
    private final int rate;
    private final FileChannel channel;
    private final ByteBuffer header = ByteBuffer.allocateDirect(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private long written;
    private boolean full;

    WavWriter(Path path, int rate) {
        this.path = path;
        this.rate = rate;
        try {
            channel = FileChannel.open(
                    path, StandardOpenOption.WRITE, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void write(float[] samples, int frames) {
        for (int i = 0; i < 2 * frames; i++) {
            if (!buffer.hasRemaining()) flush();
            buffer.putShort((short) Maths.clamp(Math.round(samples[i] * 32768), Short.MIN_VALUE, Short.MAX_VALUE));
        }
    }

    private void flush() {
        buffer.flip();
        try {
            if (written + buffer.remaining() > MAX_BYTES) {
                if (!full) LOG.warn("{} is as long as a WAV file can be, so the rest of the mix is left out.", path);
                full = true;
            }
            while (!full && buffer.hasRemaining()) written += channel.write(buffer, HEADER_BYTES + written);
            header.clear();
            text("RIFF").putInt((int) (written + HEADER_BYTES - 8));
            text("WAVEfmt ").putInt(16).putShort((short) 1).putShort((short) 2);
            header.putInt(rate)
                    .putInt(rate * FRAME_BYTES)
                    .putShort((short) FRAME_BYTES)
                    .putShort((short) 16);
            text("data").putInt((int) written).flip();
            while (header.hasRemaining()) channel.write(header, header.position());
        } catch (IOException e) {
            throw failure(e);
        } finally {
            buffer.clear();
        }
    }

    private ByteBuffer text(String ascii) {
        for (int i = 0; i < ascii.length(); i++) header.put((byte) ascii.charAt(i));
        return header;
    }

    private BasaltException failure(IOException e) {
        return new BasaltException(
                "Cannot write " + path + ": " + e.getMessage() + ". Free some space or choose another place.", e);
    }

    @Override
    public void close() {
        try (channel) {
            flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }
}

package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Random access to a file that can only be opened as a stream: going back opens it again. */
final class SeekableInput implements AutoCloseable {
    private final AssetSource.Opener opener;
    private @Nullable InputStream stream;
    private long streamAt;
    private long position;

    SeekableInput(AssetSource.Opener opener) {
        this.opener = opener;
    }

    long position() {
        return position;
    }

    void seek(long offset) {
        position = offset;
    }

    /** Fills part of an array, and returns how many bytes came: fewer than asked only at the end of the file. */
    int read(byte[] into, int offset, int length) {
        try {
            if (stream == null || position < streamAt) {
                close();
                stream = opener.open();
                streamAt = 0;
            }
            InputStream in = stream;
            while (streamAt < position) {
                long skipped = in.skip(position - streamAt);
                if (skipped <= 0 && in.read() < 0) return 0;
                streamAt += Math.max(1, skipped);
            }
            int count = in.readNBytes(into, offset, length);
            position += count;
            streamAt = position;
            return count;
        } catch (NoSuchFileException e) {
            throw new BasaltException("the file has gone", e);
        } catch (IOException e) {
            throw new BasaltException("cannot be read: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            if (stream != null) stream.close();
        } catch (IOException e) {
            // Nothing was written, so nothing is lost.
        }
        stream = null;
    }
}

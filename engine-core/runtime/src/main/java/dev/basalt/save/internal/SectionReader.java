package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.save.internal.tree.ByteReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Reads the sections of a save or a replay, in any order. No byte is used before its checksum has been checked. */
public final class SectionReader implements AutoCloseable {
    /** Deflate cannot do better than this. */
    private static final int MAX_RATIO = 1032;

    /** Where a section's blocks lie, and how many bytes they hold. */
    public record Span(char tag, long start, long end, long rawLength) {}

    private final FileChannel channel;
    private final Inflater inflater = new Inflater();
    private final List<Span> spans = new ArrayList<>();
    private ByteBuffer block = ByteBuffer.allocate(FileKind.PREAMBLE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private ByteBuffer raw = ByteBuffer.allocate(0);
    private @Nullable DamagedFile fault;

    /** Opens a file and finds its sections, as far as they are whole. */
    public SectionReader(Path file, FileKind kind) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
        }
        channel = FileChannel.open(file, StandardOpenOption.READ);
        try {
            checkPreamble(kind);
            findSections();
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Runs something that reads a file, and puts the file's name in front of any error. */
    public static <T> T naming(Path file, Callable<T> reading) {
        try {
            return reading.call();
        } catch (DamagedFile e) {
            throw new DamagedFile(file + ": " + e.getMessage(), e);
        } catch (BasaltException e) {
            throw new BasaltException(file + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw new BasaltException("Cannot read " + file + ": " + SafeFile.explain(e) + ".", e);
        } catch (UncheckedIOException e) {
            throw new BasaltException(
                    "Cannot read " + file + ": " + SafeFile.explain(Objects.requireNonNull(e.getCause())) + ".", e);
        } catch (OutOfMemoryError e) {
            throw new BasaltException(file + ": does not fit in memory; give Java more with -Xmx", e);
        } catch (Exception | StackOverflowError e) {
            throw new BasaltException(file + ": cannot be loaded: " + Objects.requireNonNullElse(e.getMessage(), e), e);
        }
    }

    public List<Span> spans() {
        return spans;
    }

    public Optional<Span> find(char tag) {
        return spans.stream().filter(span -> span.tag == tag).findFirst();
    }

    /** Returns why the file does not run to its end, if it does not. */
    public @Nullable DamagedFile fault() {
        return fault;
    }

    /** Checks every byte of the file. */
    public void verify() throws IOException {
        for (Span span : spans) verify(span);
        if (fault != null) throw fault;
    }

    public void verify(Span span) throws IOException {
        for (long at = span.start; at < span.end; ) at += FileKind.BLOCK_HEAD_BYTES + fetchChecked(at);
    }

    public ByteReader open(char tag) {
        return open(
                find(tag).orElseThrow(() -> fault != null ? fault : ByteReader.malformed("it has no section " + tag)));
    }

    /** Returns a reader, which serves until another is opened. */
    public ByteReader open(Span span) {
        long[] at = {span.start};
        return new ByteReader(span.rawLength, () -> {
            if (at[0] == span.end) return null;
            try {
                int storedLength = fetchChecked(at[0]);
                at[0] += FileKind.BLOCK_HEAD_BYTES + storedLength;
                return inflate(storedLength, rawLength());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private void checkPreamble(FileKind kind) throws IOException {
        if (channel.size() == 0) throw new DamagedFile("is empty", null);
        fetch(0, (int) Math.min(FileKind.PREAMBLE_BYTES, channel.size()));
        String magic = StandardCharsets.ISO_8859_1
                .decode(block.slice(0, Math.min(8, block.limit())))
                .toString();
        for (FileKind other : FileKind.values()) {
            if (other != kind && magic.equals(other.magic)) {
                throw new BasaltException("is a " + other.noun + ", not a " + kind.noun);
            }
        }
        if (!kind.magic.startsWith(magic)) {
            throw new DamagedFile("is not a Basalt " + kind.noun + ", or its first bytes are damaged", null);
        }
        fetch(0, FileKind.PREAMBLE_BYTES);
        int version = block.getInt(magic.length());
        if (!block.equals(kind.preamble(version))) throw damagedAt(0);
        if (version > kind.version) {
            throw new BasaltException("is in version " + version + " of the " + kind.noun + " format, and Basalt "
                    + Engine.VERSION + " reads up to version " + kind.version + ". Update the game.");
        }
    }

    private void findSections() throws IOException {
        long start = FileKind.PREAMBLE_BYTES;
        long rawLength = 0;
        try {
            for (long at = start; ; ) {
                at += FileKind.BLOCK_HEAD_BYTES + fetchHead(at);
                rawLength += rawLength();
                if (at > channel.size()) throw cutShort();
                if (block.get(1) == 0) continue;
                spans.add(new Span((char) block.get(0), start, at, rawLength));
                if (block.get(0) == SectionWriter.END) return;
                start = at;
                rawLength = 0;
            }
        } catch (DamagedFile e) {
            fault = e;
        }
    }

    /** Reads a block's head, and returns its stored length. */
    private int fetchHead(long at) throws IOException {
        fetch(at, FileKind.BLOCK_HEAD_BYTES);
        int storedLength = block.getInt(2);
        boolean plausible = storedLength > 0
                && storedLength <= FileKind.STORED_BYTES
                && rawLength() >= 0
                && rawLength() <= Math.min(FileKind.BLOCK_BYTES, (long) storedLength * MAX_RATIO);
        if (!plausible) throw damagedAt(at);
        return storedLength;
    }

    private int rawLength() {
        return block.getInt(6);
    }

    private int fetchChecked(long at) throws IOException {
        int storedLength = fetchHead(at);
        fetch(at, FileKind.BLOCK_HEAD_BYTES + storedLength);
        if (block.getInt(FileKind.BLOCK_HEAD_BYTES - Integer.BYTES) != FileKind.checksum(at, block, storedLength)) {
            throw damagedAt(at);
        }
        return storedLength;
    }

    private void fetch(long at, int length) throws IOException {
        if (block.capacity() < length) {
            block = ByteBuffer.allocate(length + length / 4).order(ByteOrder.LITTLE_ENDIAN);
        }
        block.clear().limit(length);
        while (block.hasRemaining()) {
            if (channel.read(block, at + block.position()) < 0) throw cutShort();
        }
        block.flip();
    }

    private ByteBuffer inflate(int storedLength, int rawLength) {
        // One spare byte shows a block that holds more than it says.
        if (raw.capacity() <= rawLength) raw = ByteBuffer.allocate(rawLength + 1);
        inflater.reset();
        inflater.setInput(block.slice(FileKind.BLOCK_HEAD_BYTES, storedLength));
        try {
            if (inflater.inflate(raw.clear()) == rawLength && inflater.finished()) return raw.flip();
        } catch (DataFormatException e) {
            // Refused below, like a block of the wrong length.
        }
        throw ByteReader.malformed("a block cannot be decompressed");
    }

    private DamagedFile cutShort() throws IOException {
        return new DamagedFile("is cut short or damaged: it ends early, at byte " + channel.size(), null);
    }

    private static DamagedFile damagedAt(long offset) {
        return new DamagedFile("is damaged: the part at byte " + offset + " does not match its checksum", null);
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        channel.close();
    }
}

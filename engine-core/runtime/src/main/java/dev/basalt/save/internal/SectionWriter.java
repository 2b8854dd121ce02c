package dev.basalt.save.internal;

import dev.basalt.save.internal.tree.ByteWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Writes the sections of a save or a replay. Nothing replaces the file until {@link #commit}. */
public final class SectionWriter implements AutoCloseable {
    public static final char END = 'E';

    private final SafeFile file;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final ByteBuffer block = ByteBuffer.allocate(FileKind.BLOCK_HEAD_BYTES + FileKind.STORED_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    private final ByteBuffer raw = ByteBuffer.allocate(FileKind.BLOCK_BYTES);
    private long offset;
    private boolean last;

    public SectionWriter(Path path, FileKind kind, SafeFile.Disk disk) throws IOException {
        file = new SafeFile(path, disk);
        try {
            put(kind.preamble(kind.version));
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    public void section(char tag, Consumer<ByteWriter> content) throws IOException {
        ByteWriter writer = new ByteWriter(raw, full -> writeBlock(tag, full));
        try {
            last = false;
            content.accept(writer);
            last = true;
            writer.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    public void commit(@Nullable Path backup) throws IOException {
        section(END, nothing -> {});
        file.commit(backup);
    }

    private void writeBlock(char tag, ByteBuffer bytes) {
        int rawLength = bytes.remaining();
        deflater.reset();
        deflater.setInput(bytes);
        deflater.finish();
        block.clear().position(FileKind.BLOCK_HEAD_BYTES);
        while (!deflater.finished()) deflater.deflate(block);
        int storedLength = block.flip().limit() - FileKind.BLOCK_HEAD_BYTES;
        block.put((byte) tag).put((byte) (last ? 1 : 0)).putInt(storedLength).putInt(rawLength);
        block.putInt(FileKind.checksum(offset, block, storedLength));
        try {
            put(block.rewind());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void put(ByteBuffer bytes) throws IOException {
        offset += bytes.remaining();
        file.write(bytes);
    }

    @Override
    public void close() throws IOException {
        deflater.end();
        file.close();
    }
}

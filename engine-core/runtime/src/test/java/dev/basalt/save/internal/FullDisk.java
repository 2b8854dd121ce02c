package dev.basalt.save.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/** A disk with room for so many bytes of each file, which then fails as Linux does. */
final class FullDisk extends FileChannel {
    private final FileChannel file;
    private long room;

    private FullDisk(FileChannel file, long room) {
        this.file = file;
        this.room = room;
    }

    /** With room for all the bytes, it is the sync that fails, as it can on a network drive. */
    static SafeFile.Disk withRoomFor(long bytes) {
        return path -> new FullDisk(SafeFile.Disk.REAL.create(path), bytes);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        if (room == 0) throw new IOException("No space left on device");
        int written = file.write(source.slice(source.position(), (int) Math.min(room, source.remaining())));
        source.position(source.position() + written);
        room -= written;
        return written;
    }

    @Override
    public void force(boolean metaData) throws IOException {
        throw new IOException("No space left on device");
    }

    @Override
    protected void implCloseChannel() throws IOException {
        file.close();
    }

    // A save needs none of the rest.

    @Override
    public int read(ByteBuffer to) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long read(ByteBuffer[] to, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int read(ByteBuffer to, long position) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long write(ByteBuffer[] from, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int write(ByteBuffer from, long position) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long position() {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileChannel position(long position) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long size() {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileChannel truncate(long size) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long transferTo(long position, long count, WritableByteChannel to) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long transferFrom(ReadableByteChannel from, long position, long count) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long position, long size) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock lock(long position, long size, boolean shared) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) {
        throw new UnsupportedOperationException();
    }
}

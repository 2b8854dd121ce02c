package dev.basalt.ecs.spi;

import dev.basalt.ecs.internal.Hashes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A reusable stream of primitives and immutable references, read in the order in which it was written. */
public final class StateBuffer {
    private static final int MAX_DEPTH = 500;
    private static final int INFINITY_BITS = 0x7F800000;
    /** From this many floats on, two block copies through the ferry are quicker than converting each. */
    private static final int LONG_RUN = 256;

    // Floats are kept as bits, with every NaN alike, so that equal states give equal buffers.
    private int[] words = new int[0];
    private @Nullable Object[] references = new Object[0];
    private @Nullable Ferry ferry;
    private int wordCount;
    private int referenceCount;
    private int wordsRead;
    private int referencesRead;
    private int depth;

    /** Creates an empty buffer. */
    public StateBuffer() {}

    /** Empties it. */
    public void clear() {
        Arrays.fill(references, 0, referenceCount, null);
        wordCount = 0;
        referenceCount = 0;
        depth = 0;
        rewind();
    }

    /** Starts reading from the beginning, and returns this buffer. */
    public StateBuffer rewind() {
        wordsRead = 0;
        referencesRead = 0;
        return this;
    }

    /** Writes an int, or anything narrower. */
    public void putInt(int value) {
        reserve(1, 0);
        words[wordCount++] = value;
    }

    /** Reads an int. */
    public int getInt() {
        return words[wordsRead++];
    }

    /** Writes a boolean. */
    public void putBoolean(boolean value) {
        putInt(value ? 1 : 0);
    }

    /** Reads a boolean. */
    public boolean getBoolean() {
        return getInt() != 0;
    }

    /** Writes a float. */
    public void putFloat(float value) {
        putInt(Float.floatToIntBits(value));
    }

    /** Reads a float. */
    public float getFloat() {
        return Float.intBitsToFloat(getInt());
    }

    /** Writes a long. */
    public void putLong(long value) {
        putInt((int) value);
        putInt((int) (value >>> 32));
    }

    /** Reads a long. */
    public long getLong() {
        return Integer.toUnsignedLong(getInt()) | ((long) getInt() << 32);
    }

    /** Writes a double. */
    public void putDouble(double value) {
        putLong(Double.doubleToLongBits(value));
    }

    /** Reads a double. */
    public double getDouble() {
        return Double.longBitsToDouble(getLong());
    }

    /** Writes the first so many values of an array. The count itself is not written. */
    public void putInts(int[] values, int count) {
        reserve(count, 0);
        System.arraycopy(values, 0, words, wordCount, count);
        wordCount += count;
    }

    /** Reads so many values into the start of an array. */
    public void getInts(int[] values, int count) {
        System.arraycopy(words, wordsRead, values, 0, count);
        wordsRead += count;
    }

    /** Writes the first so many values of an array. The count itself is not written. */
    public void putFloats(float[] values, int count) {
        reserve(count, 0);
        int[] into = words;
        int start = wordCount;
        if (count >= LONG_RUN) {
            ferry().toBits(values, into, start, count);
        } else {
            for (int i = 0; i < count; i++) into[start + i] = Float.floatToRawIntBits(values[i]);
        }
        // NaNs are rare, and a separate search for one has no branch, so the JIT gives it vector instructions.
        int beyondInfinity = 0;
        for (int i = start; i < start + count; i++) beyondInfinity |= INFINITY_BITS - (into[i] & Integer.MAX_VALUE);
        if (beyondInfinity < 0) {
            for (int i = 0; i < count; i++) into[start + i] = Float.floatToIntBits(values[i]);
        }
        wordCount += count;
    }

    /** Reads so many values into the start of an array. */
    public void getFloats(float[] values, int count) {
        if (count >= LONG_RUN) {
            ferry().toFloats(words, wordsRead, values, count);
        } else {
            for (int i = 0; i < count; i++) values[i] = Float.intBitsToFloat(words[wordsRead + i]);
        }
        wordsRead += count;
    }

    /** Writes the first so many values of an array. The count itself is not written. */
    public void putLongs(long[] values, int count) {
        for (int i = 0; i < count; i++) putLong(values[i]);
    }

    /** Reads so many values into the start of an array. */
    public void getLongs(long[] values, int count) {
        for (int i = 0; i < count; i++) values[i] = getLong();
    }

    /** Writes an immutable object. Strings, enums and handles are hashed; anything else is carried along unhashed. */
    public void putReference(@Nullable Object value) {
        reserve(0, 1);
        references[referenceCount++] = value;
    }

    /** Reads an immutable object. */
    public @Nullable Object getReference() {
        return references[referencesRead++];
    }

    /** Writes all of another buffer, so that reading continues into it. */
    public void append(StateBuffer other) {
        reserve(other.wordCount, other.referenceCount);
        System.arraycopy(other.words, 0, words, wordCount, other.wordCount);
        System.arraycopy(other.references, 0, references, referenceCount, other.referenceCount);
        wordCount += other.wordCount;
        referenceCount += other.referenceCount;
    }

    /** Moves all that has not been read to the end of another buffer. */
    public void drainTo(StateBuffer other) {
        while (wordsRead < wordCount) other.putInt(getInt());
        while (referencesRead < referenceCount) other.putReference(getReference());
    }

    /** Returns how many ints are left to read. A long or a double is two, and any other primitive one. */
    public int wordsLeft() {
        return wordCount - wordsRead;
    }

    /** Returns how many references are left to read. */
    public int referencesLeft() {
        return referenceCount - referencesRead;
    }

    /** Returns a copy that reads from the beginning. */
    public StateBuffer copy() {
        StateBuffer copy = new StateBuffer();
        copy.append(this);
        return copy;
    }

    /** Returns the size of the content, counting four bytes for a reference. */
    public long sizeInBytes() {
        return 4L * wordCount + 4L * referenceCount;
    }

    /** Mixes the content into a hash, and returns the result. */
    public long hash(long seed) {
        long hash = Hashes.words(seed, words, wordCount);
        for (int i = 0; i < referenceCount; i++) {
            Object reference = references[i];
            if (reference instanceof String text) {
                hash = Hashes.text(hash, text);
            } else if (reference instanceof Enum<?> constant) {
                hash = Hashes.text(hash, constant.name());
            } else {
                hash = Hashes.mix(hash, reference instanceof Handle handle ? handle.id() : 0);
            }
        }
        return hash;
    }

    void descend() {
        if (++depth > MAX_DEPTH) {
            throw new IllegalStateException("Objects are nested more than " + MAX_DEPTH
                    + " deep, so they probably refer to each other. Simulated objects must form a tree.");
        }
    }

    void ascend() {
        depth--;
    }

    private Ferry ferry() {
        if (ferry == null) ferry = new Ferry();
        return ferry;
    }

    /** Copies floats as their bits and back, through memory that has both views. JDK 17 does not vectorise the loop. */
    private static final class Ferry {
        /** Few enough to stay in the first-level cache. */
        private static final int WORDS = 1024;

        private final ByteBuffer bytes =
                ByteBuffer.allocate(WORDS * Integer.BYTES).order(ByteOrder.nativeOrder());
        private final FloatBuffer floats = bytes.asFloatBuffer();
        private final IntBuffer ints = bytes.asIntBuffer();

        void toBits(float[] from, int[] into, int start, int count) {
            for (int done = 0; done < count; done += WORDS) {
                int length = Math.min(WORDS, count - done);
                floats.put(0, from, done, length);
                ints.get(0, into, start + done, length);
            }
        }

        void toFloats(int[] from, int start, float[] into, int count) {
            for (int done = 0; done < count; done += WORDS) {
                int length = Math.min(WORDS, count - done);
                ints.put(0, from, start + done, length);
                floats.get(0, into, done, length);
            }
        }
    }

    private void reserve(int moreWords, int moreReferences) {
        if (wordCount + moreWords > words.length) {
            words = Arrays.copyOf(words, Math.max(wordCount + moreWords, 2 * words.length + 16));
        }
        if (referenceCount + moreReferences > references.length) {
            references =
                    Arrays.copyOf(references, Math.max(referenceCount + moreReferences, 2 * references.length + 4));
        }
    }
}

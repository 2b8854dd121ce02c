package dev.basalt.formats.internal.gltf;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.formats.internal.Bytes;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads the sizes out of a Draco 2.2 stream without decoding it. The native decoder allocates what the stream claims, and
 * its caller copies each attribute through room for four components, so neither may see a stream before this has. The
 * attributes are described after the connectivity, which has no stored length and has to be walked.
 */
final class DracoLayout {
    /** An attribute as the stream stores it. {@code scale} is what the decoder divides its integers by. */
    record Attribute(int components, float scale) {}

    private static final int METADATA_FLAG = 0x8000;
    private static final int MAX_METADATA_DEPTH = 32;
    private static final int MAX_ATTRIBUTES = 64;
    private static final int VALENCE_CONTEXTS = 6;
    private static final int TAG_PRECISION = 1 << 12;

    /** The largest value of each of Draco's data types, from int8 to uint32. */
    private static final float[] LARGEST = {127, 255, 32_767, 65_535, 0x1p31f, 0x1p32f};

    final Map<Integer, Attribute> attributes = new HashMap<>();
    int faces;

    /** The number of points where the stream states it, else the most that it could have. */
    long maxPoints;

    /** The floats in one point, over all attributes. */
    int components;

    private final ByteBuffer in;
    private final int maxFaces;

    DracoLayout(ByteBuffer stream, int maxFaces) {
        this.in = Bytes.slice(stream, 0, stream.limit(), "the Draco stream");
        this.maxFaces = maxFaces;
        try {
            read();
        } catch (BufferUnderflowException e) {
            throw damaged();
        }
    }

    private void read() {
        if (!Bytes.startsWith(in, "DRACO")) throw new BasaltException("the data is not a Draco stream");
        skip(5);
        int major = u8();
        int minor = u8();
        if (u8() != 1) {
            throw new BasaltException("the Draco stream holds a point cloud, and glTF allows only triangles");
        }
        if (major != 2 || minor != 2) {
            throw new BasaltException("the Draco stream has version " + major + "." + minor + ", and glTF needs 2.2");
        }
        int method = u8();
        if ((in.getChar() & METADATA_FLAG) != 0) {
            for (int i = varint(); i > 0; i--) {
                varint();
                skipMetadata(0);
            }
            skipMetadata(0);
        }
        switch (method) {
            case 0 -> skipSequential();
            case 1 -> skipEdgebreaker();
            default -> throw damaged();
        }
        int decoders = u8();
        if (method == 1) skip(decoders * 3L);
        for (int i = 0; i < decoders; i++) readAttributes();
    }

    private void skipMetadata(int depth) {
        if (depth > MAX_METADATA_DEPTH) throw damaged();
        for (int entries = varint(); entries > 0; entries--) {
            skip(u8());
            skip(varint());
        }
        for (int children = varint(); children > 0; children--) {
            skip(u8());
            skipMetadata(depth + 1);
        }
    }

    private void readFaceCount() {
        faces = varint();
        AssetLimits.check(faces, maxFaces, "Draco faces");
        if (faces == 0) throw damaged();
    }

    private void skipSequential() {
        readFaceCount();
        maxPoints = varint();
        if (u8() == 0) {
            skipSymbols(faces * 3);
        } else if (maxPoints >= 1 << 16 && maxPoints < 1 << 21) {
            for (int i = 0; i < faces * 3; i++) varint();
        } else {
            skip(faces * 3L * (maxPoints < 1 << 8 ? 1 : maxPoints < 1 << 16 ? 2 : 4));
        }
    }

    private void skipEdgebreaker() {
        int traversal = u8();
        int vertices = varint();
        readFaceCount();
        maxPoints = faces * 3L;
        int seams = u8();
        int symbols = varint();
        int splitSymbols = varint();
        int splits = varint();
        if (vertices > maxPoints || symbols > faces || splitSymbols > symbols || splits > faces) throw damaged();
        if (seams > MAX_ATTRIBUTES || (traversal != 0 && traversal != 2)) throw damaged();
        for (int i = 0; i < splits * 2; i++) varint();
        skip((splits + 7) / 8);
        if (traversal == 0) skip(varint());
        // The start faces, then each attribute's seams: a probability and a run of coded bits.
        for (int i = 0; i <= seams; i++) {
            skip(1);
            skip(varint());
        }
        for (int i = 0; traversal == 2 && i < VALENCE_CONTEXTS; i++) {
            int count = varint();
            if (count > faces) throw damaged();
            if (count > 0) skipSymbols(count);
        }
    }

    private void skipSymbols(int count) {
        int scheme = u8();
        if (scheme > 1) throw damaged();
        if (scheme == 1) skip(1);
        int[] probabilities = readProbabilities();
        int length = varint();
        ByteBuffer coded = Bytes.slice(in, in.position(), length, "the Draco stream");
        skip(length);
        if (scheme == 0) skip((sumOfTags(probabilities, coded, count) + 7) / 8);
    }

    private int[] readProbabilities() {
        int symbols = varint();
        if (symbols / 64 > in.remaining()) throw damaged();
        int[] probabilities = new int[symbols];
        for (int i = 0; i < symbols; i++) {
            int first = u8();
            if ((first & 3) == 3) {
                i += first >> 2;
                continue;
            }
            probabilities[i] = first >> 2;
            for (int extra = 1; extra <= (first & 3); extra++) probabilities[i] |= u8() << (8 * extra - 2);
        }
        return probabilities;
    }

    /** Each rANS-coded tag is the number of raw bits that its value takes after the tags. */
    private static long sumOfTags(int[] probabilities, ByteBuffer coded, int count) {
        int[] symbolAt = new int[TAG_PRECISION];
        int[] starts = new int[probabilities.length];
        int total = 0;
        for (int symbol = 0; symbol < probabilities.length; symbol++) {
            starts[symbol] = total;
            total += probabilities[symbol];
            if (total > TAG_PRECISION) throw damaged();
            Arrays.fill(symbolAt, starts[symbol], total, symbol);
        }
        if (total != TAG_PRECISION || coded.limit() == 0) throw damaged();
        int stateBytes = ((coded.get(coded.limit() - 1) & 0xff) >> 6) + 1;
        int at = coded.limit() - stateBytes;
        if (at < 0) throw damaged();
        long state = 0;
        for (int i = 0; i < stateBytes; i++) state |= (coded.get(at + i) & 0xffL) << (8 * i);
        int base = TAG_PRECISION * 4;
        state = (state & ((1L << (8 * stateBytes - 2)) - 1)) + base;
        long bits = 0;
        for (int i = 0; i < count; i++) {
            while (state < base && at > 0) state = state * 256 + (coded.get(--at) & 0xff);
            int slot = (int) (state % TAG_PRECISION);
            int symbol = symbolAt[slot];
            if (symbol > Integer.SIZE) throw damaged();
            state = state / TAG_PRECISION * probabilities[symbol] + slot - starts[symbol];
            bits += symbol;
        }
        return bits;
    }

    private void readAttributes() {
        int count = varint();
        for (int i = 0; i < count; i++) {
            skip(1);
            int dataType = u8();
            int width = u8();
            boolean scaled = u8() != 0 && dataType >= 1 && dataType <= LARGEST.length;
            var attribute = new Attribute(width, scaled ? LARGEST[dataType - 1] : 1);
            components += width;
            if (attributes.put(varint(), attribute) != null || attributes.size() > MAX_ATTRIBUTES) throw damaged();
        }
        skip(count);
    }

    private int u8() {
        return in.get() & 0xff;
    }

    private int varint() {
        long value = 0;
        for (int shift = 0; shift < 35; shift += 7) {
            int next = u8();
            value |= (long) (next & 0x7f) << shift;
            if (next < 0x80 && value <= Integer.MAX_VALUE) return (int) value;
        }
        throw damaged();
    }

    private void skip(long bytes) {
        if (bytes > in.remaining()) throw damaged();
        in.position(in.position() + (int) bytes);
    }

    private static BasaltException damaged() {
        return new BasaltException("the Draco stream is damaged or truncated");
    }
}

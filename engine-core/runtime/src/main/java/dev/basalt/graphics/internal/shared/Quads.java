package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * This frame's sprites, tiles and text in the world. Systems add to it in the culling stage, and the renderer draws it in
 * batches: runs of quads that are neighbours once sorted and share their textures and lighting.
 *
 * <p>A quad is packed into {@link #WORDS} ints. A "short float" is the upper half of a float's bits.
 *
 * <ol start="0">
 *   <li>to 8: the corner and the two edges, as floats
 *   <li value="9">to 10: the texel rectangle's place and size, as shorts
 *   <li value="11">to 12: the tint, as short floats
 *   <li value="13">brightness and glow, as short floats
 *   <li>bytes: translucency and darkness in 255ths, softness in 16ths, and the flags 1 (smooth), 2 (receives shadows)
 *       and 4 (has normals)
 *   <li>the index of its {@link Look}
 * </ol>
 */
@Resource(local = true)
public final class Quads {
    /** The ints in a packed quad. */
    public static final int WORDS = 16;

    /** What the quads of one batch share. Looks are reused, and last until the frame ends. */
    public static final class Look {
        private final Asset<TextureData> texture;
        private final @Nullable Asset<TextureData> normals;
        private final boolean smooth;
        private final boolean lit;
        private @Nullable Look sibling;
        private int index = -1;
        private boolean casts;

        private Look(Asset<TextureData> texture, Quad quad) {
            this.texture = texture;
            normals = quad.normals;
            smooth = quad.smooth;
            lit = quad.lit;
        }

        /** Returns the colours. */
        public Asset<TextureData> texture() {
            return texture;
        }

        /** Returns the normal map, if there is one. */
        public @Nullable Asset<TextureData> normals() {
            return normals;
        }

        /** Returns whether texels are blended. */
        public boolean smooth() {
            return smooth;
        }

        /** Returns whether the quads take light. */
        public boolean lit() {
            return lit;
        }

        /** Returns whether any quad with this look casts a shadow. */
        public boolean casts() {
            return casts;
        }

        private boolean fits(Quad quad) {
            return lit == quad.lit
                    && smooth == quad.smooth
                    && texture.equals(quad.texture)
                    && Objects.equals(normals, quad.normals);
        }
    }

    /** How many looks may be remembered beyond those of the last frame. */
    private static final int SPARE_LOOKS = 256;

    private final Map<Asset<TextureData>, Look> known = new HashMap<>();
    private final List<Look> looks = new ArrayList<>();
    private final QuadOrder order = new QuadOrder();
    private @Nullable Look latest;
    private @Nullable Consumer<Quad> watcher;
    private int[] words = new int[0];
    private int[] spare = new int[0];
    private int[] batchStarts = new int[16];
    private int count;
    private int batches;
    private boolean finished;

    /** Makes an empty list. */
    public Quads() {}

    /** Forgets the last frame's quads. The engine calls this. */
    public void clear() {
        if (known.size() > looks.size() + SPARE_LOOKS) known.clear();
        for (int i = 0; i < looks.size(); i++) looks.get(i).index = -1;
        looks.clear();
        order.clear();
        latest = null;
        count = 0;
        batches = 0;
        finished = false;
    }

    /** Shows each quad that is added to a tool, such as the editor, or with null to none. */
    public void watch(@Nullable Consumer<Quad> tool) {
        watcher = tool;
    }

    /** Adds a copy of a quad. */
    public void add(Quad quad) {
        if (watcher != null) watcher.accept(quad);
        Look look = latest;
        if (look == null || !look.fits(quad)) look = find(quad);
        int at = count * WORDS;
        if (at == words.length) words = Arrays.copyOf(words, Math.max(64, count + count / 2) * WORDS);
        int[] to = words;
        to[at] = Float.floatToRawIntBits(quad.x);
        to[at + 1] = Float.floatToRawIntBits(quad.y);
        to[at + 2] = Float.floatToRawIntBits(quad.z);
        to[at + 3] = Float.floatToRawIntBits(quad.acrossX);
        to[at + 4] = Float.floatToRawIntBits(quad.acrossY);
        to[at + 5] = Float.floatToRawIntBits(quad.acrossZ);
        to[at + 6] = Float.floatToRawIntBits(quad.downX);
        to[at + 7] = Float.floatToRawIntBits(quad.downY);
        to[at + 8] = Float.floatToRawIntBits(quad.downZ);
        to[at + 9] = quad.texelX | quad.texelY << 16;
        to[at + 10] = quad.texelWidth | quad.texelHeight << 16;
        to[at + 11] = shortFloats(quad.red, quad.green);
        to[at + 12] = shortFloats(quad.blue, quad.alpha);
        int bytes = quad.smooth ? 1 << 24 : 0;
        if (quad.lit) {
            to[at + 13] = shortFloats(quad.brightness, quad.glow);
            bytes |= lightBytes(quad);
            look.casts |= quad.shadowDarkness > 0;
        }
        to[at + 14] = bytes;
        to[at + 15] = look.index;
        order.add(quad.layer, quad.depth, quad.order, Entities.index(quad.entity));
        count++;
    }

    /** Sorts the quads and finds the batches, once in a frame. The renderer calls this. */
    public void finish() {
        if (finished) return;
        finished = true;
        int[] sorted = order.sort();
        if (sorted != null) {
            if (spare.length < words.length) spare = new int[words.length];
            int[] from = words;
            for (int i = 0; i < count; i++) System.arraycopy(from, sorted[i] * WORDS, spare, i * WORDS, WORDS);
            words = spare;
            spare = from;
        }
        for (int i = 0, look = -1, end = looks.size() == 1 ? 1 : count; i < end; i++) {
            if (words[i * WORDS + 15] == look) continue;
            look = words[i * WORDS + 15];
            if (batches + 1 == batchStarts.length) batchStarts = Arrays.copyOf(batchStarts, 2 * batchStarts.length);
            batchStarts[batches++] = i;
        }
        batchStarts[batches] = count;
    }

    /** Returns how many quads there are. */
    public int count() {
        return count;
    }

    /** Returns the packed quads, which {@link #finish} puts in drawing order. The array may be longer. */
    public int[] words() {
        return words;
    }

    /** Returns how many batches {@link #finish} found. */
    public int batchCount() {
        return batches;
    }

    /** Returns a batch's first quad, or for {@link #batchCount} the number of quads. */
    public int batchStart(int batch) {
        return batchStarts[batch];
    }

    /** Returns the index of a batch's look. */
    public int batchLook(int batch) {
        return words[batchStarts[batch] * WORDS + 15];
    }

    /** Returns how many looks this frame's quads have. */
    public int lookCount() {
        return looks.size();
    }

    /** Returns a look by its index. */
    public Look look(int index) {
        return looks.get(index);
    }

    private Look find(Quad quad) {
        Asset<TextureData> texture = Objects.requireNonNull(quad.texture, "A quad needs a texture");
        Look look = known.get(texture);
        while (look != null && !look.fits(quad)) look = look.sibling;
        if (look == null) {
            look = new Look(texture, quad);
            look.sibling = known.put(texture, look);
        }
        if (look.index < 0) {
            look.index = looks.size();
            look.casts = false;
            looks.add(look);
        }
        latest = look;
        return look;
    }

    private static int lightBytes(Quad quad) {
        int flags = (quad.receivesShadows ? 2 : 0) | (quad.normals != null ? 4 : 0);
        return toByte(quad.translucency * 255)
                | toByte(quad.shadowDarkness * 255) << 8
                | toByte(quad.shadowSoftness * 16) << 16
                | flags << 24;
    }

    private static int toByte(float value) {
        return Math.max(0, Math.min(255, (int) (value + 0.5f)));
    }

    private static int shortFloats(float low, float high) {
        return (Float.floatToRawIntBits(low) + 0x8000) >>> 16 | ((Float.floatToRawIntBits(high) + 0x8000) & 0xffff0000);
    }
}

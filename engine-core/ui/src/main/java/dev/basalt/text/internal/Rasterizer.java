package dev.basalt.text.internal;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.basalt.app.BasaltException;
import dev.basalt.text.Typeface;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** Turns one typeface's outlines into images with FreeType. Each has a library of its own, so none share state. */
final class Rasterizer implements AutoCloseable {
    /** RGBA texels, whose top left lies {@code left} to the right of the pen and {@code top} above the baseline. */
    record Image(int left, int top, int width, int height, byte[] texels, boolean colored) {}

    /** FreeType's lengths are in 64ths of a pixel. */
    private static final int UNIT = 64;

    /** FT_LOAD_TARGET_LIGHT, which fits only heights to the grid and so leaves the shaped advances true. */
    private static final int LIGHT_HINTS = FreeType.FT_RENDER_MODE_LIGHT << 16;

    /** FreeType reads from this until it is closed. */
    private final ByteBuffer file;

    private final long library;
    private final FT_Face face;
    private int size;

    Rasterizer(Typeface typeface) {
        file = typeface.bytes();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            if (FreeType.FT_Init_FreeType(out) != 0) throw new BasaltException("FreeType did not start");
            library = out.get(0);
            int error = FreeType.FT_New_Memory_Face(library, file, 0, out);
            if (error != 0) {
                FreeType.FT_Done_FreeType(library);
                throw new BasaltException("the font is damaged (FreeType error " + error + ")");
            }
            face = FT_Face.create(out.get(0));
        }
    }

    boolean decodes(int glyph) {
        return FreeType.FT_Load_Glyph(face, glyph, FreeType.FT_LOAD_NO_SCALE) == 0;
    }

    /**
     * Returns a glyph's image, or null if it is blank, damaged, or longer on a side than {@code maxSide}.
     *
     * @param shift how far the pen is to the right of a pixel's edge, from 0 to 1
     */
    @Nullable
    Image render(int glyph, float pixelsPerEm, float shift, int maxSide) {
        int wanted = Math.max(UNIT, Math.round(pixelsPerEm * UNIT));
        if (wanted != size && FreeType.FT_Set_Char_Size(face, 0, wanted, 72, 72) != 0) return null;
        size = wanted;
        try (MemoryStack stack = stackPush()) {
            FreeType.FT_Set_Transform(face, null, FT_Vector.calloc(stack).x(Math.round(shift * UNIT)));
        }
        int flags = LIGHT_HINTS | FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_COLOR;
        if (FreeType.FT_Load_Glyph(face, glyph, flags) != 0) return null;
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        // Loading has already worked out the bitmap's size, so an absurd one is never made.
        if (!fits(slot.bitmap(), maxSide)) return null;
        if (FreeType.FT_Render_Glyph(slot, FreeType.FT_RENDER_MODE_NORMAL) != 0) return null;
        FT_Bitmap bitmap = slot.bitmap();
        int width = bitmap.width(), height = bitmap.rows(), pitch = bitmap.pitch();
        ByteBuffer source = pitch > 0 && fits(bitmap, maxSide) ? bitmap.buffer(pitch * height) : null;
        if (source == null || width == 0 || height == 0) return null;
        boolean colored = bitmap.pixel_mode() == FreeType.FT_PIXEL_MODE_BGRA;
        byte[] texels = new byte[width * height * 4];
        Arrays.fill(texels, (byte) 0xff);
        for (int i = 0; i < width * height; i++) {
            int at = i / width * pitch + i % width * (colored ? 4 : 1);
            int alpha = source.get(colored ? at + 3 : at) & 0xff;
            texels[4 * i + 3] = (byte) alpha;
            for (int channel = 0; colored && alpha > 0 && channel < 3; channel++) {
                texels[4 * i + channel] = (byte) Math.min(255, (source.get(at + 2 - channel) & 0xff) * 255 / alpha);
            }
        }
        return new Image(slot.bitmap_left(), slot.bitmap_top(), width, height, texels, colored);
    }

    private static boolean fits(FT_Bitmap bitmap, int maxSide) {
        return bitmap.width() <= maxSide && bitmap.rows() <= maxSide;
    }

    @Override
    public void close() {
        try {
            FreeType.FT_Done_FreeType(library);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}

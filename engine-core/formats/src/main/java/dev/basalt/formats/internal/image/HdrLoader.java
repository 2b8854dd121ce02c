package dev.basalt.formats.internal.image;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads Radiance HDR: flat, old and new run-length scanlines in all eight orientations. stb misreads the old runs. */
public final class HdrLoader extends ImageLoader {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
    private static final Pattern RESOLUTION =
            Pattern.compile("([-+])([XY])\\s+(\\d{1,9})\\s+([-+])(?!\\2)[XY]\\s+(\\d{1,9})");
    private static final int MAX_HEADER_BYTES = 1 << 20;

    /** A channel is its mantissa times 2^(exponent - BIAS). */
    private static final int BIAS = 136;

    /** From CIE XYZ to linear sRGB, row by row. */
    private static final float[] FROM_XYZ = {
        3.2406f, -1.5372f, -0.4986f, -0.9689f, 1.8758f, 0.0415f, 0.0557f, -0.2040f, 1.0570f
    };

    /** Where the file's pixel j of scanline i lies in the image: at {@code origin + i * lineStep + j * pixelStep}. */
    private record Layout(int width, int height, int lines, int origin, int lineStep, int pixelStep) {}

    public HdrLoader() {
        super("#?", "hdr", "rgbe", "pic");
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        return super.recognizes(content) || Bytes.startsWith(content, BYTE_ORDER_MARK + "#?");
    }

    @Override
    protected TextureData decode(LoadContext context, ByteBuffer file) {
        try {
            boolean xyz = false;
            String line = line(file);
            for (; !line.isEmpty(); line = line(file)) {
                if (!line.startsWith("FORMAT=")) continue;
                xyz = line.endsWith("32-bit_rle_xyze");
                if (!xyz && !line.endsWith("32-bit_rle_rgbe")) {
                    throw new BasaltException("has an unknown pixel format: " + line);
                }
            }
            while (line.isEmpty()) line = line(file);
            Layout layout = layout(context, line);
            int[] pixels = new int[Bytes.reserve(context, 4L * layout.width * layout.height) / 4];
            int[] scanline = new int[pixels.length / layout.lines];
            for (int i = 0; i < layout.lines; i++) {
                readScanline(file, scanline);
                int first = layout.origin + i * layout.lineStep;
                for (int j = 0; j < scanline.length; j++) pixels[first + j * layout.pixelStep] = scanline[j];
            }
            return toTexture(context, pixels, layout, xyz);
        } catch (BufferUnderflowException e) {
            throw new BasaltException("is truncated");
        }
    }

    private static String line(ByteBuffer file) {
        int start = file.position();
        while (file.get() != '\n') AssetLimits.check(file.position(), MAX_HEADER_BYTES, "or more bytes of header");
        return StandardCharsets.ISO_8859_1
                .decode(file.slice(start, file.position() - start))
                .toString()
                .strip();
    }

    private static Layout layout(LoadContext context, String line) {
        Matcher match = RESOLUTION.matcher(line);
        if (!match.matches()) {
            throw new BasaltException("has no resolution line such as '-Y 512 +X 1024' after its header");
        }
        boolean rows = match.group(2).equals("Y");
        int width = Integer.parseInt(match.group(rows ? 5 : 3));
        int height = Integer.parseInt(match.group(rows ? 3 : 5));
        checkSize(context, width, height, 1);
        // Radiance's Y runs upwards, so -Y is from the top.
        int xStep = match.group(rows ? 4 : 1).equals("+") ? 1 : -1;
        int yStep = match.group(rows ? 1 : 4).equals("-") ? width : -width;
        int origin = (xStep < 0 ? width - 1 : 0) + (yStep < 0 ? (height - 1) * width : 0);
        return new Layout(width, height, rows ? height : width, origin, rows ? yStep : xStep, rows ? xStep : yStep);
    }

    /** Fills pixels with red in the low byte and the exponent in the high one. It is given the previous scanline. */
    private static void readScanline(ByteBuffer file, int[] pixels) {
        int first = file.getInt();
        if (pixels.length >= 8 && pixels.length < 0x8000 && (first & 0x80ffff) == 0x0202) {
            if ((Integer.reverseBytes(first) & 0xffff) != pixels.length) {
                throw new BasaltException("has a scanline of the wrong length");
            }
            Arrays.fill(pixels, 0);
            for (int channel = 0; channel < 4; channel++) readChannel(file, pixels, channel * 8);
            return;
        }
        file.position(file.position() - 4);
        int previous = pixels[pixels.length - 1];
        int shift = 0;
        for (int x = 0; x < pixels.length; ) {
            int pixel = file.getInt();
            if ((pixel & 0xffffff) == 0x010101) {
                // An old run repeats the pixel before it; runs in a row are ever higher bytes of one count.
                long count = (long) (pixel >>> 24) << shift;
                if (shift > 24 || count > pixels.length - x) throw overrun();
                Arrays.fill(pixels, x, x + (int) count, previous);
                x += (int) count;
                shift += 8;
            } else {
                pixels[x++] = pixel;
                previous = pixel;
                shift = 0;
            }
        }
    }

    private static void readChannel(ByteBuffer file, int[] pixels, int shift) {
        for (int x = 0; x < pixels.length; ) {
            int code = file.get() & 0xff;
            int count = code > 128 ? code - 128 : code;
            if (count > pixels.length - x) throw overrun();
            int repeated = code > 128 ? file.get() & 0xff : 0;
            for (int end = x + count; x < end; x++) pixels[x] |= (code > 128 ? repeated : file.get() & 0xff) << shift;
        }
    }

    private static BasaltException overrun() {
        return new BasaltException("is damaged: a run passes the end of its scanline");
    }

    /** Uses halves where they hold every value exactly, as they do short of the sun's disc. */
    private static TextureData toTexture(LoadContext context, int[] pixels, Layout layout, boolean xyz) {
        boolean halves = !xyz
                && Arrays.stream(pixels)
                        .map(pixel -> pixel >>> 24)
                        .allMatch(e -> e == 0 || (e >= BIAS - 24 && e <= BIAS + 8));
        if (!halves && pixels.length * 16L > AssetLimits.MAX_ARRAY_BYTES) {
            context.warn("is too large for 32-bit floats, so values above 65504 are clamped");
            halves = true;
        }
        TextureFormat format = halves ? TextureFormat.RGBA16F : TextureFormat.RGBA32F;
        ByteBuffer texels = Bytes.allocate(Bytes.reserve(context, format.byteSize(layout.width, layout.height)));
        for (int pixel : pixels) {
            float scale = pixel >>> 24 == 0 ? 0 : Math.scalb(1f, (pixel >>> 24) - BIAS);
            for (int channel = 0; channel < 4; channel++) {
                float value =
                        channel == 3 ? 1 : scale * (xyz ? fromXyz(pixel, channel) : (pixel >> (channel * 8)) & 0xff);
                if (halves) {
                    texels.putShort(Half.of(value));
                } else {
                    texels.putFloat(Math.min(value, Float.MAX_VALUE));
                }
            }
        }
        return TextureData.of(format, TextureData.Shape.of(layout.width, layout.height), List.of(texels.flip()));
    }

    private static float fromXyz(int pixel, int channel) {
        float sum = 0;
        for (int i = 0; i < 3; i++) sum += FROM_XYZ[channel * 3 + i] * ((pixel >> (i * 8)) & 0xff);
        return Math.max(0, sum);
    }
}

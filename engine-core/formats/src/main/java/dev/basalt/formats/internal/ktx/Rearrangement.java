package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureData.Shape;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.image.Half;
import java.nio.ByteBuffer;
import java.util.ArrayList;

/** Applies a file's orientation and swizzle, so that every texture runs right, down and in, and reads as RGBA. */
final class Rearrangement {
    private static final String PLAIN = "rgba";

    private final boolean flipX;
    private final boolean flipY;
    private final boolean flipZ;
    private final String swizzle;

    Rearrangement(Ktx2File file) {
        String orientation = file.metadata.getOrDefault("KTXorientation", "");
        flipX = orientation.startsWith("l");
        flipY = orientation.startsWith("u", 1);
        flipZ = orientation.startsWith("o", 2);
        String stated = file.metadata.getOrDefault("KTXswizzle", PLAIN);
        if (!stated.matches("[rgba01]{4}")) throw new BasaltException("has the invalid swizzle '" + stated + "'");
        boolean greenInAlpha = file.isBasis() && BasisContainer.hasGreenInAlpha(file);
        swizzle = greenInAlpha ? stated.replace('b', '0').replace('a', '1').replace('g', 'a') : stated;
    }

    boolean needed() {
        return flipX || flipY || flipZ || !swizzle.equals(PLAIN);
    }

    TextureData apply(TextureData texture) {
        if (!needed()) return texture;
        int channelBytes = texture.format().blockBytes() / 4;
        ByteBuffer one = Bytes.allocate(4);
        switch (texture.format()) {
            case RGBA16F -> one.putShort(Half.ONE);
            case RGBA32F -> one.putFloat(1);
            default -> one.putInt(-1);
        }
        var levels = new ArrayList<ByteBuffer>();
        for (int level = 0; level < texture.levelCount(); level++) {
            ByteBuffer in = texture.level(level);
            ByteBuffer out = Bytes.allocate(in.limit());
            Shape shape = texture.shape().level(level);
            for (int texel = 0; texel < in.limit() / channelBytes / 4; texel++) {
                int source = source(shape, texel);
                for (int channel = 0; channel < 4; channel++) {
                    char wanted = swizzle.charAt(channel);
                    int to = (texel * 4 + channel) * channelBytes;
                    if (wanted == '1') {
                        out.put(to, one, 0, channelBytes);
                    } else if (wanted != '0') {
                        out.put(to, in, (source * 4 + PLAIN.indexOf(wanted)) * channelBytes, channelBytes);
                    }
                }
            }
            levels.add(out);
        }
        return TextureData.of(texture.format(), texture.shape(), levels);
    }

    private int source(Shape shape, int texel) {
        int slice = shape.width() * shape.height();
        int source = texel;
        if (flipX) source += shape.width() - 1 - 2 * (texel % shape.width());
        if (flipY) source += (shape.height() - 1 - 2 * (texel % slice / shape.width())) * shape.width();
        if (flipZ) source += (shape.depth() - 1 - 2 * (texel / slice % shape.depth())) * slice;
        return source;
    }
}

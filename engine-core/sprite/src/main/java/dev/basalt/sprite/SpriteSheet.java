package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.TextureData;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The frames of an Aseprite file, flattened, trimmed and packed into atlases, with its tags and slices.
 *
 * @param width of the sprite's canvas, in pixels
 * @param image the whole first frame, so that a slice's bounds are texels of it
 */
public record SpriteSheet(
        int width,
        int height,
        List<Frame> frames,
        List<SpriteTag> tags,
        List<SpriteSlice> slices,
        Asset<TextureData> image) {
    /**
     * One picture. Identical ones share their place in the atlas.
     *
     * @param atlas colours with straight alpha
     * @param normals laid out like the atlas: a normal map, with the share of each pixel that glows as its alpha
     * @param atlasX where {@code bounds} begins in the atlas
     * @param bounds the part of the canvas that is not transparent
     * @param pivotX the point of the canvas that stands at the entity's position
     * @param millis how long the frame shows
     * @param cues what an animation announces as it reaches the frame
     */
    public record Frame(
            Asset<TextureData> atlas,
            @Nullable Asset<TextureData> normals,
            int atlasX,
            int atlasY,
            PixelRect bounds,
            int pivotX,
            int pivotY,
            int millis,
            List<Asset<SpriteCue>> cues) {
        /** Checks the duration, and copies the cues. */
        public Frame {
            if (millis < 1) throw new IllegalArgumentException("a frame must last at least 1 ms, not " + millis);
            cues = List.copyOf(cues);
        }
    }

    /** Copies the lists. */
    public SpriteSheet {
        if (frames.isEmpty()) throw new IllegalArgumentException("a sprite sheet needs a frame");
        frames = List.copyOf(frames);
        tags = List.copyOf(tags);
        slices = List.copyOf(slices);
    }

    /** Returns a handle to an Aseprite file. */
    public static Asset<SpriteSheet> asset(String path) {
        return Asset.of(SpriteSheet.class, path);
    }

    /**
     * Returns the first slice of a name.
     *
     * @throws NoSuchElementException if there is none
     */
    public SpriteSlice slice(String name) {
        for (SpriteSlice slice : slices) {
            if (slice.name().equals(name)) return slice;
        }
        throw new NoSuchElementException(image.file() + " has no slice called '" + name + "'. Its slices include "
                + slices.stream().map(SpriteSlice::name).limit(50).toList());
    }

    /** Returns a frame as a new image of the whole canvas, as Aseprite would export it. */
    public TextureData flatten(int frame, AssetManager assets) {
        Frame shown = frames.get(frame);
        TextureData atlas = assets.load(shown.atlas);
        ByteBuffer packed = atlas.level(0);
        PixelRect part = shown.bounds;
        byte[] texels = new byte[width * height * 4];
        for (int y = 0; y < part.height(); y++) {
            packed.get(
                    ((shown.atlasY + y) * atlas.width() + shown.atlasX) * 4,
                    texels,
                    ((part.y() + y) * width + part.x()) * 4,
                    part.width() * 4);
        }
        return TextureData.rgba8(width, height, texels);
    }
}

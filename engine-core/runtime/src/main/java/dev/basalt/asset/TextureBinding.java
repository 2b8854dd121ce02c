package dev.basalt.asset;

import org.joml.Matrix3x2f;

/** An image as a material uses it: with a sampler, one of the mesh's sets of coordinates, and a transform of those. */
public record TextureBinding(Asset<TextureData> image, Sampler sampler, int uvSet, UvTransform transform) {
    /** Scales coordinates, then rotates them by an angle in radians, then offsets them, as glTF defines it. */
    public record UvTransform(float offsetU, float offsetV, float rotation, float scaleU, float scaleV) {
        public static final UvTransform IDENTITY = new UvTransform(0, 0, 0, 1, 1);

        /** Stores the matrix that maps a mesh's coordinates to the image's in {@code dest}, and returns it. */
        public Matrix3x2f toMatrix(Matrix3x2f dest) {
            float cos = (float) StrictMath.cos(rotation);
            float sin = (float) StrictMath.sin(rotation);
            return dest.set(cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, offsetU, offsetV);
        }
    }

    /** Returns a smoothly filtered, repeating binding to the first set of coordinates. */
    public static TextureBinding of(Asset<TextureData> image) {
        return new TextureBinding(image, Sampler.SMOOTH, 0, UvTransform.IDENTITY);
    }

    /** Returns this binding with another sampler. */
    public TextureBinding sampler(Sampler other) {
        return new TextureBinding(image, other, uvSet, transform);
    }

    /** Returns this binding repeated so many times across the coordinates 0 to 1. */
    public TextureBinding tiled(float timesU, float timesV) {
        var tiled = new UvTransform(transform.offsetU, transform.offsetV, transform.rotation, timesU, timesV);
        return new TextureBinding(image, sampler, uvSet, tiled);
    }
}

package dev.basalt.graphics;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import java.util.Objects;

/**
 * What shows where nothing is drawn. An {@link Atmosphere} or a {@link Panorama} also lights the scene; under a {@link
 * Gradient}, {@link Environment#ambient()} does.
 *
 * <pre>{@code
 * environment.sky(Sky.at(17.5f).clouds(0.4f));
 * environment.sky(Sky.panorama(Assets.BEACH));
 * }</pre>
 */
public sealed interface Sky {
    /** The gradient of a clear day. */
    Gradient DAY = new Gradient(Color.srgb(0x4a86d4), Color.srgb(0xcfdfee), Color.srgb(0x7c8490));

    /** The gradient of the last light of an evening. */
    Gradient DUSK = new Gradient(Color.srgb(0x2a3568), Color.srgb(0xe9a67c), Color.srgb(0x474052));

    /** Three colours, from straight up to straight down, and the sun's disc. */
    static Gradient gradient(Color zenith, Color horizon, Color ground) {
        return new Gradient(zenith, horizon, ground);
    }

    /** One colour all round, with no sun's disc. It costs nothing to draw. */
    static Gradient solid(Color color) {
        return new Gradient(color, color, color);
    }

    /** The Earth's air at an hour of the day, with a few clouds. The sun rises at 6 towards +X, and sets at 18. */
    static Atmosphere at(float hour) {
        return new Atmosphere(hour, 0, 1, 0.3f, Color.linear(0.2f, 0.19f, 0.17f));
    }

    /** An image of longitude and latitude, usually an HDR file, whose middle lies towards -Z. */
    static Panorama panorama(Asset<TextureData> image) {
        return new Panorama(image, 1, 0);
    }

    /** A blend from the ground, through the horizon, to straight up. */
    record Gradient(Color zenith, Color horizon, Color ground) implements Sky {
        /** Checks the values. */
        public Gradient {
            Objects.requireNonNull(zenith, "zenith");
            Objects.requireNonNull(horizon, "horizon");
            Objects.requireNonNull(ground, "ground");
        }

        /** Whether the three colours are the same. */
        public boolean isSolid() {
            return zenith.equals(horizon) && horizon.equals(ground);
        }
    }

    /**
     * Sunlight scattered by air, with clouds by day and stars by night. The {@linkplain Environment#defaultSun default
     * sun} follows the hour, reddens as it sinks, and gives way to the moon. If the world has a {@link Sun}, the sky
     * follows that instead.
     *
     * @param hour from 0 to 24, beyond which it wraps
     * @param rotation the radians by which the sun's path is turned about +Y; at 0 the noon sun is towards +Z
     * @param haze the dust and damp in the air: 0 on a mountain, 1 on a clear day, and at most 10
     * @param clouds the cover, from 0 to 1
     * @param ground the colour of the land below the horizon
     */
    record Atmosphere(float hour, float rotation, float haze, float clouds, Color ground) implements Sky {
        /** Checks the values. */
        public Atmosphere {
            Objects.requireNonNull(ground, "ground");
            if (!(Float.isFinite(hour + rotation) && haze >= 0 && haze <= 10 && clouds >= 0 && clouds <= 1)) {
                throw new IllegalArgumentException(
                        "A sky needs a finite hour and rotation, haze from 0 to 10 and clouds"
                                + " from 0 to 1, but has " + hour + ", " + rotation + ", " + haze + " and " + clouds);
            }
        }

        /** This sky at another hour. */
        public Atmosphere hour(float other) {
            return new Atmosphere(other, rotation, haze, clouds, ground);
        }

        /** This sky with the sun's path turned. */
        public Atmosphere rotation(float radians) {
            return new Atmosphere(hour, radians, haze, clouds, ground);
        }

        /** This sky clearer or hazier. */
        public Atmosphere haze(float other) {
            return new Atmosphere(hour, rotation, other, clouds, ground);
        }

        /** This sky with another cover of cloud. */
        public Atmosphere clouds(float cover) {
            return new Atmosphere(hour, rotation, haze, cover, ground);
        }

        /** This sky over other land. */
        public Atmosphere ground(Color other) {
            return new Atmosphere(hour, rotation, haze, clouds, other);
        }
    }

    /**
     * A photograph of all directions. It holds its own sun, so there is no default one; add a {@link Sun} for shadows.
     *
     * @param intensity the factor on its light
     * @param rotation the radians by which it is turned about +Y
     */
    record Panorama(Asset<TextureData> image, float intensity, float rotation) implements Sky {
        /** Checks the values. */
        public Panorama {
            Objects.requireNonNull(image, "image");
            if (!(intensity >= 0 && Float.isFinite(intensity + rotation))) {
                throw new IllegalArgumentException("A panorama needs a finite rotation and an intensity of at least 0,"
                        + " but has " + rotation + " and " + intensity);
            }
        }

        /** This sky brighter or dimmer. */
        public Panorama intensity(float other) {
            return new Panorama(image, other, rotation);
        }

        /** This sky turned. */
        public Panorama rotation(float radians) {
            return new Panorama(image, intensity, radians);
        }
    }
}

package dev.basalt.effects;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How particles are born, move and look. Add one as an asset, and give it to entities with {@link Particles}.
 *
 * <pre>{@code
 * Asset<ParticleEffect> fountain = assets.add("fountain", ParticleEffect.builder()
 *         .rate(2_000).lifetime(1, 1.4f).speed(5, 6).spread(0.15f).gravity(9.8f).size(0.04f).build());
 * }</pre>
 */
public record ParticleEffect(Birth birth, Motion motion, Look look) {
    /** The most particles that one emitter keeps alive. Beyond that, the oldest vanish early. */
    public static final int MAX_PARTICLES = 1 << 21;

    /** The longest that a particle may live, in seconds. */
    public static final float MAX_LIFETIME = 3600;

    /** What particles stay with once they are born. */
    public enum Anchor {
        /** The world, so that a moving emitter leaves a trail. */
        WORLD,
        /** Their emitter, whose axes then also give the directions of gravity and wind. */
        EMITTER,
        /** The world, but the emitter's box repeats without end, and the part around the camera is drawn: weather. */
        CAMERA
    }

    /** How a particle's square is turned. */
    public enum Facing {
        CAMERA,
        /** Lying level, like a ripple. */
        UP
    }

    /** How a particle joins what is behind it. */
    public enum Blend {
        /** It covers it, in its own colour. */
        UNLIT,
        /** It covers it, and is lit by the sun and the sky. */
        LIT,
        /** It adds its light. */
        GLOW
    }

    /** A number of particles that are born together, when their emitter is {@code time} seconds old. */
    public record Burst(float time, int count) {
        /** Checks the values. */
        public Burst {
            Checks.atLeastZero("A burst's time", time);
            Checks.between("A burst's count", count, 0, MAX_PARTICLES);
        }
    }

    /** When and where particles start. The {@link Builder} describes each value. */
    public record Birth(
            float rate,
            List<Burst> bursts,
            float period,
            float minLifetime,
            float maxLifetime,
            EmitterShape shape,
            float minSpeed,
            float maxSpeed,
            float spread,
            float outwardSpeed,
            boolean prewarmed) {
        /** Checks the values. */
        public Birth {
            bursts = List.copyOf(bursts);
            Checks.between("The rate of particles", rate, 0, 1e9f);
            if (period != 0) Checks.between("The period of bursts", period, 0.01f, Float.MAX_VALUE);
            Checks.between("A particle's least lifetime", minLifetime, 0.001f, MAX_LIFETIME);
            Checks.between("A particle's greatest lifetime", maxLifetime, minLifetime, MAX_LIFETIME);
            Checks.finite("A particle's least speed", minSpeed);
            Checks.between("A particle's greatest speed", maxSpeed, minSpeed, Float.MAX_VALUE);
            Checks.between("The spread of particles, in radians,", spread, 0, Maths.PI);
            Checks.finite("A particle's outward speed", outwardSpeed);
        }
    }

    /** What moves particles. The {@link Builder} describes each value. */
    public record Motion(
            Anchor anchor, float gravity, Vector3fc wind, float drag, float swirl, float swirlRate, float spin) {
        /** Checks the values. */
        public Motion {
            wind = Checks.copy("The wind", wind);
            Checks.finite("The gravity of particles", gravity);
            Checks.atLeastZero("The drag of particles", drag);
            Checks.atLeastZero("The swirl of particles", swirl);
            Checks.atLeastZero("The rate of a swirl", swirlRate);
            Checks.atLeastZero("The spin of particles", spin);
        }
    }

    /** How particles are drawn. The {@link Builder} describes each value. */
    public record Look(
            Curve<Float> size,
            float sizeVariation,
            Curve<Color> color,
            @Nullable Asset<TextureData> texture,
            int columns,
            int rows,
            Blend blend,
            Facing facing,
            float stretch,
            float softness) {
        /** Checks the values. */
        public Look {
            size.keys().forEach(key -> Checks.atLeastZero("A particle's size", key.value()));
            Checks.between("The variation in size", sizeVariation, 0, 1);
            Checks.between("The columns of a particle's texture", columns, 1, 256);
            Checks.between("The rows of a particle's texture", rows, 1, 256);
            Checks.atLeastZero("The stretch of particles", stretch);
            Checks.atLeastZero("The softness of particles", softness);
        }
    }

    /** Checks that the parts agree. */
    public ParticleEffect {
        EmitterShape shape = birth.shape;
        boolean solidBox = shape.kind() == EmitterShape.Kind.BOX && shape.x() * shape.y() * shape.z() > 0;
        if (motion.anchor == Anchor.CAMERA && !solidBox) {
            throw new IllegalArgumentException(
                    "Particles around the camera need a box with three sizes above 0, but have " + shape);
        }
    }

    /** Starts an effect that emits nothing yet: white, round particles of 10 cm that stay still for a second. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a variation of this effect. */
    public Builder toBuilder() {
        Builder copy = new Builder()
                .rate(birth.rate)
                .repeatEvery(birth.period)
                .lifetime(birth.minLifetime, birth.maxLifetime)
                .shape(birth.shape)
                .speed(birth.minSpeed, birth.maxSpeed)
                .spread(birth.spread)
                .outwardSpeed(birth.outwardSpeed)
                .prewarmed(birth.prewarmed)
                .anchor(motion.anchor)
                .gravity(motion.gravity)
                .wind(motion.wind.x(), motion.wind.y(), motion.wind.z())
                .drag(motion.drag)
                .swirl(motion.swirl, motion.swirlRate)
                .spin(motion.spin)
                .size(look.size)
                .sizeVariation(look.sizeVariation)
                .color(look.color)
                .frames(look.columns, look.rows)
                .blend(look.blend)
                .facing(look.facing)
                .stretch(look.stretch)
                .softness(look.softness);
        copy.bursts.addAll(birth.bursts);
        copy.texture = look.texture;
        return copy;
    }

    /** Collects an effect's values, in metres, seconds and radians. {@link #build} checks them. */
    public static final class Builder {
        private final List<Burst> bursts = new ArrayList<>();
        private final Vector3f wind = new Vector3f();
        private float rate;
        private float period;
        private float minLifetime = 1;
        private float maxLifetime = 1;
        private EmitterShape shape = EmitterShape.POINT;
        private float minSpeed;
        private float maxSpeed;
        private float spread;
        private float outwardSpeed;
        private boolean prewarmed;
        private Anchor anchor = Anchor.WORLD;
        private float gravity;
        private float drag;
        private float swirl;
        private float swirlRate;
        private float spin;
        private Curve<Float> size = Curve.of(0.1f);
        private float sizeVariation;
        private Curve<Color> color = Curve.of(Color.WHITE);
        private @Nullable Asset<TextureData> texture;
        private int columns = 1;
        private int rows = 1;
        private Blend blend = Blend.UNLIT;
        private Facing facing = Facing.CAMERA;
        private float stretch;
        private float softness;

        private Builder() {}

        /** Sets how many particles are born in each second. */
        public Builder rate(float perSecond) {
            rate = perSecond;
            return this;
        }

        /** Adds a burst at an age of the emitter. */
        public Builder burst(float time, int count) {
            bursts.add(new Burst(time, count));
            return this;
        }

        /** Makes each burst come again after this long; 0 for never. */
        public Builder repeatEvery(float seconds) {
            period = seconds;
            return this;
        }

        /** Sets the range from which each particle's lifetime is drawn. */
        public Builder lifetime(float min, float max) {
            minLifetime = min;
            maxLifetime = max;
            return this;
        }

        /** Sets where particles are born. The emitter's scale applies to it. */
        public Builder shape(EmitterShape shape) {
            this.shape = Objects.requireNonNull(shape, "shape");
            return this;
        }

        /** Sets the range of speeds at which particles leave along the emitter's +Y. */
        public Builder speed(float min, float max) {
            minSpeed = min;
            maxSpeed = max;
            return this;
        }

        /** Sets how far from +Y they may leave: a cone, which at pi is every direction. */
        public Builder spread(float radians) {
            spread = radians;
            return this;
        }

        /** Adds a speed away from the middle of the shape, or, if negative, towards it. */
        public Builder outwardSpeed(float speed) {
            outwardSpeed = speed;
            return this;
        }

        /** Sets whether a new emitter starts as if its rate had always flowed. */
        public Builder prewarmed(boolean prewarmed) {
            this.prewarmed = prewarmed;
            return this;
        }

        /** Sets what particles stay with. */
        public Builder anchor(Anchor anchor) {
            this.anchor = Objects.requireNonNull(anchor, "anchor");
            return this;
        }

        /** Sets the downward acceleration; a negative one lifts. */
        public Builder gravity(float acceleration) {
            gravity = acceleration;
            return this;
        }

        /** Sets the velocity of the air, which carries particles along from their birth. */
        public Builder wind(float x, float y, float z) {
            wind.set(x, y, z);
            return this;
        }

        /** Sets how fast the air slows particles: their speed through it falls by a factor of e in 1 / drag seconds. */
        public Builder drag(float perSecond) {
            drag = perSecond;
            return this;
        }

        /** Makes each particle wander about its path by this distance, at about this many turns a second. */
        public Builder swirl(float distance, float turnsPerSecond) {
            swirl = distance;
            swirlRate = turnsPerSecond;
            return this;
        }

        /** Starts each particle at a random angle, and turns it either way at up to this rate. */
        public Builder spin(float radiansPerSecond) {
            spin = radiansPerSecond;
            return this;
        }

        /** Sets a constant width. */
        public Builder size(float width) {
            return size(Curve.of(width));
        }

        /** Sets the width over a particle's life. */
        public Builder size(Curve<Float> width) {
            size = Objects.requireNonNull(width, "width");
            return this;
        }

        /** Makes each particle smaller by a random share of up to this, from 0 to 1. */
        public Builder sizeVariation(float share) {
            sizeVariation = share;
            return this;
        }

        /** Sets a constant colour. */
        public Builder color(Color color) {
            return color(Curve.of(color));
        }

        /** Sets the colour and opacity over a particle's life. Values above 1 bloom. */
        public Builder color(Curve<Color> color) {
            this.color = Objects.requireNonNull(color, "color");
            return this;
        }

        /** Draws each particle with a picture, in place of a soft disc. */
        public Builder texture(Asset<TextureData> texture) {
            this.texture = Objects.requireNonNull(texture, "texture");
            return this;
        }

        /** Cuts the texture into frames, which play row by row, once in a particle's life. */
        public Builder frames(int columns, int rows) {
            this.columns = columns;
            this.rows = rows;
            return this;
        }

        /** Sets how particles join what is behind them. */
        public Builder blend(Blend blend) {
            this.blend = Objects.requireNonNull(blend, "blend");
            return this;
        }

        /** Sets how particles are turned. */
        public Builder facing(Facing facing) {
            this.facing = Objects.requireNonNull(facing, "facing");
            return this;
        }

        /** Draws each particle as a streak along its velocity, longer by the distance that it covers in this time. */
        public Builder stretch(float seconds) {
            stretch = seconds;
            return this;
        }

        /** Fades particles over this distance in front of a surface, so that they show no edge where they cross it. */
        public Builder softness(float distance) {
            softness = distance;
            return this;
        }

        /**
         * Returns the effect.
         *
         * @throws IllegalArgumentException naming a value that is out of range
         */
        public ParticleEffect build() {
            return new ParticleEffect(
                    new Birth(
                            rate,
                            bursts,
                            period,
                            minLifetime,
                            maxLifetime,
                            shape,
                            minSpeed,
                            maxSpeed,
                            spread,
                            outwardSpeed,
                            prewarmed),
                    new Motion(anchor, gravity, wind, drag, swirl, swirlRate, spin),
                    new Look(size, sizeVariation, color, texture, columns, rows, blend, facing, stretch, softness));
        }
    }
}

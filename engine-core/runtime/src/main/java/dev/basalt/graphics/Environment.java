package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.Objects;

/** The sky, the ambient light and the air: a local resource. It starts as a clear day. */
@Resource(local = true)
public final class Environment {
    private Sky sky = Sky.DAY;
    private Ambient ambient = Ambient.DAY;
    private Fog fog = Fog.NONE;
    private boolean defaultSun = true;
    private float sunRadius = 0.012f;

    /** What shows where nothing is drawn. */
    public Sky sky() {
        return sky;
    }

    /** Sets what shows where nothing is drawn. Unless it is a gradient, it also lights the scene. */
    public Environment sky(Sky sky) {
        this.sky = Objects.requireNonNull(sky, "sky; use Sky.solid(color) for none");
        return this;
    }

    /** The light that arrives from everywhere under a gradient sky, or without {@link Feature#IMAGE_BASED_LIGHT}. */
    public Ambient ambient() {
        return ambient;
    }

    /** Sets the light that arrives from everywhere. */
    public Environment ambient(Ambient ambient) {
        this.ambient = Objects.requireNonNull(ambient, "ambient; use Ambient.NONE for none");
        return this;
    }

    /** The fog, at first {@link Fog#NONE}. */
    public Fog fog() {
        return fog;
    }

    /** Sets the fog. */
    public Environment fog(Fog fog) {
        this.fog = Objects.requireNonNull(fog, "fog; use Fog.NONE for none");
        return this;
    }

    /** The sun's apparent radius in radians, by which {@link Feature#SOFT_SHADOWS} blur; at first 0.012. */
    public float sunRadius() {
        return sunRadius;
    }

    /** Sets the sun's apparent radius, from 0 to 0.2. The real one is 0.0047. */
    public Environment sunRadius(float radians) {
        if (!(radians >= 0 && radians <= 0.2f)) {
            throw new IllegalArgumentException("The sun's radius must be from 0 to 0.2 radians, but is " + radians);
        }
        this.sunRadius = radians;
        return this;
    }

    /**
     * Whether a world with no {@link Sun} is lit by one all the same: that of a {@link Sky.Atmosphere}'s hour, or under
     * a gradient one from above and to the right of +Z.
     */
    public boolean defaultSun() {
        return defaultSun;
    }

    /** Sets whether a world with no {@link Sun} is lit by one all the same. */
    public Environment defaultSun(boolean defaultSun) {
        this.defaultSun = defaultSun;
        return this;
    }
}

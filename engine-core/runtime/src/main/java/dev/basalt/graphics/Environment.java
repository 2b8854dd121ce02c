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

    /** What shows where nothing is drawn. */
    public Sky sky() {
        return sky;
    }

    /** Sets what shows where nothing is drawn. It does not light the scene: {@link #ambient(Ambient)} does. */
    public Environment sky(Sky sky) {
        this.sky = Objects.requireNonNull(sky, "sky; use Sky.solid(color) for none");
        return this;
    }

    /** The light that arrives from everywhere. */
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

    /** Whether a world with no {@link Sun} is lit by one all the same, from above and to the right of +Z. */
    public boolean defaultSun() {
        return defaultSun;
    }

    /** Sets whether a world with no {@link Sun} is lit by one all the same. */
    public Environment defaultSun(boolean defaultSun) {
        this.defaultSun = defaultSun;
        return this;
    }
}

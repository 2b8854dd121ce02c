package dev.basalt.graphics;

import dev.basalt.asset.Color;
import java.util.Objects;

/** What shows where nothing is drawn: a gradient from the ground, through the horizon, to straight up. */
public record Sky(Color zenith, Color horizon, Color ground) {
    /** A clear day. */
    public static final Sky DAY = new Sky(Color.srgb(0x4a86d4), Color.srgb(0xcfdfee), Color.srgb(0x7c8490));
    /** The last light of an evening. */
    public static final Sky DUSK = new Sky(Color.srgb(0x2a3568), Color.srgb(0xe9a67c), Color.srgb(0x474052));

    /** Checks the values. */
    public Sky {
        Objects.requireNonNull(zenith, "zenith");
        Objects.requireNonNull(horizon, "horizon");
        Objects.requireNonNull(ground, "ground");
    }

    /** One colour all round, with no sun's disc. It costs nothing to draw. */
    public static Sky solid(Color color) {
        return new Sky(color, color, color);
    }

    /** Whether the three colours are the same. */
    public boolean isSolid() {
        return zenith.equals(horizon) && horizon.equals(ground);
    }
}

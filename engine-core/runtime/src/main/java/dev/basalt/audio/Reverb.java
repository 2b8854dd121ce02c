package dev.basalt.audio;

import dev.basalt.ecs.Checked;

/**
 * How a space rings.
 *
 * @param decay the seconds in which the tail falls by 60 dB, from 0.1 to 20
 * @param volume how loud the tail is, from 0 to 1
 * @param damping from 0 to 1, how much faster high tones die: little for tiles and stone, much for cloth
 * @param delay the seconds before the first reflection, from 0 to 0.3, which tells the ear the size
 */
public record Reverb(
        @Checked(min = 0.1f, max = 20) float decay,
        @Checked(min = 0, max = 1) float volume,
        @Checked(min = 0, max = 1) float damping,
        @Checked(min = 0, max = 0.3f) float delay) {
    /** A furnished room. */
    public static final Reverb ROOM = new Reverb(0.5f, 0.3f, 0.45f, 0.006f);

    /** A large stone hall. */
    public static final Reverb HALL = new Reverb(2.2f, 0.35f, 0.3f, 0.025f);

    /** A deep cave. */
    public static final Reverb CAVE = new Reverb(4.5f, 0.45f, 0.15f, 0.045f);
}

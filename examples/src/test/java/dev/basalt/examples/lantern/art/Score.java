package dev.basalt.examples.lantern.art;

import static dev.basalt.examples.soundscape.Tape.decay;
import static dev.basalt.examples.soundscape.Tape.hertz;
import static dev.basalt.examples.soundscape.Tape.sine;

import dev.basalt.examples.soundscape.Tape;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** The music and the effects. */
final class Score {
    private static final int REST = 0;

    static final Map<String, Supplier<Tape>> ALL = Map.of(
            "night.opus",
                    () -> tune(
                            0.3,
                            new int[][] {
                                {57, 60, 64},
                                {53, 57, 60},
                                {48, 55, 64},
                                {55, 59, 62},
                                {57, 60, 64},
                                {53, 57, 60},
                                {50, 57, 65},
                                {52, 56, 59}
                            },
                            76,
                            REST,
                            81,
                            79,
                            77,
                            REST,
                            76,
                            72,
                            76,
                            REST,
                            REST,
                            79,
                            74,
                            REST,
                            REST,
                            REST,
                            76,
                            REST,
                            81,
                            83,
                            84,
                            REST,
                            81,
                            77,
                            77,
                            76,
                            74,
                            77,
                            76,
                            REST,
                            REST,
                            REST),
            "climb.opus",
                    () -> tune(
                            0.22,
                            new int[][] {
                                {50, 57, 65},
                                {50, 58, 65},
                                {48, 55, 64},
                                {45, 52, 61},
                                {50, 57, 65},
                                {46, 53, 62},
                                {43, 50, 58},
                                {45, 52, 61}
                            },
                            74,
                            77,
                            81,
                            REST,
                            82,
                            81,
                            77,
                            REST,
                            79,
                            REST,
                            76,
                            79,
                            81,
                            REST,
                            REST,
                            REST,
                            86,
                            84,
                            81,
                            REST,
                            82,
                            81,
                            77,
                            74,
                            79,
                            REST,
                            82,
                            79,
                            76,
                            REST,
                            73,
                            REST),
            "dawn.opus",
                    () -> tune(
                            0.34,
                            new int[][] {{48, 55, 64}, {53, 57, 60}, {57, 60, 64}, {55, 59, 62}},
                            79,
                            REST,
                            84,
                            83,
                            81,
                            REST,
                            77,
                            81,
                            84,
                            REST,
                            88,
                            86,
                            86,
                            REST,
                            83,
                            REST),
            "jump.wav", () -> effect(0.14, t -> sine(260 * t + 1500 * t * t) * decay(t, 0.08)),
            "footfall.wav", () -> rush(0.06, 500, 0.015).peakAt(0.2f),
            "swing.wav", () -> rush(0.22, 1500, 0.07),
            "strike.wav", () -> effect(0.2, t -> Math.signum(sine(420 * t - 900 * t * t)) * decay(t, 0.05)),
            "hurt.wav",
                    () -> effect(0.35, t -> Math.signum(sine(190 * t - 170 * t * t + sine(31 * t))) * decay(t, 0.12)),
            "gather.wav", () -> chime(0.06, 88, 95),
            "kindle.wav", () -> chime(0.09, 69, 76, 81, 85, 88));

    private Score() {}

    /** The menus' sounds. */
    static final Map<String, Supplier<Tape>> CLICKS =
            Map.of("menu-move.wav", () -> plucks(0.15f, 81), "menu-pick.wav", () -> plucks(0.22f, 76, 83));

    private static Tape plucks(float level, int... notes) {
        var tape = new Tape(22_050, 1, 0.045 * (notes.length + 2));
        for (int i = 0; i < notes.length; i++) {
            double pitch = hertz(notes[i]);
            tape.add(0.045 * i, 0.135, 0, t -> sine(pitch * t) * decay(t, 0.022));
        }
        return tape.peakAt(level);
    }

    private static Tape effect(double seconds, DoubleUnaryOperator wave) {
        return new Tape(22_050, 1, seconds).add(0, seconds, 0, wave).peakAt(0.3f);
    }

    private static Tape rush(double seconds, double pitch, double fall) {
        var tape = new Tape(22_050, 1, seconds);
        DoubleSupplier noise = tape.noise(1, pitch, pitch);
        return tape.add(0, seconds, 0, t -> noise.getAsDouble() * t / fall * decay(t, fall / 2))
                .peakAt(0.35f);
    }

    private static Tape chime(double apart, int... notes) {
        var tape = new Tape(22_050, 1, apart * notes.length + 0.4);
        for (int i = 0; i < notes.length; i++) tape.add(i * apart, 0.4, 0, bell(notes[i], 0.12, 1));
        return tape.peakAt(0.3f);
    }

    private static DoubleUnaryOperator bell(int note, double ring, double level) {
        double pitch = hertz(note);
        return t -> level
                * Math.min(1, t * 300)
                * decay(t, ring)
                * (sine(pitch * t) + 0.3 * decay(t, ring / 3) * sine(3 * pitch * t));
    }

    /** A music box over broken chords and a soft bass: eight steps and four melody notes to a bar. */
    private static Tape tune(double step, int[][] chords, int... melody) {
        var tape = new Tape(48_000, 2, 8 * step * chords.length);
        for (int bar = 0; bar < chords.length; bar++) {
            double bass = hertz(chords[bar][0] - 12);
            tape.add(
                    8 * step * bar,
                    8 * step,
                    0,
                    t -> 0.45 * Math.min(1, t * 12) * decay(t, 2) * (sine(bass * t) + 0.3 * sine(2 * bass * t)));
            for (int i = 0; i < 8; i++) {
                int place = new int[] {0, 1, 2, 3, 4, 3, 2, 1}[i];
                tape.add(
                        step * (8 * bar + i),
                        0.8,
                        i % 2 == 0 ? -0.4 : 0.4,
                        bell(chords[bar][place % 3] + 12 * (place / 3), 0.25, 0.25));
            }
        }
        for (int i = 0; i < melody.length; i++) {
            if (melody[i] != REST) {
                tape.add(2 * step * i, 1.6, -0.1, bell(melody[i], 0.5, 0.5))
                        .add(step * (2 * i + 3), 1.2, 0.6, bell(melody[i], 0.4, 0.12));
            }
        }
        return tape.peakAt(0.4f);
    }
}

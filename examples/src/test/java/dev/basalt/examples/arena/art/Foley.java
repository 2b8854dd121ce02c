package dev.basalt.examples.arena.art;

import static dev.basalt.examples.soundscape.Tape.decay;
import static dev.basalt.examples.soundscape.Tape.hertz;
import static dev.basalt.examples.soundscape.Tape.sine;

import dev.basalt.examples.soundscape.Tape;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Synthesizes the game's sounds and its music. */
final class Foley {
    static final Map<String, Supplier<Tape>> ALL = Map.ofEntries(
            Map.entry("shot.wav", Foley::shot),
            Map.entry("lob.wav", Foley::lob),
            Map.entry("bolt.wav", Foley::bolt),
            Map.entry("blast.wav", Foley::blast),
            Map.entry("clang.wav", () -> metal(0.25, 620, 0.05)),
            Map.entry("collapse.wav", Foley::collapse),
            Map.entry("alarm.wav", Foley::alarm),
            Map.entry("hurt.wav", Foley::hurt),
            Map.entry("shatter.wav", Foley::shatter),
            Map.entry("mend.wav", Foley::mend),
            Map.entry("gong.opus", Foley::gong),
            Map.entry("calm.opus", () -> music(false)),
            Map.entry("battle.opus", () -> music(true)));

    private static final int RATE = 22_050;
    private static final int OPUS_RATE = 48_000;
    private static final double BEAT = 0.5;
    /** A bar each of D minor, B flat, G minor and A. */
    private static final int[][] CHORDS = {{38, 57, 62, 65}, {34, 58, 62, 65}, {31, 55, 58, 62}, {33, 57, 61, 64}};

    private Foley() {}

    private static double struck(double t, double attack, double timeConstant) {
        return (1 - decay(t, attack)) * decay(t, timeConstant);
    }

    /** A tone that falls from {@code high + low} to {@code low} hertz. */
    private static double swoop(double t, double high, double low, double timeConstant) {
        return sine(low * t + high * timeConstant * (1 - decay(t, timeConstant)));
    }

    private static Tape shot() {
        var tape = new Tape(RATE, 1, 0.22);
        DoubleSupplier crack = tape.noise(1, 2600, 3000);
        return tape.add(
                        0,
                        0.22,
                        0,
                        t -> 0.5 * swoop(t, 2400, 260, 0.025) * struck(t, 0.0005, 0.045)
                                + swoop(t, 200, 70, 0.02) * struck(t, 0.001, 0.04)
                                + 3 * crack.getAsDouble() * struck(t, 0.0003, 0.018))
                .peakAt(0.8f);
    }

    private static Tape lob() {
        var tape = new Tape(RATE, 1, 0.3);
        DoubleSupplier air = tape.noise(2, 700, 600);
        return tape.add(
                        0,
                        0.3,
                        0,
                        t -> swoop(t, 320, 110, 0.04) * struck(t, 0.002, 0.06)
                                + 4 * air.getAsDouble() * struck(t, 0.01, 0.07))
                .peakAt(0.8f);
    }

    private static Tape bolt() {
        return new Tape(RATE, 1, 0.4)
                .add(0, 0.4, 0, t -> sine(150 * t - 45 * decay(t, 0.09) + 0.3 * sine(73 * t)) * struck(t, 0.004, 0.11))
                .peakAt(0.7f);
    }

    private static Tape blast() {
        var tape = new Tape(RATE, 1, 1.3);
        DoubleSupplier rumble = tape.noise(3, 90, 140),
                roar = tape.noise(4, 500, 900),
                grit = tape.noise(5, 3000, 3000);
        return tape.add(
                        0,
                        1.3,
                        0,
                        t -> swoop(t, 110, 38, 0.06) * struck(t, 0.002, 0.2)
                                + 14 * rumble.getAsDouble() * struck(t, 0.005, 0.35)
                                + 5 * roar.getAsDouble() * struck(t, 0.002, 0.14)
                                + grit.getAsDouble() * struck(t, 0.0005, 0.05))
                .peakAt(0.95f);
    }

    private static Tape metal(double seconds, double pitch, double ring) {
        return ring(new Tape(RATE, 1, seconds), 0, seconds, pitch, ring).peakAt(0.7f);
    }

    /** Adds the modes of a struck plate, which are no harmonics. */
    private static Tape ring(Tape tape, double start, double seconds, double pitch, double ring) {
        for (double mode : new double[] {1, 1.52, 2.03, 2.76, 3.41, 4.18, 5.4, 6.9}) {
            tape.add(start, seconds, 0, t -> sine(pitch * mode * t) * struck(t, 0.0006, ring / Math.sqrt(mode)) / mode);
        }
        return tape;
    }

    private static Tape collapse() {
        var tape = new Tape(RATE, 1, 1);
        tape.add(0, 0.8, 0, t -> swoop(t, 500, 40, 0.2) * struck(t, 0.005, 0.25));
        ring(tape, 0, 0.3, 310, 0.08);
        ring(tape, 0.45, 0.3, 190, 0.07);
        return ring(tape, 0.62, 0.3, 430, 0.04).peakAt(0.8f);
    }

    private static Tape alarm() {
        var tape = new Tape(RATE, 1, 0.5);
        tape.add(0, 0.16, 0, t -> sine(220 * t + 0.35 * sine(220 * t)) * struck(t, 0.01, 0.4));
        return tape.add(0.17, 0.32, 0, t -> sine(311 * t + 0.35 * sine(311 * t)) * struck(t, 0.01, 0.2))
                .peakAt(0.6f);
    }

    private static Tape hurt() {
        var tape = new Tape(RATE, 1, 0.25);
        DoubleSupplier fizz = tape.noise(6, 1500, 900);
        return tape.add(
                        0,
                        0.25,
                        0,
                        t -> swoop(t, 180, 55, 0.03) * struck(t, 0.001, 0.07)
                                + 2 * fizz.getAsDouble() * sine(45 * t) * struck(t, 0.002, 0.06))
                .peakAt(0.8f);
    }

    private static Tape shatter() {
        var tape = new Tape(RATE, 1, 0.6);
        var random = new Random(7);
        DoubleSupplier crunch = tape.noise(8, 1800, 2400);
        tape.add(0, 0.2, 0, t -> 8 * crunch.getAsDouble() * struck(t, 0.0005, 0.04));
        for (int shard = 0; shard < 14; shard++) {
            double pitch = 900 + 2600 * random.nextDouble(), start = 0.03 * shard * random.nextDouble();
            tape.add(start, 0.1, 0, t -> sine(pitch * t) * struck(t, 0.0003, 0.015) * (1 - 2 * start));
        }
        return tape.peakAt(0.8f);
    }

    private static Tape mend() {
        var tape = new Tape(RATE, 1, 0.6);
        int[] notes = {74, 78, 81, 86};
        for (int i = 0; i < notes.length; i++) {
            double pitch = hertz(notes[i]);
            tape.add(0.06 * i, 0.4, 0, t -> sine(pitch * t) * struck(t, 0.003, 0.11));
        }
        return tape.peakAt(0.6f);
    }

    private static Tape gong() {
        return ring(ring(new Tape(OPUS_RATE, 1, 4), 0, 4, 73.4, 1.6), 0, 4, 148, 1)
                .peakAt(0.9f);
    }

    /** The two pieces share their chords and length, so that one can fade into the other. */
    private static Tape music(boolean drums) {
        var tape = new Tape(OPUS_RATE, 2, 16 * BEAT);
        for (int bar = 0; bar < CHORDS.length; bar++) {
            int[] chord = CHORDS[bar];
            for (int voice = 1; voice < chord.length; voice++) {
                double pitch = hertz(chord[voice]);
                tape.add(
                        4 * BEAT * bar,
                        3,
                        0.5 * (voice - 2),
                        t -> 0.2 * sine(t / 6) * sine(pitch * t + 0.12 * sine(1.003 * pitch * t)));
            }
            for (int eighth = 0; eighth < 8; eighth += drums ? 1 : 3) {
                double start = BEAT * (4 * bar + eighth / 2.0),
                        high = hertz(chord[1 + eighth * 2 % 3] + 12),
                        low = hertz(chord[0] + 12);
                tape.add(
                        start,
                        0.6,
                        eighth % 2 - 0.5,
                        t -> 0.18
                                * sine(high * t + 0.2 * decay(t, 0.05) * sine(2 * high * t))
                                * struck(t, 0.003, 0.15));
                if (!drums) continue;
                tape.add(
                        start,
                        0.25,
                        0,
                        t -> 0.4 * sine(low * t + 0.3 * decay(t, 0.08) * sine(low * t)) * struck(t, 0.004, 0.12));
                double weight = eighth % 3 == 0 ? 1 : 0.25;
                tape.add(start, 0.4, 0, t -> weight * swoop(t, 110, 58, 0.025) * struck(t, 0.002, 0.11));
            }
        }
        return tape.peakAt(0.7f);
    }
}

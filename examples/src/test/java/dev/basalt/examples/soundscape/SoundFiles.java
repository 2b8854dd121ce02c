package dev.basalt.examples.soundscape;

import static dev.basalt.examples.soundscape.Tape.decay;
import static dev.basalt.examples.soundscape.Tape.hertz;
import static dev.basalt.examples.soundscape.Tape.sine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Synthesizes {@code assets/sounds}. Run it with that folder as its argument to write the files again. */
final class SoundFiles {
    static final Map<String, Supplier<Tape>> ALL = Map.ofEntries(
            Map.entry("bounce.wav", SoundFiles::bounce),
            Map.entry("step.wav", SoundFiles::step),
            Map.entry("clap.wav", SoundFiles::clap),
            Map.entry("knock.wav", SoundFiles::knock),
            Map.entry("cricket.wav", SoundFiles::cricket),
            Map.entry("engine.wav", SoundFiles::engine),
            Map.entry("fire.opus", SoundFiles::fire),
            Map.entry("bell.opus", SoundFiles::bell),
            Map.entry("organ.opus", SoundFiles::organ),
            Map.entry("garden.opus", SoundFiles::garden),
            Map.entry("hall.opus", SoundFiles::hall));

    private static final int OPUS_RATE = 48_000;
    private static final double BAR = 4;
    /** A bar each of D, B minor, G and A, which every piece follows so that they can sound together. */
    private static final int[][] CHORDS = {{50, 57, 62, 66}, {47, 54, 62, 66}, {43, 55, 62, 67}, {45, 57, 61, 64}};

    private SoundFiles() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (var file : ALL.entrySet()) {
            Tape tape = file.getValue().get();
            Files.write(
                    folder.resolve(file.getKey()), file.getKey().endsWith(".wav") ? tape.wav() : OpusFile.encode(tape));
        }
    }

    private static double struck(double t, double attack, double timeConstant) {
        return (1 - decay(t, attack)) * decay(t, timeConstant);
    }

    private static Tape step() {
        var tape = new Tape(22_050, 1, 0.16);
        DoubleSupplier grit = tape.noise(1, 1900, 2200), heel = tape.noise(2, 130, 110);
        return tape.add(
                        0,
                        0.16,
                        0,
                        t -> 5 * heel.getAsDouble() * struck(t, 0.003, 0.03)
                                + grit.getAsDouble() * struck(t, 0.012, 0.028))
                .peakAt(0.7f);
    }

    private static Tape clap() {
        var tape = new Tape(44_100, 1, 0.15);
        DoubleSupplier palm = tape.noise(3, 1100, 500), snap = tape.noise(4, 3000, 2500);
        return tape.add(0, 0.15, 0, t -> (2 * palm.getAsDouble() + snap.getAsDouble()) * struck(t, 0.0005, 0.017))
                .peakAt(0.9f);
    }

    /** A block of wood: a few modes that are no harmonics, the higher dying sooner. */
    private static Tape knock() {
        var tape = new Tape(32_000, 1, 0.22);
        DoubleSupplier contact = tape.noise(5, 2400, 2500);
        tape.add(0, 0.03, 0, t -> 3 * contact.getAsDouble() * struck(t, 0.0002, 0.004));
        for (double mode : new double[] {165, 310, 468, 742, 1130, 1790}) {
            tape.add(0, 0.22, 0, t -> sine(mode * t) * struck(t, 0.0004, 0.6 / Math.sqrt(mode)) * 10 / Math.sqrt(mode));
        }
        return tape.peakAt(0.8f);
    }

    /** A rubber ball: a thump whose pitch sags, and the ring of the air inside. */
    private static Tape bounce() {
        var tape = new Tape(32_000, 1, 0.22);
        DoubleSupplier slap = tape.noise(7, 1200, 1500);
        tape.add(0, 0.22, 0, t -> sine(120 * t - 1.2 * decay(t, 0.015)) * struck(t, 0.001, 0.035));
        tape.add(0, 0.22, 0, t -> 0.12 * (sine(640 * t) + 0.5 * sine(1030 * t)) * struck(t, 0.001, 0.05));
        return tape.add(0, 0.03, 0, t -> 3 * slap.getAsDouble() * struck(t, 0.0003, 0.005))
                .peakAt(0.8f);
    }

    private static Tape cricket() {
        var tape = new Tape(22_050, 1, 1.1);
        for (int pulse = 0; pulse < 4; pulse++) {
            tape.add(0.034 * pulse, 0.02, 0, t -> sine((4400 - 5000 * t) * t) * sine(25 * t));
        }
        return tape.peakAt(0.7f);
    }

    private static Tape engine() {
        var tape = new Tape(22_050, 1, 0.5);
        for (int i = 1; i <= 18; i++) {
            int harmonic = i;
            tape.fill(t ->
                    sine(130 * harmonic * t + 0.37 * harmonic * harmonic) * (1 + 0.3 * sine(26 * t)) / (harmonic + 1));
        }
        return tape.peakAt(0.7f);
    }

    private static Tape fire() {
        var tape = new Tape(OPUS_RATE, 1, 5);
        var random = new Random(6);
        for (int gust = 0; gust < 10; gust++) {
            DoubleSupplier roar = tape.noise(gust, 110, 160), hiss = tape.noise(gust + 10, 2500, 4000);
            tape.add(0.5 * gust, 1, 0, t -> (1.6 * roar.getAsDouble() + 0.05 * hiss.getAsDouble()) * sine(t / 2));
        }
        for (int i = 0; i < 110; i++) {
            DoubleSupplier crack = tape.noise(i, random.nextInt(900, 5000), 1500);
            double size = random.nextDouble();
            tape.add(
                    5 * random.nextDouble(),
                    0.04,
                    0,
                    t -> 3 * size * size * size * crack.getAsDouble() * decay(t, 0.002 + 0.004 * size));
        }
        return tape.peakAt(0.8f);
    }

    /** A bell's hum, prime, minor third, fifth and upper partials, each a slightly mistuned pair that beats. */
    private static Tape bell() {
        var tape = new Tape(OPUS_RATE, 1, 3);
        for (double ratio : new double[] {0.5, 1, 1.19, 1.5, 2, 2.66, 3.01, 4.07, 5.4}) {
            double partial = hertz(71) * ratio;
            tape.add(
                    0,
                    3,
                    0,
                    t -> (sine(partial * t) + 0.5 * sine((partial + 1.7) * t))
                            * struck(t, 0.001, 0.75 / Math.sqrt(ratio))
                            / (1 + ratio));
        }
        return tape.peakAt(0.8f);
    }

    /** Bright and quick, so that a wall or a turned horn is easy to hear. */
    private static Tape organ() {
        var tape = new Tape(OPUS_RATE, 1, BAR * CHORDS.length);
        for (int i = 0; i < 16 * CHORDS.length; i++) {
            double note = hertz(CHORDS[i / 16]["0123213231232312".charAt(i % 16) - '0'] + 12);
            for (int harmonic = 1; harmonic <= 9; harmonic++) {
                double partial = note * harmonic, level = (harmonic % 2 == 1 ? 1.0 : 0.5) / harmonic;
                tape.add(i * BAR / 16, 0.24, 0, t -> level * sine(partial * t) * struck(t, 0.008, 0.3));
            }
        }
        return tape.peakAt(0.6f);
    }

    private static Tape garden() {
        var tape = new Tape(OPUS_RATE, 2, BAR * CHORDS.length);
        int[] tune = {
            78, 0, 76, 74, 0, 69, 74, 0, 78, 0, 81, 78, 0, 74, 71, 0, 79, 0, 78, 74, 0, 71, 74, 76, 76, 0, 73, 69, 0,
            73, 76, 0
        };
        for (int i = 0; i < tune.length; i++) {
            pluck(tape, i * BAR / 8, CHORDS[i / 8]["01231321".charAt(i % 8) - '0'], 0.7, i % 2 - 0.6);
            if (tune[i] != 0) pluck(tape, i * BAR / 8, tune[i], 0.6, 0.3);
        }
        return tape.peakAt(0.7f);
    }

    private static void pluck(Tape tape, double start, int note, double level, double pan) {
        double pitch = hertz(note);
        tape.add(
                start,
                2,
                pan,
                t -> level * sine(pitch * t + 0.2 * decay(t, 0.25) * sine(pitch * t)) * struck(t, 0.003, 0.55));
    }

    private static Tape hall() {
        var tape = new Tape(OPUS_RATE, 2, BAR * CHORDS.length);
        for (int bar = 0; bar < CHORDS.length; bar++) {
            for (int note : CHORDS[bar]) {
                for (double side : new double[] {-0.8, 0.8}) {
                    double pitch = hertz(note + 0.06 * side);
                    tape.add(
                            bar * BAR,
                            1.4 * BAR,
                            side,
                            t -> sine(pitch * t + 0.15 * sine(pitch * t)) * sine(t / (2.8 * BAR)));
                }
            }
        }
        return tape.peakAt(0.7f);
    }
}

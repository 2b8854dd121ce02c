package dev.basalt.mixer.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** One channel of a mix, and ways to measure it. Times are in seconds. */
final class Recording {
    static final int RATE = 48_000;

    final float[] samples;

    Recording(float[] samples) {
        this.samples = samples;
    }

    /** Reads with Java Sound, which also checks the file's header. */
    static Recording read(Path file, int channel) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            ShortBuffer all = ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            float[] samples = new float[(int) in.getFrameLength()];
            for (int i = 0; i < samples.length; i++) samples[i] = all.get(2 * i + channel) / 32768f;
            return new Recording(samples);
        } catch (IOException | UnsupportedAudioFileException e) {
            throw new AssertionError(e);
        }
    }

    Recording during(double from, double to) {
        return new Recording(Arrays.copyOfRange(samples, (int) Math.round(from * RATE), (int) Math.round(to * RATE)));
    }

    double rms() {
        double squares = 0;
        for (float sample : samples) squares += sample * sample;
        return Math.sqrt(squares / samples.length);
    }

    double peak() {
        double peak = 0;
        for (float sample : samples) peak = Math.max(peak, Math.abs(sample));
        return peak;
    }

    /** Returns the amplitude at one frequency, through a Hann window. */
    double amplitude(double hertz) {
        double real = 0, imaginary = 0;
        for (int i = 0; i < samples.length; i++) {
            double weighted = samples[i] * (1 - Math.cos(2 * Math.PI * i / samples.length));
            real += weighted * Math.cos(2 * Math.PI * hertz * i / RATE);
            imaginary += weighted * Math.sin(2 * Math.PI * hertz * i / RATE);
        }
        return 2 * Math.hypot(real, imaginary) / samples.length;
    }

    /** Returns the frequency of a single tone, from its rising crossings of zero. */
    double frequency() {
        double first = Double.NaN, last = 0;
        int cycles = -1;
        for (int i = 1; i < samples.length; i++) {
            if (samples[i - 1] >= 0 || samples[i] < 0) continue;
            last = i - samples[i] / (double) (samples[i] - samples[i - 1]);
            if (++cycles == 0) first = last;
        }
        return cycles * RATE / (last - first);
    }

    /** Returns the greatest step from one sample to the next, which is what a click is. */
    double steepest() {
        double steepest = 0;
        for (int i = 1; i < samples.length; i++) steepest = Math.max(steepest, Math.abs(samples[i] - samples[i - 1]));
        return steepest;
    }

    /** Returns the times at which sound begins after at least 5 ms of silence. */
    List<Double> onsets() {
        List<Double> times = new ArrayList<>();
        for (int i = 0, last = -RATE; i < samples.length; i++) {
            if (Math.abs(samples[i]) < 0.01) continue;
            if (i - last > RATE / 200) times.add((double) i / RATE);
            last = i;
        }
        return times;
    }
}

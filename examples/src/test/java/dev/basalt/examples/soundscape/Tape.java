package dev.basalt.examples.soundscape;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Samples to synthesize into. What runs past the end wraps to the start, so that any tape loops without a seam. */
public final class Tape {
    final int rate;
    final int channels;
    final float[] samples;

    public Tape(int rate, int channels, double seconds) {
        this.rate = rate;
        this.channels = channels;
        samples = new float[(int) Math.round(rate * seconds) * channels];
    }

    public static double sine(double cycles) {
        return StrictMath.sin(2 * Math.PI * cycles);
    }

    public static double decay(double seconds, double timeConstant) {
        return StrictMath.exp(-seconds / timeConstant);
    }

    /** Returns the frequency of a MIDI note. */
    public static double hertz(double note) {
        return 440 * StrictMath.pow(2, (note - 69) / 12);
    }

    /** Returns noise through a resonant filter, as a function to be called once for each sample. */
    public DoubleSupplier noise(long seed, double hertz, double width) {
        var random = new Random(seed);
        double radius = StrictMath.exp(-Math.PI * width / rate),
                pull = 2 * radius * StrictMath.cos(2 * Math.PI * hertz / rate);
        double[] past = new double[2];
        return () -> {
            double next = (1 - radius) * sine(hertz / rate) * (2 * random.nextDouble() - 1)
                    + pull * past[0]
                    - radius * radius * past[1];
            past[1] = past[0];
            past[0] = next;
            return next;
        };
    }

    /** Adds a wave that is a function of its own time, and eases its last tenth out. The pan is from -1 to 1. */
    public Tape add(double start, double seconds, double pan, DoubleUnaryOperator wave) {
        int first = (int) Math.round(start * rate), count = (int) Math.round(seconds * rate);
        for (int i = 0; i < count; i++) {
            double value = wave.applyAsDouble((double) i / rate) * Math.min(1, 10.0 * (count - i) / count);
            for (int channel = 0; channel < channels; channel++) {
                samples[((first + i) * channels + channel) % samples.length] +=
                        (float) (value * Math.sqrt(1 + pan * (2 * channel - 1)));
            }
        }
        return this;
    }

    /** Adds a wave over the whole tape, which must itself repeat in that time. */
    Tape fill(DoubleUnaryOperator wave) {
        for (int i = 0; i < samples.length; i++) {
            int frame = i / channels;
            samples[i] += (float) wave.applyAsDouble((double) frame / rate);
        }
        return this;
    }

    public Tape peakAt(float level) {
        float peak = 0;
        for (float sample : samples) peak = Math.max(peak, Math.abs(sample));
        for (int i = 0; i < samples.length; i++) samples[i] *= level / peak;
        return this;
    }

    public byte[] wav() {
        ByteBuffer file = ByteBuffer.allocate(44 + 2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF"))
                .putInt(file.capacity() - 8)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(2 * channels * rate);
        file.putShort((short) (2 * channels))
                .putShort((short) 16)
                .put(ascii("data"))
                .putInt(2 * samples.length);
        for (float sample : samples) file.putShort((short) Math.round(sample * Short.MAX_VALUE));
        return file.array();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}

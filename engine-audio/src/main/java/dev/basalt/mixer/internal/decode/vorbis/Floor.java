package dev.basalt.mixer.internal.decode.vorbis;

import dev.basalt.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Floor type 1: the outline of a spectrum, as straight lines between points on a scale of decibels. */
final class Floor {
    static final int MAX_POINTS = 65;

    /** Marks a height that was only predicted, and that the line does not bend at. */
    private static final int UNUSED = 1 << 30;

    private static final int[] RANGES = {256, 128, 86, 64};
    private static final float[] AMPLITUDES = amplitudes();

    /** How a run of points is coded: a master book's entry holds, for each point, which of the books to use. */
    private record Coding(
            int points, int choiceBits, @Nullable Codebook master, List<@Nullable Codebook> books) {}

    private final Coding[] runs;
    private final int multiplier;
    private final int[] x;
    private final int[] byX;
    /** For each point, the nearest of those before it in the list that lie to its left, and to its right. */
    private final int[] low;

    private final int[] high;

    Floor(Bits bits, Codebook[] books) {
        int[] classes = new int[bits.read(5)];
        Arrays.setAll(classes, i -> bits.read(4));
        Coding[] codings = new Coding[Arrays.stream(classes).max().orElse(-1) + 1];
        Arrays.setAll(codings, i -> coding(bits, books));
        runs = Arrays.stream(classes).mapToObj(i -> codings[i]).toArray(Coding[]::new);
        multiplier = bits.read(2) + 1;
        int width = bits.read(4);
        x = new int[2 + Arrays.stream(runs).mapToInt(Coding::points).sum()];
        Arrays.setAll(x, i -> i < 2 ? i << width : bits.read(width));
        bits.require(x.length <= MAX_POINTS && Arrays.stream(x).distinct().count() == x.length);
        byX = IntStream.range(0, x.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> x[i]))
                .mapToInt(i -> i)
                .toArray();
        low = new int[x.length];
        high = new int[x.length];
        for (int i = 2; i < x.length; i++) {
            high[i] = 1;
            for (int j = 2; j < i; j++) {
                if (x[j] < x[i] && x[j] > x[low[i]]) low[i] = j;
                if (x[j] > x[i] && x[j] < x[high[i]]) high[i] = j;
            }
        }
    }

    private static Coding coding(Bits bits, Codebook[] books) {
        int points = bits.read(3) + 1, choiceBits = bits.read(2);
        Codebook master = choiceBits == 0 ? null : books[bits.index(8, books.length)];
        List<@Nullable Codebook> choices = new ArrayList<>();
        for (int i = 0; i < 1 << choiceBits; i++) {
            int book = bits.index(8, books.length + 1);
            choices.add(book == 0 ? null : books[book - 1]);
        }
        return new Coding(points, choiceBits, master, choices);
    }

    /** The specification's table is a geometric series that ends at 1. */
    private static float[] amplitudes() {
        float[] table = new float[256];
        for (int i = 0; i < table.length; i++) table[i] = (float) StrictMath.pow(1.0649863e-7, (255 - i) / 255.0);
        return table;
    }

    /** Reads the heights of the points, and returns false if the channel is silent in this block. */
    boolean decode(Bits bits, int[] y) {
        if (!bits.flag()) return false;
        int range = RANGES[multiplier - 1], at = 2;
        y[0] = bits.read(Bits.width(range - 1));
        y[1] = bits.read(Bits.width(range - 1));
        for (Coding run : runs) {
            int choices = run.master == null ? 0 : run.master.decode(bits);
            if (choices == Codebook.END) return false;
            for (int i = 0; i < run.points; i++, at++, choices >>= run.choiceBits) {
                Codebook book = run.books.get(choices & (run.books.size() - 1));
                y[at] = book == null ? 0 : book.decode(bits);
                if (y[at] == Codebook.END) return false;
            }
        }
        for (int i = 2; i < x.length; i++) unwrap(y, i, range);
        return !bits.overrun();
    }

    /** A height is coded as a step from the line between its neighbours: up and down by turns, while there is room. */
    private void unwrap(int[] y, int i, int range) {
        int from = y[low[i]] & ~UNUSED, to = y[high[i]] & ~UNUSED, step = y[i];
        int predicted = from + (to - from) * (x[i] - x[low[i]]) / (x[high[i]] - x[low[i]]);
        if (step == 0) {
            y[i] = predicted | UNUSED;
            return;
        }
        y[low[i]] = from;
        y[high[i]] = to;
        int above = range - predicted, height;
        if (step >= 2 * Math.min(above, predicted)) {
            height = above > predicted ? step : range - 1 - step;
        } else {
            height = step % 2 == 1 ? predicted - (step + 1) / 2 : predicted + step / 2;
        }
        y[i] = Maths.clamp(height, 0, range - 1);
    }

    /** Multiplies a spectrum by the curve. */
    void apply(int[] y, float[] spectrum, int size) {
        int fromX = 0, fromY = Math.min(255, y[0] * multiplier);
        for (int i = 1; i < byX.length && fromX < size; i++) {
            if ((y[byX[i]] & UNUSED) != 0) continue;
            int toX = x[byX[i]], toY = Math.min(255, y[byX[i]] * multiplier);
            int run = toX - fromX, rise = toY - fromY;
            int whole = rise / run, rest = Math.abs(rise % run), carry = rise < 0 ? -1 : 1;
            for (int at = fromX, end = Math.min(toX, size), height = fromY, error = 0; at < end; at++) {
                spectrum[at] *= AMPLITUDES[height];
                height += whole;
                error += rest;
                if (error >= run) {
                    error -= run;
                    height += carry;
                }
            }
            fromX = toX;
            fromY = toY;
        }
        for (int at = fromX; at < size; at++) spectrum[at] *= AMPLITUDES[fromY];
    }
}

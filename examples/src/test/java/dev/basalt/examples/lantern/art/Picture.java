package dev.basalt.examples.lantern.art;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** Pixels to paint on, as 0xRRGGBB with 0 for none, and beside them what glows and how far each pixel stands out. */
final class Picture {
    static final int INK = 0x14122b;
    static final int CREAM = 0xfff1d0;
    static final int AMBER = 0xffb347;
    static final int FLAME = 0xf2702d;

    private static final Map<Character, Integer> PALETTE = Map.ofEntries(
            Map.entry('k', INK),
            Map.entry('r', 0x9c2f52),
            Map.entry('R', 0xe0566b),
            Map.entry('d', 0x4a1d3d),
            Map.entry('s', 0xf6cfa4),
            Map.entry('y', 0xc98a3c),
            Map.entry('Y', 0xf2c66d),
            Map.entry('t', 0x2f5d66),
            Map.entry('T', 0x4a8f8c),
            Map.entry('w', 0xb9c0d4),
            Map.entry('W', 0xeef0f7),
            Map.entry('b', 0x5e3d33),
            Map.entry('B', 0x94643f),
            Map.entry('p', 0x4d3b80),
            Map.entry('P', 0x8468c4),
            Map.entry('L', 0xc2adf0));

    /** The marks of a stamp that glow. */
    private static final Map<Character, Integer> LIGHTS = Map.of('1', FLAME, '2', AMBER, '3', CREAM, '4', 0x7df0dc);

    final int width;
    final int height;
    final int[] colours;
    final boolean[] glows;
    final float[] relief;

    Picture(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new int[width * height];
        glows = new boolean[colours.length];
        relief = new float[colours.length];
    }

    /** From 0 to 1, and always the same for the same numbers. */
    static double noise(int x, int y) {
        return (HashCommon.murmurHash3(x * 7_368_787L + y * 1_000_003L + 17) >>> 11) / (double) (1L << 53);
    }

    /** From 0 to 1 in an ordered pattern, for gradients in few colours. */
    static double dither(int x, int y) {
        return (((x ^ y) & 1) * 8 + (y & 1) * 4 + ((x ^ y) & 2) + ((y & 2) >> 1) + 0.5) / 16;
    }

    int get(int x, int y) {
        return inside(x, y) ? colours[y * width + x] : 0;
    }

    Picture dot(int x, int y, int colour) {
        return dot(x, y, colour, 1);
    }

    Picture dot(int x, int y, int colour, double raised) {
        if (!inside(x, y)) return this;
        colours[y * width + x] = colour;
        glows[y * width + x] = false;
        relief[y * width + x] = (float) raised;
        return this;
    }

    Picture glow(int x, int y, int colour) {
        if (inside(x, y)) dot(x, y, colour).glows[y * width + x] = true;
        return this;
    }

    Picture box(int left, int top, int across, int down, int colour) {
        for (int i = 0; i < across * down; i++) dot(left + i % across, top + i / across, colour);
        return this;
    }

    Picture oval(double centreX, double centreY, double radiusX, double radiusY, int colour) {
        return paint((x, y) ->
                square((x + 0.5 - centreX) / radiusX) + square((y + 0.5 - centreY) / radiusY) <= 1 ? colour : 0);
    }

    Picture line(int fromX, int fromY, int toX, int toY, int colour) {
        int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
        for (int i = 0; i <= steps; i++) {
            dot(
                    fromX + Math.round((toX - fromX) * i / (float) steps),
                    fromY + Math.round((toY - fromY) * i / (float) steps),
                    colour);
        }
        return this;
    }

    /** Paints wherever the function gives a colour. */
    Picture paint(IntBinaryOperator colourAt) {
        for (int i = 0; i < colours.length; i++) {
            int colour = colourAt.applyAsInt(i % width, i / width);
            if (colour != 0) dot(i % width, i / width, colour);
        }
        return this;
    }

    Picture stamp(int left, int top, String marks) {
        List<String> rows = marks.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char mark = rows.get(y).charAt(x);
                if (LIGHTS.containsKey(mark)) glow(left + x, top + y, LIGHTS.getOrDefault(mark, 0));
                else if (mark != '.') {
                    dot(left + x, top + y, PALETTE.getOrDefault(mark, 0));
                }
            }
        }
        return this;
    }

    /** A fire on a base, at a phase of its loop from 0 to 1. */
    Picture flame(double centreX, int base, double radius, int tall, double phase) {
        for (int up = 0; up < tall; up++) {
            double share = (double) up / tall;
            double sway = StrictMath.sin(2 * Math.PI * (share * 1.2 - phase)) * radius * 0.4 * share;
            double half = radius
                    * Math.sqrt(Math.min(1, 0.5 + 3 * share))
                    * (1 - share)
                    * (1 + 0.25 * StrictMath.sin(2 * Math.PI * (2.5 * share - phase)));
            for (int x = 0; x < width; x++) {
                double out = Math.abs(x + 0.5 - centreX - sway) / (half + 0.3) + share * 0.35;
                if (out < 1.15) glow(x, base - up, out < 0.5 ? CREAM : out < 0.85 ? AMBER : FLAME);
            }
        }
        return this;
    }

    /** Draws a dark line around all that does not glow. */
    Picture outlined() {
        int[] before = colours.clone();
        IntBinaryOperator solid = (x, y) -> inside(x, y) && before[y * width + x] != 0 && !glows[y * width + x] ? 1 : 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int around = solid.applyAsInt(x - 1, y)
                        + solid.applyAsInt(x + 1, y)
                        + solid.applyAsInt(x, y - 1)
                        + solid.applyAsInt(x, y + 1);
                if (before[y * width + x] == 0 && around > 0) dot(x, y, INK, 0.3);
            }
        }
        return this;
    }

    /** The normal map's colour, from the relief inside the tile of this size that the pixel is in. */
    int normal(int x, int y, int tile) {
        double across = raised(x, y, -1, 0, tile) - raised(x, y, 1, 0, tile);
        double up = raised(x, y, 0, 1, tile) - raised(x, y, 0, -1, tile);
        double scale = 127 / Math.sqrt(across * across + up * up + 1);
        return (int) (128 + across * scale) << 16 | (int) (128 + up * scale) << 8 | (int) (128 + scale);
    }

    private double raised(int x, int y, int stepX, int stepY, int tile) {
        boolean leaves =
                !inside(x + stepX, y + stepY) || (x + stepX) / tile != x / tile || (y + stepY) / tile != y / tile;
        return relief[leaves ? y * width + x : (y + stepY) * width + x + stepX];
    }

    private boolean inside(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    static double square(double value) {
        return value * value;
    }
}

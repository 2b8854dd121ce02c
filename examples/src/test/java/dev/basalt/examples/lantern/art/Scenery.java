package dev.basalt.examples.lantern.art;

import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;

/** The tiles, and the layers of the night behind them. */
final class Scenery {
    /** Ground has sixteen tiles a row, by the sum of its open sides: 1 up, 2 right, 4 down and 8 left. */
    static final int EARTH = 0;

    static final int MASONRY = 16;
    static final int WALL = 32;
    static final int RUIN = 35;
    static final int PLANK = 36;
    static final int GRASS = 37;
    static final int MUSHROOMS = 39;
    static final int VINE = 40;
    static final int ARCH = 41;
    static final int SCONCE = 42;
    static final int PILLAR = 46;
    static final int DEEP = 47;

    private static final int[] SKY = {0x0d0c22, 0x14122b, 0x1d1a40, 0x2b2550, 0x403066, 0x5d3f78, 0x875282};

    private Scenery() {}

    static Sheet tiles() {
        var all = new Picture(256, 48);
        for (int id = 0; id < 48; id++) {
            Picture tile = tile(id);
            for (int i = 0; i < 256; i++) {
                int at = (id / 16 * 16 + i / 16) * 256 + id % 16 * 16 + i % 16;
                all.colours[at] = tile.colours[i];
                all.glows[at] = tile.glows[i];
                all.relief[at] = tile.relief[i];
            }
        }
        return Sheet.still(all).tiled(16);
    }

    private static Picture tile(int id) {
        if (id < WALL) return ground(id % 16, id < MASONRY);
        if (id < RUIN) return bricks(id, 8, 4, 0x57485a, 0x84727c, 0x998488);
        var picture = new Picture(16, 16);
        if (id >= SCONCE && id < PILLAR) {
            return picture.stamp(5, 9, "bBBBBb\n.bBBb.\n..bb..\n..bb..\n..b...")
                    .outlined()
                    .flame(8, 8, 2.2, 8, (id - SCONCE) / 4.0);
        }
        return switch (id) {
            case RUIN ->
                cut(
                        tile(WALL),
                        (x, y) -> y < 4 * (int) (3 * Picture.noise((x + y / 4 % 2 * 4) / 8, 3) + (x < 8 ? 1 : 0)));
            case ARCH ->
                cut(tile(WALL), (x, y) -> StrictMath.hypot(15.5 - x, 15.5 - y) < 15.6)
                        .paint((x, y) -> Math.abs(StrictMath.hypot(15.5 - x, 15.5 - y) - 16.6) < 1.1 ? 0xb4a4a8 : 0);
            case PLANK ->
                picture.box(0, 0, 16, 1, 0xc9955c)
                        .box(0, 1, 16, 3, 0x94643f)
                        .box(0, 4, 16, 1, 0x432b2b)
                        .box(15, 0, 1, 4, 0x5e3d33)
                        .dot(2, 2, 0x432b2b)
                        .dot(12, 2, 0x432b2b)
                        .box(6, 5, 3, 2, 0x5e3d33);
            case MUSHROOMS ->
                picture.stamp(
                        2,
                        9,
                        "..444.......\n.44344......\n4444444.....\n...w.....44.\n...w....4344\n...w.....w..\n..ww.....w..");
            case VINE ->
                picture.paint((x, y) -> x == 7 + y / 3 % 2 || (x == 12 && y < 9)
                        ? 0x2f6b5a
                        : y % 4 == 1 && Math.abs(x - 7.5) < 2 + y % 8 / 4 ? 0x4fa06b : 0);
            case PILLAR ->
                picture.paint((x, y) -> x < 3 || x > 12
                        ? 0
                        : y == 15 || x == 3 || x == 12 ? 0x57485a : x % 3 == 0 ? 0x8c7c88 : 0xb4a4a8);
            case DEEP -> picture.paint((x, y) -> y % 8 == 3 && Picture.noise(x / 3, y) > 0.75 ? 0x2c3550 : 0x20263f);
            default -> {
                for (int x = 1; x < 15; x += 2) {
                    int tall = (int) (7 * Picture.noise(x, id));
                    if (tall > 1) picture.line(x, 15, x + tall % 3 - 1, 16 - tall, tall > 4 ? 0x7fc47a : 0x4fa06b);
                }
                yield id == GRASS
                        ? picture
                        : picture.line(8, 15, 8, 9, 0x4fa06b).stamp(7, 7, ".W.\nWYW\n.W.");
            }
        };
    }

    private static Picture cut(Picture picture, BiPredicate<Integer, Integer> away) {
        for (int i = 0; i < 256; i++) {
            if (away.test(i % 16, i / 16)) picture.dot(i % 16, i / 16, 0, 0);
        }
        return picture;
    }

    private static Picture bricks(int seed, int across, int down, int mortar, int dark, int light) {
        var picture = new Picture(16, 16);
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 16; x++) {
                int along = (x + y / down % 2 * (across / 2)) % 16;
                boolean joint = y % down == down - 1 || along % across == across - 1;
                boolean pale = Picture.noise(along / across + 2 * seed, y / down) > 0.6
                        ^ Picture.noise(x + 16 * seed, y) > 0.95;
                picture.dot(x, y, joint ? mortar : pale ? light : dark, joint ? 0.55 : 1);
            }
        }
        return picture;
    }

    private static Picture ground(int open, boolean grassy) {
        Picture picture = grassy
                ? bricks(open, 8, 8, 0x2c3550, 0x4c6a80, 0x5c8094)
                : bricks(open, 16, 8, 0x2c3550, 0x7a7f9c, 0x8f93ad);
        Picture deep = tile(DEEP);
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 16; x++) {
                int side = Math.min((open & 8) != 0 ? x : 99, (open & 2) != 0 ? 15 - x : 99);
                int inward = Math.min(side, Math.min((open & 1) != 0 ? y : 99, (open & 4) != 0 ? 15 - y : 99));
                // Stone sinks into the dark, away from the air.
                if (inward > 9 + 7 * Picture.dither(x, y)) picture.dot(x, y, deep.get(x, y));
                if (inward == 0) picture.dot(x, y, (open & 1) != 0 && y == 0 ? 0xc4c8dc : 0x2c3550, 0.4);
                int turf = 2 + (int) (3.5 * Picture.noise(x / 2, 9));
                if (grassy && (open & 1) != 0 && y <= turf) {
                    picture.dot(x, y, y == 0 ? 0xa4dc86 : y < turf ? 0x4fa06b : 0x24514f, y == 0 ? 0.6 : 1.2);
                }
            }
        }
        return picture;
    }

    static Sheet sky() {
        Picture picture = new Picture(320, 180).paint((x, y) -> {
            double height =
                    Math.max(0, y + 2 * Math.max(0, 42 - StrictMath.hypot(x - 250, y - 40))) / 125 * (SKY.length - 1);
            return SKY[
                    Math.min(SKY.length - 1, (int) (height
                            + Math.max(0.2, Math.min(0.8, Picture.dither(x, y))) * 0.6))];
        });
        picture.paint((x, y) ->
                Picture.noise(x, y) > 0.9955 + y / 26_000.0 ? Picture.noise(y, x) > 0.7 ? 0xfff1d0 : 0x8f88c4 : 0);
        picture.oval(250, 40, 14, 14, 0xd8d2ee)
                .oval(252, 39, 12, 12.5, 0xfff6e0)
                .oval(246, 35, 3, 2.5, 0xe4dcec)
                .oval(255, 45, 2.5, 2, 0xe4dcec)
                .oval(256, 34, 1.5, 1.5, 0xe4dcec);
        for (int[] cloud : new int[][] {{232, 53, 30}, {270, 57, 22}, {60, 62, 44}, {96, 67, 26}, {160, 84, 36}}) {
            picture.oval(cloud[0], cloud[1], cloud[2], 2.6, 0x5d4f8c)
                    .oval(cloud[0] - 5, cloud[1] - 2, cloud[2] / 2.5, 3, 0x5d4f8c)
                    .oval(cloud[0] + 2, cloud[1] + 1.5, cloud[2] - 3, 1.6, 0x403066);
        }
        // The sea, with the moon's path on it.
        picture.paint((x, y) -> y < 118
                ? 0
                : y % 2 == 0 && Picture.noise((x + 3 * y) / 5, y) > 0.25 + Math.abs(x - 250) / (y - 100.0)
                        ? 0xc9bde0
                        : y % 3 == 0 && Picture.noise((x + 5 * y) / 11, y) > 0.72
                                ? 0x4f4585
                                : y < 121 ? 0x403a78 : 0x2f2c63);
        return Sheet.still(picture).unlit().slice("pivot", 0, 0, 0, 320, 90);
    }

    /** A height that repeats every 480 pixels. */
    private static double ridge(int x, int seed) {
        double sum = 0;
        for (int waves : new int[] {1, 2, 5, 11, 23}) {
            sum += StrictMath.sin(2 * Math.PI * (waves * x / 480.0 + Picture.noise(waves, seed)))
                    / StrictMath.pow(waves, 0.95);
        }
        return sum;
    }

    static Sheet cliffs() {
        IntUnaryOperator top = x -> (int) (96
                - 78 * StrictMath.exp(-Picture.square((x - 150) / 75.0)) * 0.62
                + 7 * ridge(x, 1)
                + 26 * StrictMath.exp(-Picture.square((x - 345) / 70.0)));
        Picture picture = new Picture(480, 140)
                .paint((x, y) -> y < top.applyAsInt(x)
                        ? 0
                        : y < top.applyAsInt(x - 3) || y == top.applyAsInt(x) ? 0x4a4080 : 0x27224f);
        int foot = top.applyAsInt(150) + 4;
        picture.paint((x, y) -> y > foot - 34 && y <= foot && Math.abs(x - 150) < 4 + (y - foot + 34) / 11.0
                ? x > 152 ? 0x4a4080 : 0x27224f
                : 0);
        picture.box(144, foot - 36, 13, 3, 0x27224f)
                .box(146, foot - 41, 1, 5, 0x27224f)
                .box(154, foot - 41, 1, 5, 0x4a4080)
                .oval(150.5, foot - 42, 6, 2, 0x27224f)
                .box(150, foot - 20, 1, 2, Picture.AMBER);
        return Sheet.still(picture).unlit();
    }

    static Sheet pines(int seed, int colour, int rim, int size) {
        Picture picture = new Picture(480, 140).paint((x, y) -> y > 108 + 6 * ridge(x, seed) ? colour : 0);
        for (int trunk = 14; trunk < 466; trunk += 6 + (int) (size * 0.5 * Picture.noise(trunk, seed))) {
            if (ridge(trunk, seed + 1) < -0.35) continue;
            int centre = trunk;
            int tall = (int) (size * (0.55 + 0.6 * Picture.noise(seed, trunk)));
            int tip = (int) (112 + 6 * ridge(trunk, seed)) - tall;
            picture.paint((x, y) -> {
                double reach = Math.min(13, (y - tip) * 0.17 + (y - tip) % 7 * 0.5);
                return y < tip || y > tip + tall || Math.abs(x - centre) > reach
                        ? 0
                        : x - centre > reach - 1 && y < tip + tall * 0.7 ? rim : colour;
            });
        }
        return Sheet.still(picture).unlit();
    }
}

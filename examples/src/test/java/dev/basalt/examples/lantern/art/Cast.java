package dev.basalt.examples.lantern.art;

import java.util.function.Supplier;

/** The hero, and all that the hero meets. Everything faces right. */
final class Cast {
    private static final int BOOT = 0x5e3d33;
    private static final int IRON = 0x4b4a68;
    private static final int STEEL = 0x8587a8;

    private static final String HERO = """
            .r..rrrr....
            .rrrRRRRr...
            .rrRRRRRRr..
            .rRRRddddRr.
            .rRRdssssdr.
            .rRRdsksks..
            .rRRdsksks..
            ..rRRdssss..
            ..yyYYYYy...
            ..rrRRYRr...
            .rrRRRRRRr..
            .rrRRRRRRr..
            rrrRRRRRRr..
            rrrrRRRRRrr.""";

    private static final String LANTERN = """
            ..y..
            .yYy.
            y232y
            y333y
            y232y
            .yyy.""";

    private static final String KEEPER = """
            .....tt......
            ....tTTt.....
            ...tTTTTt....
            .ttTTTTTTtt..
            ttttttttttttt
            ...wWsWWsW...
            ...wssksks...
            ...wsssssss..
            ...wWWWWWs...
            ..ttwWWWWW...
            .ttTtwWWWW...
            .tTTTtwWW....
            .tTTTTtWTTs..
            ttTTTTTTttt..
            ttTTTTTTt....
            ttyyyyYyy....
            ttTTTTTTt....
            ttTTTTTTt....
            tttTTTTTTt...
            ttttTTTTTt...""";

    private Cast() {}

    static Sheet hero() {
        int[][] swing = {{12, 13}, {24, 9}, {32, 15}, {31, 22}, {26, 22}};
        return new Sheet()
                .tag("idle", 4, 260, true, i -> hero(i / 2, -2, 0, 1, 0, 26, 21 + (i + 1) % 4 / 2, 0))
                .tag("run", 6, 75, true, i -> {
                    int stride = new int[] {3, 1, -2, -3, -1, 2}[i];
                    return hero(
                            i % 3 == 1 ? -1 : 0,
                            stride - 1,
                            i == 4 || i == 5 ? 2 : 0,
                            -stride - 1,
                            i == 1 || i == 2 ? 2 : 0,
                            26 + stride / 2,
                            20 + i % 3 / 2,
                            2 + i % 2);
                })
                .tag("jump", 1, 100, true, i -> hero(-1, -4, 0, 2, 2, 26, 22, 1))
                .tag("fall", 2, 110, true, i -> hero(-1, -3, 2, 2, 0, 26, 16 + i, -2 - i))
                .tag(
                        "swing",
                        5,
                        55,
                        false,
                        i -> trail(hero(i == 0 ? 0 : 1, -4, 0, 3, 0, swing[i][0], swing[i][1], 2), i))
                .cue(4, "step")
                .cue(7, "step")
                .slice("body", 0, 16, 15, 8, 17)
                .slice("swing", 14, 18, 4, 22, 26, 17, 0, 0, 0, 0);
    }

    /** A pose: how far the body sinks, each foot's place and lift, the lantern's place, and how the scarf flies. */
    private static Picture hero(
            int sink, int backX, int backLift, int frontX, int frontLift, int lanternX, int lanternY, int wind) {
        var picture = new Picture(40, 32);
        picture.line(19, 26, 20 + backX, 30 - backLift, 0x3a2f4f).box(20 + backX, 30 - backLift, 2, 2, 0x432b2b);
        picture.line(21, 26, 20 + frontX, 30 - frontLift, 0x54466e).box(20 + frontX, 30 - frontLift, 2, 2, BOOT);
        picture.line(16, 22 + sink, 13 - Math.abs(wind), 23 + sink + (wind == 0 ? 2 : Math.min(wind - 2, 1)), 0xf2c66d);
        picture.stamp(14, 14 + sink, HERO).line(22, 24 + sink, lanternX, lanternY, 0xe0566b);
        return picture.stamp(lanternX - 1, lanternY, LANTERN)
                .dot(lanternX, lanternY, 0xf6cfa4)
                .outlined();
    }

    /** The arc of light that follows the lantern. */
    private static Picture trail(Picture picture, int frame) {
        if (frame == 0 || frame == 4) return picture;
        for (int i = 0; i < picture.colours.length; i++) {
            int x = i % picture.width;
            int y = i / picture.width;
            double radius = StrictMath.hypot(x - 21, y - 21);
            double along = StrictMath.atan2(x - 21, 21 - y) - new double[] {0, -0.9, -0.2, 0.8}[frame];
            if (along > 0 && along < 1.5 && radius < 17.5 && radius > 17.5 - 3.2 * along && picture.get(x, y) == 0) {
                picture.glow(x, y, radius > 16.3 ? Picture.CREAM : radius > 15 ? Picture.AMBER : Picture.FLAME);
            }
        }
        return picture;
    }

    static Sheet keeper() {
        return new Sheet()
                .tag(
                        "idle",
                        2,
                        700,
                        true,
                        i -> new Picture(24, 28)
                                .box(8, 26, 3, 2, BOOT)
                                .box(12, 26, 3, 2, BOOT)
                                .stamp(6, 6 + i, KEEPER)
                                .line(18, 12, 18, 27, 0x94643f)
                                .stamp(17, 10, ".B.\nB.B")
                                .outlined())
                .slice("body", 0, -12, 0, 48, 28);
    }

    static Sheet beetle() {
        return new Sheet()
                .tag("walk", 4, 110, true, i -> {
                    var picture = new Picture(22, 14);
                    for (int leg = 0; leg < 3; leg++) {
                        picture.line(
                                5 + 4 * leg,
                                10,
                                5 + 4 * leg + new int[] {-2, 0, 2, 0}[(i + 2 * leg) % 4],
                                13,
                                0x8468c4);
                    }
                    return picture.stamp(2, 2 + i % 2, """
                            ....pPPPp........w
                            ..pPLLPPPPp.....wW
                            .pPLPPp4PPPp....W.
                            .pPPPPpPPPPpkppwW.
                            pPP4PPpPP4PPkpPPp.
                            pPPPPPpPPPPpkp11p.
                            ppPPPppPPPppkpppp.
                            .ppppppppppp..pp..""").outlined();
                })
                .slice("body", 0, 4, 4, 14, 10);
    }

    static Sheet moth() {
        return new Sheet()
                .tag("fly", 4, 80, true, i -> {
                    double lift = new double[] {-4, -1.5, 3, -1}[i];
                    double span = i % 2 == 0 ? 3.6 : 4.6;
                    var picture = new Picture(24, 20);
                    for (int side = -1; side <= 1; side += 2) {
                        picture.oval(12 + side * 3.5, 13 + lift / 3, 2.8, 2.8, 0x8468c4)
                                .oval(12 + side * (span + 1), 9 + lift, span, 7.4 - span, 0xc2adf0)
                                .oval(12 + side * (span + 2), 9 + lift, 1.5, 1.5, 0x4d3b80);
                    }
                    return picture.stamp(
                                    9,
                                    4,
                                    "w....w\n.w..w.\n..WW..\n.1WW1.\n..WW..\n..ww..\n..WW..\n..ww..\n..WW..\n..ww..")
                            .outlined();
                })
                .slice("body", 0, 6, 5, 12, 9);
    }

    static Sheet thorns() {
        var picture = new Picture(18, 12);
        for (int spike = 0; spike < 4; spike++) {
            int x = 2 + 4 * spike;
            int top = 2 + 3 * (spike % 2);
            picture.line(x - 1, 11, x + 1, top, 0x9c2f52)
                    .line(x + 2, 11, x + 1, top, 0x9c2f52)
                    .line(x, 11, x + 1, top, 0xe0566b)
                    .line(x + 1, 11, x + 1, top + 3, 0xe0566b)
                    .glow(x + 1, top, 0xffd0d6);
        }
        return Sheet.still(picture.outlined()).slice("body", 0, 4, 6, 10, 6);
    }

    static Sheet ember() {
        return new Sheet()
                .tag(
                        "burn",
                        6,
                        110,
                        true,
                        i -> new Picture(12, 16).flame(6, 12 + new int[] {0, 0, 1, 2, 2, 1}[i], 2.6, 8, i / 6.0))
                .slice("body", 0, 0, 2, 12, 14);
    }

    static Sheet sparks() {
        return new Sheet()
                .unlit()
                .tag("burst", 6, 55, false, i -> {
                    var picture = new Picture(32, 32);
                    for (int spark = 0; spark < 10; spark++) {
                        double reach = Math.sqrt(i + 0.4) * (spark % 2 == 0 ? 6 : 4);
                        picture.box(
                                (int) (16 + reach * StrictMath.cos(spark * 0.63)),
                                (int) (16 + reach * StrictMath.sin(spark * 0.63)),
                                i < 3 ? 2 : 1,
                                i < 3 ? 2 : 1,
                                i < 2 ? Picture.CREAM : i < 4 ? Picture.AMBER : Picture.FLAME);
                    }
                    return picture;
                })
                .slice("pivot", 0, 0, 0, 32, 16);
    }

    static Sheet brazier() {
        Supplier<Picture> stand = () -> new Picture(20, 32)
                .line(9, 22, 5, 31, IRON)
                .line(10, 22, 14, 31, IRON)
                .box(9, 22, 2, 10, STEEL)
                .box(6, 20, 8, 2, IRON)
                .box(4, 18, 12, 2, STEEL)
                .box(6, 17, 8, 1, 0x432b2b)
                .outlined();
        return new Sheet()
                .tag("cold", 1, 100, true, i -> stand.get())
                .tag("burn", 6, 90, true, i -> stand.get().flame(10, 17, 4, 14, i / 6.0))
                .slice("body", 0, 2, -64, 16, 96);
    }

    static Sheet beacon() {
        Supplier<Picture> stand = () -> {
            Picture picture = new Picture(64, 88)
                    .box(14, 82, 36, 6, 0x6d7f96)
                    .box(14, 82, 36, 1, 0x9fb0c0)
                    .box(20, 76, 24, 6, 0x56667f)
                    .box(26, 64, 12, 12, 0x6d7f96);
            picture.paint((x, y) -> y >= 54 && Picture.square((x - 31.5) / 20) + Picture.square((y - 53) / 13.0) < 1
                    ? y < 56 ? 0xf2c66d : x % 6 == 1 ? 0x94643f : 0xc98a3c
                    : 0);
            for (int x = 13; x < 52; x += 6) picture.line(x, 53, x + (x - 31) / 6, 44, STEEL);
            return picture.box(20, 51, 24, 3, 0x432b2b).outlined();
        };
        return new Sheet()
                .tag("cold", 1, 100, true, i -> stand.get())
                .tag(
                        "burn",
                        8,
                        80,
                        true,
                        i -> stand.get()
                                .flame(22, 52, 6, 24, i / 8.0 + 0.3)
                                .flame(42, 52, 6, 27, i / 8.0 + 0.6)
                                .flame(32, 52, 12, 50, i / 8.0))
                .slice("body", 0, 4, -40, 56, 128);
    }

    static Sheet door() {
        Picture picture = new Picture(40, 48)
                .oval(20, 20, 18, 18, 0x8fa0b4)
                .box(2, 20, 36, 28, 0x8fa0b4)
                .paint((x, y) -> y > 18 && y % 7 == 0 && x >= 2 && x < 38 ? 0x56667f : 0)
                .oval(20, 21, 13, 14, Picture.INK)
                .box(7, 21, 26, 27, Picture.INK);
        for (int step = 0; step < 5; step++) {
            for (int x = 9 + 3 * step; x < 33; x++) {
                picture.glow(
                        x, 45 - 4 * step, new int[] {0x4a1d3d, 0x7a3340, 0xb0523a, Picture.FLAME, Picture.AMBER}[step]);
            }
        }
        return Sheet.still(picture.outlined()).slice("body", 0, 16, -40, 12, 88);
    }
}

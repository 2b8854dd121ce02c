package dev.basalt.examples.arena.art;

import static dev.basalt.examples.arena.art.Bone.CHEST;
import static dev.basalt.examples.arena.art.Bone.HEAD;
import static dev.basalt.examples.arena.art.Bone.HIPS;
import static dev.basalt.examples.arena.art.Bone.RIGHT_HAND;
import static dev.basalt.examples.arena.art.Bone.SPINE;
import static dev.basalt.examples.arena.art.Figure.bar;
import static dev.basalt.examples.arena.art.Figure.egg;
import static dev.basalt.examples.arena.art.Figure.plate;
import static dev.basalt.examples.arena.art.Figure.turned;
import static dev.basalt.math.Maths.HALF_PI;

import dev.basalt.asset.MeshData;
import dev.basalt.examples.arena.art.Figure.Finish;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;

/** Models the hero, in enamelled armour over a soft suit, and the two kinds of automaton. */
final class Cast {
    private static final int[] SIDES = {1, -1};
    private static final Finish ENAMEL = new Finish(0xe9edf0, 0, 0.28f, 0);
    private static final Finish SUIT = new Finish(0x232b38, 0, 0.65f, 0);
    private static final Finish PAINT = new Finish(0x1668b8, 0, 0.35f, 0);
    private static final Finish STEEL = new Finish(0x565c66, 0.9f, 0.38f, 0);
    private static final Finish CHARGE = new Finish(0x10c0ff, 0, 0.4f, 3);
    private static final Finish BRONZE = new Finish(0xd8963f, 0.85f, 0.36f, 0);
    private static final Finish LACQUER = new Finish(0x8c1d14, 0, 0.35f, 0);
    private static final Finish IRON = new Finish(0x3a3634, 0.6f, 0.5f, 0);
    private static final Finish FURNACE = new Finish(0xff6a00, 0, 0.4f, 4);

    private Cast() {}

    static byte[] hero() {
        Figure hero = new Figure();
        body(hero.in(SUIT), 1);
        hero.in(ENAMEL)
                .part(CHEST, plate(0.41f, 0.31f, 0.3f, 0.76f), 0, 0.09f, 0.005f)
                .part(CHEST, plate(0.25f, 0.33f, 0.14f, 0.75f), 0, 0.08f, -0.18f, -0.08f, 0)
                .part(HIPS, plate(0.14f, 0.16f, 0.25f, 0.6f), 0, -0.05f, 0)
                .part(HEAD, egg(0.235f, 0.27f, 0.27f, 0.85f), 0, 0.125f, 0)
                .part(HEAD, plate(0.14f, 0.09f, 0.15f, 0.7f), 0, 0.035f, 0.065f, 0.25f, 0);
        hero.in(PAINT)
                .part(HEAD, egg(0.055f, 0.2f, 0.31f, 1), 0, 0.18f, -0.015f)
                .part(CHEST, turned(0.15f, 0, 0.125f, 0.05f, 0.09f, 0.07f), 0, 0.23f, -0.005f, 0.15f, 0)
                .part(CHEST, plate(0.12f, 0.2f, 0.05f, 0.5f), 0, 0.1f, 0.14f);
        hero.in(STEEL)
                .part(HIPS, plate(0.34f, 0.07f, 0.26f, 1), 0, 0.05f, 0)
                .part(CHEST, plate(0.12f, 0.26f, 0.05f, 0.85f), 0, 0.08f, -0.245f, -0.08f, 0)
                .part(CHEST, bar(0.01f, 0.3f, 0.01f), 0.1f, 0.36f, -0.21f, -0.1f, 0);
        hero.in(CHARGE).part(HEAD, egg(0.19f, 0.065f, 0.14f, 1), 0, 0.135f, 0.072f);
        for (int cell = 0; cell < 3; cell++) {
            hero.part(CHEST, bar(0.07f, 0.03f, 0.02f), 0, 0.02f + 0.06f * cell, -0.267f - 0.005f * cell);
        }
        for (int side : SIDES) {
            Bone arm = Bone.arm(side), thigh = Bone.thigh(side), shin = thigh.next();
            hero.in(PAINT)
                    .part(arm, egg(0.19f, 0.17f, 0.2f, 1.1f), 0.02f * side, 0.005f, 0, 0, 0.35f * side)
                    .part(shin, egg(0.12f, 0.14f, 0.1f, 0.8f), 0, 0.01f, 0.055f)
                    .part(HIPS, plate(0.06f, 0.19f, 0.17f, 0.75f), 0.185f * side, -0.05f, 0, 0, 0.2f * side);
            hero.in(ENAMEL)
                    .part(arm, plate(0.115f, 0.14f, 0.12f, 0.9f), 0, -0.16f, 0)
                    .part(arm.next(), plate(0.12f, 0.21f, 0.12f, 0.75f), 0, -0.14f, 0)
                    .part(thigh, plate(0.18f, 0.27f, 0.19f, 0.8f), 0.004f * side, -0.2f, 0.008f)
                    .part(shin, plate(0.145f, 0.31f, 0.17f, 0.72f), 0, -0.21f, -0.005f)
                    .part(shin.next(), plate(0.115f, 0.11f, 0.25f, 1.12f), 0, -0.02f, 0.045f);
            hero.in(STEEL)
                    .part(shin.next(), bar(0.115f, 0.025f, 0.26f), 0, -0.078f, 0.045f)
                    .part(
                            HEAD,
                            turned(0.05f, 0, 0.05f, 0.025f, 0, 0.03f),
                            0.1f * side,
                            0.11f,
                            -0.01f,
                            0,
                            -HALF_PI * side)
                    .part(
                            CHEST,
                            turned(0.045f, 0, 0.03f, 0.06f, 0.04f, 0.08f, 0.04f, 0.24f, 0, 0.27f),
                            0.14f * side,
                            -0.1f,
                            -0.19f);
            hero.in(CHARGE).part(shin, bar(0.02f, 0.12f, 0.02f), 0, -0.17f, -0.075f, -0.06f, 0);
        }
        gun(hero, ENAMEL, STEEL, CHARGE);
        return hero.glb(Moves.gunner(true));
    }

    static byte[] sentinel() {
        Figure guard = new Figure();
        body(guard.in(IRON), 0.62f);
        guard.in(BRONZE)
                .part(CHEST, egg(0.46f, 0.4f, 0.32f, 0.55f), 0, 0.09f, 0)
                .part(HIPS, egg(0.3f, 0.17f, 0.22f, 0.7f), 0, 0, 0)
                .part(HEAD, turned(0, -0.01f, 0.12f, 0, 0.105f, 0.08f, 0.115f, 0.17f, 0.07f, 0.25f, 0, 0.28f), 0, 0, 0);
        guard.in(LACQUER)
                .part(HEAD, egg(0.045f, 0.27f, 0.42f, 0.6f), 0, 0.28f, -0.05f, -0.25f, 0)
                .part(HIPS, plate(0.15f, 0.34f, 0.035f, 0.7f), 0, -0.16f, 0.125f, -0.15f, 0)
                .part(HIPS, plate(0.22f, 0.36f, 0.035f, 0.8f), 0, -0.16f, -0.13f, 0.2f, 0);
        guard.in(FURNACE)
                .part(HEAD, bar(0.15f, 0.03f, 0.06f), 0, 0.14f, 0.09f)
                .part(HEAD, bar(0.03f, 0.11f, 0.05f), 0, 0.08f, 0.098f)
                .part(CHEST, egg(0.1f, 0.1f, 0.34f, 1), 0, 0.13f, 0);
        for (int side : SIDES) {
            Bone arm = Bone.arm(side), thigh = Bone.thigh(side), shin = thigh.next();
            guard.in(LACQUER)
                    .part(
                            arm,
                            turned(0, -0.03f, 0.13f, -0.03f, 0.13f, -0.03f, 0.1f, 0.05f, 0, 0.1f),
                            0.02f * side,
                            0.01f,
                            0,
                            0,
                            -0.5f * side);
            guard.in(BRONZE)
                    .part(arm.next(), egg(0.11f, 0.28f, 0.11f, 0.65f), 0, -0.12f, 0)
                    .part(thigh, egg(0.16f, 0.36f, 0.17f, 0.6f), 0, -0.19f, 0)
                    .part(shin, egg(0.13f, 0.45f, 0.15f, 0.5f), 0, -0.16f, 0.015f)
                    .part(shin.next(), plate(0.1f, 0.1f, 0.25f, 1.2f), 0, -0.04f, 0.045f);
        }
        gun(guard, BRONZE, IRON, FURNACE);
        return guard.glb(Moves.gunner(false));
    }

    static byte[] brute() {
        Figure brute = new Figure();
        body(brute.in(IRON), 1.15f);
        brute.part(CHEST, plate(0.56f, 0.44f, 0.44f, 0.62f), 0, 0.1f, -0.01f)
                .part(HEAD, plate(0.2f, 0.2f, 0.24f, 1.1f), 0, 0.07f, 0.07f);
        brute.in(BRONZE).part(HIPS, plate(0.4f, 0.12f, 0.31f, 1), 0, 0.03f, 0);
        brute.in(FURNACE).part(HEAD, bar(0.15f, 0.025f, 0.03f), 0, 0.1f, 0.18f);
        for (int slot = -2; slot <= 2; slot++) {
            brute.part(CHEST, bar(0.025f, 0.17f - 0.025f * Math.abs(slot), 0.375f), 0.055f * slot, 0.13f, -0.005f);
        }
        for (int side : SIDES) {
            Bone arm = Bone.arm(side), thigh = Bone.thigh(side), shin = thigh.next();
            MeshData horn = turned(0.045f, 0, 0.032f, 0.1f, 0, 0.24f);
            brute.in(LACQUER)
                    .part(arm, egg(0.3f, 0.27f, 0.32f, 1.1f), 0.07f * side, 0.04f, 0, 0, 0.4f * side)
                    .part(arm.next(), plate(0.17f, 0.27f, 0.18f, 1.25f), 0, -0.15f, 0)
                    .part(shin, plate(0.19f, 0.36f, 0.21f, 0.9f), 0, -0.16f, 0.01f);
            brute.in(BRONZE)
                    .part(arm.next().next(), plate(0.21f, 0.2f, 0.22f, 1), 0, -0.08f, 0)
                    .part(arm, horn, 0.11f * side, 0.1f, 0, 0, -0.6f * side)
                    .part(HEAD, horn, 0.07f * side, 0.12f, 0.08f, 0.35f, -0.75f * side)
                    .part(CHEST, turned(0.055f, 0, 0.05f, 0.3f, 0.07f, 0.36f), 0.13f * side, 0.1f, -0.2f, -0.25f, 0)
                    .part(shin.next(), plate(0.17f, 0.13f, 0.3f, 1.1f), 0, -0.025f, 0.045f);
            brute.in(FURNACE).part(CHEST, egg(0.1f, 0.04f, 0.1f, 1), 0.13f * side, 0.44f, -0.287f, -0.25f, 0);
        }
        return brute.glb(Moves.brawler());
    }

    /** The trunk and limbs, which bend with their bones. */
    private static void body(Figure figure, float girth) {
        MeshData trunk = turned(
                0, -0.11f, 0.14f, -0.07f, 0.165f, 0.01f, 0.15f, 0.08f, 0.135f, 0.13f, 0.14f, 0.18f, 0.155f, 0.24f,
                0.17f, 0.3f, 0.18f, 0.37f, 0.17f, 0.48f, 0.065f, 0.54f, 0.055f, 0.59f, 0.06f, 0.67f);
        figure.flesh(sized(trunk, girth, 0.75f * girth), HIPS, SPINE, CHEST, HEAD);
        MeshData arm = turned(
                0.03f, -0.59f, 0.04f, -0.5f, 0.048f, -0.37f, 0.045f, -0.33f, 0.044f, -0.3f, 0.046f, -0.27f, 0.05f,
                -0.23f, 0.06f, -0.08f, 0.06f, 0, 0, 0.05f);
        MeshData leg = turned(
                0.045f, -0.87f, 0.045f, -0.76f, 0.062f, -0.55f, 0.06f, -0.49f, 0.058f, -0.45f, 0.06f, -0.42f, 0.062f,
                -0.39f, 0.062f, -0.35f, 0.072f, -0.12f, 0.082f, 0, 0, 0.07f);
        for (int side : SIDES) {
            Bone shoulder = Bone.arm(side), thigh = Bone.thigh(side);
            figure.flesh(
                            sized(arm, girth, girth),
                            shoulder,
                            shoulder.next(),
                            shoulder.next().next())
                    .flesh(
                            sized(leg, girth, girth),
                            thigh,
                            thigh.next(),
                            thigh.next().next())
                    .part(shoulder.next().next(), egg(0.08f, 0.11f, 0.1f, 1), 0, -0.03f, 0.01f);
        }
    }

    private static MeshData sized(MeshData shape, float across, float deep) {
        return new MeshBuilder()
                .place(new Transform().scaled(across, 1, deep))
                .add(shape)
                .build();
    }

    private static void gun(Figure figure, Finish shell, Finish metal, Finish glow) {
        figure.in(shell)
                .part(RIGHT_HAND, plate(0.075f, 0.44f, 0.11f, 1.15f), 0, 0.045f, 0.2f, HALF_PI, 0)
                .part(RIGHT_HAND, plate(0.05f, 0.2f, 0.08f, 1.5f), 0, 0.035f, -0.12f, HALF_PI, 0);
        figure.in(metal)
                .part(
                        RIGHT_HAND,
                        turned(0.022f, 0, 0.022f, 0.24f, 0.035f, 0.25f, 0.032f, 0.32f, 0, 0.31f),
                        0,
                        0.04f,
                        0.4f,
                        HALF_PI,
                        0)
                .part(RIGHT_HAND, turned(0.035f, 0, 0.035f, 0.24f, 0, 0.24f), 0, -0.025f, 0.26f, HALF_PI, 0)
                .part(RIGHT_HAND, bar(0.03f, 0.04f, 0.16f), 0, 0.115f, 0.12f)
                .part(RIGHT_HAND, bar(0.04f, 0.14f, 0.06f), 0, -0.05f, 0.14f, -0.2f, 0);
        figure.in(glow).part(RIGHT_HAND, bar(0.086f, 0.014f, 0.22f), 0, 0.055f, 0.24f);
    }
}

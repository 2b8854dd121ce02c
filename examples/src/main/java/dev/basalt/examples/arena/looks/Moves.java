package dev.basalt.examples.arena.looks;

import dev.basalt.animation.AnimationGraph;
import dev.basalt.animation.AnimationLayer;
import dev.basalt.animation.Blend;
import dev.basalt.animation.Clip;
import dev.basalt.animation.Motion;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;

/** The figures' animation graphs. */
final class Moves {
    /** The speeds at which the clips' feet keep still on the ground, in m/s. */
    private static final float WALK = 1.8f;

    private static final float RUN = 5.5f;

    final Asset<AnimationGraph> hero;
    final Asset<AnimationGraph> sentinel;
    final Asset<AnimationGraph> brute;

    Moves(AssetManager assets) {
        Blend everyWay = Blend.across("right", "forward").at(0, 0, Clip.of("Idle"));
        for (float speed : new float[] {WALK, RUN}) {
            everyWay = everyWay.at(0, speed, gait(speed, ""))
                    .at(0, -speed, gait(speed, "Back"))
                    .at(-speed, 0, gait(speed, "Left"))
                    .at(speed, 0, gait(speed, "Right"));
        }
        AnimationLayer legs = AnimationLayer.of("move", everyWay)
                .state("jump", Clip.of("Jump"))
                .state("down", Clip.of("Kneel"))
                .transition("move", "down", 0.4f, it -> it.get("down") > 0)
                .transition("down", "move", 0.5f, it -> it.get("down") == 0)
                .transition("move", "jump", 0.15f, it -> it.get("air") > 0.5f)
                .transition("jump", "move", 0.12f, it -> it.get("air") < 0.5f);
        Blend aim = Blend.along("pitch")
                .at(-1.2f, Clip.of("AimDown"))
                .at(0, Clip.of("Aim"))
                .at(1.2f, Clip.of("AimUp"));
        hero = assets.add("arena/hero.graph", gunner(legs, aim));

        Blend ahead = Blend.along("forward")
                .at(0, Clip.of("Idle"))
                .at(WALK, gait(WALK, ""))
                .at(RUN, gait(RUN, ""));
        sentinel = assets.add("arena/sentinel.graph", gunner(AnimationLayer.of("move", ahead), Clip.of("Aim")));
        AnimationLayer brawling = AnimationLayer.of("move", ahead)
                .state("smash", Clip.of("Smash").once())
                .transition("move", "smash", 0.12f, it -> it.triggered("attack"))
                .after("smash", "move", 0.15f);
        brute = assets.add("arena/brute.graph", AnimationGraph.of(brawling, jolt("Flinch", "wound")));
    }

    private static AnimationGraph gunner(AnimationLayer legs, Motion aim) {
        return AnimationGraph.of(
                legs,
                AnimationLayer.of("aim", aim).mask("Chest").weight("aiming"),
                jolt("Fire", "attack"),
                jolt("Flinch", "wound"));
    }

    /** Adds a clip to the pose once, on a trigger. */
    private static AnimationLayer jolt(String clip, String trigger) {
        return AnimationLayer.of("no " + clip, Motion.NONE)
                .state(clip, Clip.of(clip).once())
                .transition("no " + clip, clip, 0, it -> it.triggered(trigger))
                .after(clip, "no " + clip, 0.07f)
                .added();
    }

    private static Clip gait(float speed, String way) {
        boolean walk = speed == WALK;
        return Clip.of((walk ? "Walk" : "Run") + way).event(0.02f, "step").event(walk ? 0.45f : 0.32f, "step");
    }
}

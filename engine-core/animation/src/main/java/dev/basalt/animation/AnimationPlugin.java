package dev.basalt.animation;

import dev.basalt.animation.internal.Bending;
import dev.basalt.animation.internal.Footing;
import dev.basalt.animation.internal.Limpness;
import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.model.Model;

/** Adds animators, inverse kinematics and ragdolls. Every app that has this module on its class path starts it. */
class AnimationPlugin implements Plugin {
    /** {@code ServiceLoader} needs a public class. Nested here, it is not part of the API. */
    public static final class Provider extends AnimationPlugin {}

    @Override
    public void start(App app) {
        World world = app.world();
        world.setResource(new Bones(world));
        Animate animate = new Animate(world);
        world.beforeInsert(Animator.class, (entity, animator) -> animate.check(animator));
        world.onAdd(Model.class, animate::unbind);
        Bending bending = new Bending(world);
        app.add(Stage.ANIMATION, new Bending.Undo());
        app.add(Stage.ANIMATION, new Footing.Undo());
        app.add(Stage.ANIMATION, "Animate", unused -> animate.run()).runIf(unused -> animate.isNeeded());
        Limpness limpness = new Limpness(world);
        app.add(Stage.ANIMATION, "Ragdolls", unused -> limpness.run()).runIf(unused -> limpness.isNeeded());
        Footing footing = new Footing(world);
        app.add(Stage.ANIMATION, "FootIk", unused -> footing.run()).runIf(unused -> footing.isNeeded());
        app.add(Stage.LATE_UPDATE, "InverseKinematics", unused -> bending.run()).runIf(unused -> bending.isNeeded());
    }
}

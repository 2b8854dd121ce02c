package dev.basalt.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.model.Model;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.stream.LongStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RagdollTest extends Puppets {
    private static final Ragdoll RECIPE =
            Ragdoll.from("hips").mass(40).radius("head", 0.3f).hinge("chest", 0, 0, 1, -0.1f, 0.6f);

    private long bentPuppet() {
        Quaternionf bent = new Quaternionf().rotateZ(0.5f);
        long puppet = world.spawn(
                Transform.at(3, 0, 0).scaled(0.5f),
                Model.of(model(clip("bow", turn(2, 1, bent, bent)))),
                Animator.playing("bow"));
        ticks(1);
        return puppet;
    }

    @Test
    void startsFromThePoseAndKeepsItInFreeFall() {
        long puppet = bentPuppet();
        long head = Model.node(world, puppet, "head");
        Vector3f start = new Vector3f(place(head));
        long[] bodies = RECIPE.spawn(world, puppet, new Vector3f(2, 0, 0));
        ticks(6);
        assertThat(bodies).hasSize(4);
        assertThat(LongStream.of(bodies)
                        .mapToDouble(body -> world.get(body, Body.class).mass())
                        .sum())
                .isCloseTo(40, within(1e-3));
        assertThat(place(head).distance(start.add(0.2f, -9.81f * 0.01f / 2, 0))).isLessThan(0.005f);
    }

    @Test
    void fallsToTheGroundWithinItsLimitsAndGoesWithItsModel() {
        world.spawn(Collider.plane());
        long puppet = bentPuppet();
        RECIPE.spawn(world, puppet, new Vector3f(0, 0, 1));
        for (int tick = 0; tick < 300; tick++) {
            app.tick();
            Quaternionfc chest = node(puppet, "chest").rotation();
            assertThat(2 * Math.atan(chest.z() / chest.w())).isBetween(-0.2, 0.7);
        }
        for (String bone : NODES) {
            assertThat(place(Model.node(world, puppet, bone)).y()).isBetween(0f, 0.4f);
        }
        world.despawn(puppet);
        ticks(1);
        assertThat(world.entityCount()).isOne();
    }
}

package dev.basalt.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Each;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.input.Bindings;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The player stands at the origin, 0.91 m up, and looks along -Z. */
class InteractionTest extends Playing {
    private final List<Interacted> uses = new ArrayList<>();
    private final Prompts prompts = world.resource(Prompts.class);
    private long player;

    static final class Witness {
        final List<Interacted> log;

        Witness(List<Interacted> log) {
            this.log = log;
        }

        @Each
        void note(Interacted event) {
            log.add(event);
        }
    }

    @BeforeEach
    void spawnPlayer() {
        app.add(Stage.UPDATE, new Witness(uses));
        player = spawn(PlayerController.firstPerson(0));
        world.insert(player, Interactor.of(0));
    }

    private long thing(float x, float z, Interactable interactable) {
        return world.spawn(Transform.at(x, 0.91f, z), Collider.box(0.2f, 0.2f, 0.2f), interactable);
    }

    private void hold(int ticks) {
        play(ticks, pad -> pad.hold(PlayerActions.INTERACT));
    }

    @Test
    void aThingIsOfferedWithinItsOwnRangeAndTheFieldOfView() {
        long lever = thing(0, -2.05f, Interactable.of("Pull"));
        hold(1);
        assertThat(prompts.line(0)).isEmpty();
        assertThat(uses).isEmpty();
        world.get(lever, Interactable.class).range(2.1f);
        idle(1);
        assertThat(prompts.line(0)).isEqualTo("[E] Pull");
        assertThat(prompts.line(1)).isEmpty();
        for (float degrees : new float[] {59, 61, -59, -61, 180}) {
            world.insert(
                    lever,
                    Transform.at(
                            1.5f * Maths.sin(Maths.radians(degrees)), 0.2f, -1.5f * Maths.cos(Maths.radians(degrees))));
            idle(1);
            assertThat(prompts.target(0) == lever).as("at %s°", degrees).isEqualTo(Math.abs(degrees) < 60);
        }
        play(1, pad -> pad.axis(PlayerActions.LOOK_X, 3));
        assertThat(prompts.target(0)).as("it follows the player's look").isEqualTo(lever);
    }

    @Test
    void aPressUsesItOnceAndThePromptFollowsTheGameAndTheBinding() {
        long door = thing(0, -1, Interactable.of("Open").height(0.5f));
        hold(30);
        assertThat(uses).containsExactly(new Interacted(player, door));
        world.get(door, Interactable.class).prompt("Close");
        world.resource(Bindings.class).rebind(0, PlayerActions.INTERACT, Key.F);
        assertThat(prompts.line(0)).isEqualTo("[F] Close");
        Vector3f at = new Vector3f();
        assertThat(prompts.position(0, at)).isTrue();
        assertThat(at.distance(0, 1.41f, -1)).isLessThan(1e-5f);
        world.get(door, Interactable.class).available(false);
        idle(1);
        hold(1);
        assertThat(uses).hasSize(1);
        assertThat(prompts.text(0)).isEmpty();
    }

    @Test
    void aHoldTakesItsTimeStartsAgainIfLetGoAndRollsBack() {
        thing(0, -1, Interactable.of("Search").hold(0.5f));
        hold(20);
        idle(1);
        assertThat(prompts.progress(0)).isZero();
        hold(15);
        assertThat(prompts.progress(0)).isCloseTo(0.5f, within(1e-4f));
        Snapshot halfway = world.snapshot();
        hold(14);
        assertThat(uses).isEmpty();
        hold(1);
        assertThat(uses).hasSize(1);
        hold(60);
        assertThat(uses).hasSize(1);
        world.restore(halfway);
        hold(15);
        assertThat(uses).hasSize(2);
    }

    @Test
    void aHoldDoesNotPassToAnotherThing() {
        long first = thing(0, -1, Interactable.of("a").hold(0.5f));
        thing(0.5f, -1.5f, Interactable.of("b").hold(0.5f));
        hold(25);
        world.despawn(first);
        assertThat(prompts.text(0)).isEmpty();
        hold(60);
        assertThat(prompts.text(0)).isEqualTo("b");
        assertThat(uses).isEmpty();
    }

    @Test
    void theThingThatIsLookedAtWinsAndAWallHidesIt() {
        thing(0.9f, -1, Interactable.of("near"));
        world.spawn(Transform.at(0, 1.5f, -1.6f), Interactable.of("ahead"));
        long wall = world.spawn(Transform.at(0, 1, -1.7f), Collider.box(1, 2, 0.2f));
        idle(1);
        assertThat(prompts.text(0)).as("on the wall").isEqualTo("ahead");
        world.insert(wall, Transform.at(0, 1, -1.4f));
        idle(2);
        assertThat(prompts.text(0)).isEqualTo("near");
    }

    @Test
    void ofTwoWhoTakeOneThingAtOnceOnlyOneGetsIt() {
        world.spawn(Transform.at(0, 1, -2), Interactor.of(0).fieldOfView(Maths.TAU));
        thing(0, -1, Interactable.of("Take"));
        hold(1);
        assertThat(uses).hasSize(1);
    }

    @Test
    void badInputIsRefusedByName() {
        assertThatThrownBy(() -> Interactable.of("a").range(-1)).hasMessageContaining("range cannot be -1");
        assertThatThrownBy(() -> Interactable.of("a").hold(Float.NaN)).hasMessageContaining("hold cannot be NaN");
        assertThatThrownBy(() -> world.spawn(Interactor.of(0).fieldOfView(90))).hasMessageContaining("fieldOfView");
    }
}

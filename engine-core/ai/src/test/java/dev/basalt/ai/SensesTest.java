package dev.basalt.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Stage;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The observer stands at the origin and looks along -Z. */
class SensesTest extends Fixture {
    private final List<Noticed> noticed = new ArrayList<>();
    private final long observer = world.spawn(
            new Transform(),
            Collider.capsule(0.4f, 1.8f),
            new Senses().sight(10, Maths.HALF_PI).memory(2));
    private final Vector3f known = new Vector3f();

    static final class Witness {
        final List<Noticed> log;

        Witness(List<Noticed> log) {
            this.log = log;
        }

        @Each
        void note(Noticed event) {
            log.add(event);
        }
    }

    @BeforeEach
    void listen() {
        app.add(Stage.TRANSFORMS, new Witness(noticed));
    }

    private Awareness awareness() {
        return world.get(observer, Awareness.class);
    }

    private long subject(float x, float z) {
        return world.spawn(Transform.at(x, 0, z), Collider.sphere(0.4f), new Noticeable());
    }

    @Test
    void theConeHasItsRangeAndAngleInEveryDirection() {
        Random random = new Random(3);
        long subject = subject(0, 0);
        int seen = 0;
        for (int i = 0; i < 300; i++) {
            float yaw = random.nextFloat(-3, 3), angle = random.nextFloat(0.5f, Maths.TAU);
            Vector3f to = new Vector3f(random.nextFloat(-11, 11), random.nextFloat(-4, 4), random.nextFloat(-11, 11));
            world.insert(
                    observer,
                    Transform.at(-40, 1, 30).rotated(0, 1, 0, yaw),
                    new Senses().sight(10, angle).eyeHeight(1.5f));
            world.insert(subject, Transform.at(to.x - 40, to.y + 2, to.z + 30), new Noticeable().height(0.5f));
            tick(1);
            boolean inCone = to.length() <= 10 && to.angle(new Vector3f(0, 0, -1).rotateY(yaw)) <= angle / 2;
            assertThat(awareness().sees(subject)).isEqualTo(inCone);
            if (inCone) seen++;
        }
        assertThat(seen).isBetween(60, 200);
    }

    @Test
    void solidsBlockSightButTriggersOtherLayersAndOwnPartsDoNot() {
        long subject = subject(0, -8);
        world.spawn(Transform.at(0, 0, -2), Collider.box(4, 4, 0.2f).trigger(true));
        world.spawn(Transform.at(0, 0, 1), Collider.box(1, 1, 0.2f), new Parent(subject));
        world.spawn(Transform.at(0, 0, -1), Collider.box(1, 1, 0.2f), new Parent(observer));
        world.insert(observer, Body.kinematic());
        tick(2);
        assertThat(awareness().sees(subject)).isTrue();
        world.spawn(Transform.at(0, 0, -4), Collider.box(4, 4, 0.2f).layers(2));
        tick(1);
        assertThat(awareness().sees(subject)).isFalse();
        world.insert(observer, new Senses().blockedBy(1));
        tick(1);
        assertThat(awareness().sees(subject)).isTrue();
        assertThat(noticed).containsExactly(new Noticed(observer, subject, true), new Noticed(observer, subject, true));
    }

    @Test
    void groupsAndVisibilityHide() {
        world.insert(observer, new Senses().groups(2), new Noticeable().groups(2));
        world.spawn(Transform.at(0, 0, -5), new Noticeable());
        world.spawn(Transform.at(0, 0, -11), new Noticeable(2, 0, 0.5f));
        long near = world.spawn(Transform.at(0, 0, -9), new Noticeable(6, 0, 0.5f));
        world.emit(new NoiseMade(Entities.NONE, at(1, 1), 50));
        tick(1);
        assertThat(awareness().count()).isOne();
        assertThat(awareness().focus()).isEqualTo(near);
    }

    @Test
    void aTraceStaysWhereItsSubjectWasLastSeenAndFadesEvenly() {
        long subject = subject(1, -5);
        tick(30);
        assertThat(awareness().strength(subject)).isOne();
        put(subject, 0, 5);
        tick(30);
        assertThat(awareness().strength(subject)).isCloseTo(0.75f, within(1e-4f));
        world.moveOrigin(0, 0, 1024);
        assertThat(awareness().lastKnown(subject, known)).isTrue();
        assertThat(known).isEqualTo(at(1, -1029));
        assertThat(tickUntil(2, () -> !awareness().isAlert())).isCloseTo(1.5f, within(0.02f));
        assertThat(awareness().lastKnown(subject, known)).isFalse();
    }

    @Test
    void aNoiseCarriesItsRangeAndHalfAsFarThroughAWall() {
        long shooter = subject(0, 20);
        wall(3, 0, 0.2f, 4);
        world.emit(new NoiseMade(shooter, at(0, 10.1f), 10));
        world.emit(new NoiseMade(shooter, at(5.1f, 0), 10));
        world.emit(new NoiseMade(observer, at(0, 0), 10));
        tick(1);
        assertThat(awareness().isAlert()).isFalse();
        world.emit(new NoiseMade(shooter, at(0, 8), 10));
        world.emit(new NoiseMade(Entities.NONE, at(4.5f, 0), 10));
        tick(1);
        assertThat(awareness().strength(shooter)).isCloseTo(0.6f, within(1e-4f));
        assertThat(awareness().strength(Entities.NONE)).isCloseTo(0.55f, within(1e-4f));
        world.emit(new NoiseMade(shooter, at(0, 9), 10));
        tick(1);
        assertThat(awareness().lastKnown(shooter, known)).isTrue();
        assertThat(known).isEqualTo(at(0, 9));
        assertThat(awareness().seesAnything()).isFalse();
        assertThat(noticed)
                .containsExactly(new Noticed(observer, shooter, false), new Noticed(observer, Entities.NONE, false));
    }

    @Test
    void theFocusStaysOnWhatIsInSightAndThenGoesToTheStrongest() {
        long first = subject(-3, -8);
        tick(1);
        long second = subject(1, -2);
        world.emit(new NoiseMade(Entities.NONE, at(0, 1), 50));
        tick(5);
        assertThat(awareness().focus()).isEqualTo(first);
        world.despawn(first);
        tick(1);
        assertThat(List.of(
                        awareness().subject(0),
                        awareness().subject(1),
                        awareness().subject(2)))
                .containsExactly(second, first, Entities.NONE);
    }

    @Test
    void inAThrongTheNearestAreKnown() {
        long[] throng = new long[60];
        for (int i = throng.length - 1; i >= 0; i--) {
            throng[i] = world.spawn(Transform.at(0, 0, -1 - i / 10f), new Noticeable());
        }
        tick(3);
        assertThat(IntStream.range(0, awareness().count())
                        .mapToLong(awareness()::subject)
                        .toArray())
                .containsExactly(Arrays.copyOf(throng, 16));
    }

    @Test
    void badInputIsRefusedByName() {
        assertThatThrownBy(() -> new NoiseMade(observer, at(0, 0), -1)).hasMessageContaining("-1.0 m");
        assertThatThrownBy(() -> world.spawn(new Senses().sight(5, 120))).hasMessageContaining("fieldOfView");
        assertThatThrownBy(() -> awareness().learn(observer, at(Float.NaN, 0))).hasMessageContaining("NaN");
    }
}

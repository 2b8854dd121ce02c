package dev.basalt.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Sound;
import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundTest {
    private static final Vector3fc EARS = new Vector3f(0, 1.7f, 0);
    private static final Vector3fc SOUND = new Vector3f(0, 1, -10);

    @AutoClose
    private final App app =
            App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));

    private final World world = app.world();

    private float blocked(long source, int layers) {
        return world.resource(Occlusion.class).between(EARS, Entities.NONE, SOUND, source, layers);
    }

    @ParameterizedTest
    @CsvSource({"0,20,20,1", "0,0.5,20,0.6", "0,0.5,1,0.2", "9.5,20,20,0.8", "11,20,20,0"})
    void theMoreOfTheWayAColliderCoversTheMoreItMuffles(float x, float width, float height, float expected) {
        world.spawn(Transform.at(x, 1.3f, -4), Collider.box(width, height, 0.3f));
        assertThat(blocked(Entities.NONE, -1)).isCloseTo(expected, within(1e-6f));
    }

    @Test
    void triggersOtherLayersAndWhatHoldsEitherEndDoNotMuffle() {
        world.spawn(Transform.at(0, 0, -4), Collider.box(20, 20, 1).trigger(true));
        world.spawn(Transform.at(0, 0, -6), Collider.box(20, 20, 1).layers(2));
        world.spawn(Transform.at(EARS), Collider.capsule(0.4f, 1.8f));
        world.spawn(Transform.at(SOUND), Collider.box(2, 2, 4));
        long own = world.spawn(Transform.at(0, 0, -7), Collider.box(20, 20, 0.2f));

        assertThat(blocked(own, 1)).isZero();
        assertThat(blocked(own, -1)).isEqualTo(1);
        assertThat(blocked(Entities.NONE, 1)).isEqualTo(1);
    }

    @Test
    void theGroundDoesNotHideASoundThatLiesOnIt() {
        world.spawn(Transform.at(0, 1, 0), Collider.plane());
        assertThat(blocked(Entities.NONE, -1)).isZero();
    }

    @Test
    void anImpactIsAsLoudAsItIsHardAndRestIsSilent() {
        List<Object[]> plays = new ArrayList<>();
        world.setResource(Proxy.newProxyInstance(
                Audio.class.getClassLoader(), new Class<?>[] {Audio.class}, (audio, method, arguments) -> {
                    plays.add(arguments);
                    return 1L;
                }));
        ImpactSound knock = ImpactSound.of(Asset.sound("knock.wav")).speeds(1, 11);
        world.spawn(Collider.plane());
        world.spawn(Transform.at(3, 2.5f, 0), Body.dynamic(), Collider.sphere(0.5f), knock);
        world.spawn(Transform.at(-3, 0.51f, 0), Body.dynamic(), Collider.sphere(0.5f), knock);
        for (int tick = 0; tick < 90; tick++) app.tick();

        assertThat(plays).hasSize(1);
        Sound sound = (Sound) plays.get(0)[0];
        assertThat(sound.volume()).isCloseTo((Maths.sqrt(2 * 9.81f * 2) - 1) / 10, within(0.03f));
        assertThat(sound.pitch()).isBetween(0.92f, 1.08f);
        assertThat(((Vector3fc) plays.get(0)[1]).distance(3, 0, 0)).isLessThan(0.1f);
    }
}

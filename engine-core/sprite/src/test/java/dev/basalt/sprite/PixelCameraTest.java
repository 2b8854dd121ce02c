package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Canvas;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PixelCameraTest {
    private final Stagehand game = new Stagehand();

    @BeforeEach
    void useACanvas() {
        game.world.resource(Canvas.class).size(320, 180);
    }

    @AfterEach
    void close() {
        game.close();
    }

    private Vector2f pixel(float x, float y, float z) {
        Vector3f place = new Vector3f();
        game.world.resource(ActiveCamera.class).worldToScreen(new Vector3f(x, y, z), place);
        return new Vector2f(Math.round(place.x * 100) / 100f, Math.round(place.y * 100) / 100f);
    }

    @Test
    void fromTheTopFloorsAndFrontsAreUnsquashed() {
        game.world.spawn(PixelCamera.topDown().zoom(2));
        game.step();
        assertThat(List.of(pixel(1, 0, 0), pixel(0, 1, 0), pixel(0, 0, 1)))
                .containsExactly(new Vector2f(192, 90), new Vector2f(160, 58), new Vector2f(160, 122));
    }

    @Test
    void anIsometricCellIsTwiceAsWideAsTall() {
        game.world.spawn(PixelCamera.isometric());
        game.step();
        float side = Maths.sqrt(2);
        assertThat(List.of(pixel(side, 0, 0), pixel(0, 0, side)))
                .containsExactly(new Vector2f(176, 98), new Vector2f(144, 98));
    }

    @Test
    void itStartsOnItsTargetWaitsInTheDeadZoneAndHalvesTheRestInItsLag() {
        long hero = game.world.spawn(Transform.at(100, 0, 0));
        game.world.spawn(PixelCamera.side().following(hero).deadZone(4, 4).lag(0.25f));
        game.step();
        game.move(hero, 101.9f, 0);
        game.step();
        assertThat(pixel(100, 0, 0).x).isEqualTo(160);
        game.move(hero, 110, 0);
        for (int i = 0; i < 15; i++) game.step();
        assertThat(pixel(104, 0, 0).x).isEqualTo(160);
    }

    @Test
    void boundsHoldTheEdgesAndCentreASmallArea() {
        long hero = game.world.spawn(Transform.at(-50, 50, 0));
        game.world.spawn(PixelCamera.side().following(hero).bounds(0, 0, 100, 5));
        game.step();
        assertThat(pixel(0, 2.5f, 0)).isEqualTo(new Vector2f(0, 90));
    }

    @Test
    void aSteadyWalkerDoesNotTremble() {
        long hero = game.world.spawn(new Transform());
        game.world.spawn(PixelCamera.side().following(hero));
        Set<Float> places = new HashSet<>();
        for (int tick = 0; tick < 200; tick++) {
            game.move(hero, tick * 0.083f, 0);
            game.step();
            if (tick > 100) places.add(pixel(Math.round(tick * 0.083f * 16) / 16f, 0, 0).x);
        }
        assertThat(places).hasSize(1);
    }

    @Test
    void aShakeKeepsToWholePixelsAndDiesDown() {
        game.world.spawn(PixelCamera.side());
        game.world.emit(new CameraShake(6, 0.5f));
        Set<Float> places = new HashSet<>();
        for (int i = 0; i < 35; i++) {
            game.step();
            places.add(pixel(0, 0, 0).x - 160);
        }
        assertThat(places).hasSizeGreaterThan(3).allMatch(offset -> offset % 1 == 0 && Math.abs(offset) <= 6);
        assertThat(pixel(0, 0, 0)).isEqualTo(new Vector2f(160, 90));
    }
}

package dev.basalt.editor.internal;

import static dev.basalt.editor.internal.TransformingTest.assertNear;
import static dev.basalt.input.Key.DELETE;
import static dev.basalt.input.Key.DIGIT_2;
import static dev.basalt.input.Key.ENTER;
import static dev.basalt.input.Key.ESCAPE;
import static dev.basalt.input.Key.F;
import static dev.basalt.input.Key.F5;
import static dev.basalt.input.Key.F6;
import static dev.basalt.input.Key.KEYPAD_1;
import static dev.basalt.input.Key.KEYPAD_3;
import static dev.basalt.input.Key.KEYPAD_7;
import static dev.basalt.input.Key.LEFT_CONTROL;
import static dev.basalt.input.Key.LEFT_SHIFT;
import static dev.basalt.input.Key.Q;
import static dev.basalt.input.Key.S;
import static dev.basalt.input.Key.W;
import static dev.basalt.input.Key.Z;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Pace;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.Entities;
import dev.basalt.editor.Timeline;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.ViewMode;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.window.Window;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** The scene view's camera, and the handing over of the picture and the input to the game. */
class ViewTest {
    private final Rig rig = new Rig(new TwoCubes());
    private final Devices devices = rig.world.resource(Devices.class);

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void theViewBeginsAtTheGamesCameraAndFillsThePanel() {
        assertNear(rig.view().position(), 0, 0, 10);
        assertThat(rig.view().entity()).isEqualTo(Entities.NONE);
        assertThat((float) rig.view().width())
                .isEqualTo(rig.area("Scene").right() - rig.area("Scene").left());
    }

    @Test
    void orbitingKeepsThePivotAndPanningAndZoomingKeepWhatIsUnderTheMouse() {
        long hash = rig.world.hash();
        Vector2f middle = rig.screen(0, 0, 0);
        Vector2f aside = new Vector2f(middle).add(100, 50);
        rig.drag(MouseButton.MIDDLE, middle, aside);
        assertThat(rig.screen(0, 0, 0).distance(middle)).isLessThan(0.1f);
        assertNear(
                rig.view().position(),
                -10 * Math.sin(0.5) * Math.cos(0.25),
                10 * Math.sin(0.25),
                10 * Math.cos(0.5) * Math.cos(0.25));

        rig.hold(LEFT_SHIFT, true).drag(MouseButton.MIDDLE, middle, aside).hold(LEFT_SHIFT, false);
        assertThat(rig.screen(0, 0, 0).distance(aside)).isLessThan(0.1f);

        float before = rig.view().position().length();
        rig.input().wheel(0, 2);
        assertThat(rig.frames(1).screen(0, 0, 0).distance(aside)).isLessThan(1);
        assertThat(rig.view().position().length()).isCloseTo(before * 0.85f * 0.85f, within(0.01f));
        assertThat(rig.world.hash()).isEqualTo(hash);
    }

    @Test
    void flyingTakesTheKeysFromTheHotkeysAndHoldsTheCursor() {
        rig.select("left")
                .point(rig.screen(0, -2, 0))
                .button(MouseButton.RIGHT, true)
                .hold(S, true)
                .frames(59);
        assertThat(rig.desktop.main().state().cursorCaptured()).isTrue();
        rig.hold(S, false).button(MouseButton.RIGHT, false);
        assertThat(rig.view().position().z()).isCloseTo(15, within(0.1f));
        assertThat(rig.desktop.main().state().cursorCaptured()).isFalse();
        assertThat(rig.tap(DIGIT_2, ENTER).session.undoLabel()).isEmpty();
    }

    @Test
    void presetsLookAlongTheAxesAndTurningBringsPerspectiveBack() {
        assertNear(rig.tap(KEYPAD_7).view().forward(), 0, -1, 0);
        assertNear(rig.tap(KEYPAD_3).view().forward(), -1, 0, 0);
        assertNear(rig.keys(LEFT_CONTROL, KEYPAD_1).view().forward(), 0, 0, 1);
        assertThat(rig.view().camera().projection()).isEqualTo(Projection.ORTHOGRAPHIC);
        rig.drag(MouseButton.MIDDLE, rig.screen(0, 0, 0), rig.screen(1, 0, 0));
        assertThat(rig.view().camera().projection()).isEqualTo(Projection.PERSPECTIVE);
    }

    @Test
    void framingCentresTheSelectionAndShowsAllOfIt() {
        rig.select("left").tap(F);
        assertThat(rig.view().position().distance(-2, 0, 0)).isBetween(1f, 3f);
        for (int corner = 0; corner < 8; corner++) {
            rig.screen(-2.5f + (corner & 1), -0.5f + ((corner >> 1) & 1), -0.5f + (corner >> 2));
        }
    }

    @Test
    void markersAndBoxesSelect() {
        assertThat(rig.tap(Q).click(rig.screen(0, 3, 0)).selected()).containsExactly("lamp");
        rig.hold(LEFT_SHIFT, true)
                .drag(MouseButton.LEFT, rig.screen(-3, 1, 0), rig.screen(3, -1, 0))
                .hold(LEFT_SHIFT, false);
        assertThat(rig.selected()).containsExactlyInAnyOrder("lamp", "left", "right");
        rig.hold(LEFT_CONTROL, true).click(rig.screen(0, 3, 0)).hold(LEFT_CONTROL, false);
        assertThat(rig.selected()).containsExactlyInAnyOrder("left", "right");
        assertThat(rig.click(rig.screen(0, -3, 0)).selected()).isEmpty();
    }

    @Test
    void theGameHearsOnlyWhileItIsPlayedAndInItsOwnPixels() {
        rig.select("left").hold(W, true);
        assertThat(devices.held(W)).isFalse();
        rig.hold(W, false).tap(Z).tap(F5).frames(3);
        assertThat(rig.view().entity()).isEqualTo(rig.world.named("eye"));
        assertThat(rig.world.resource(GraphicsSettings.class).style().mode()).isEqualTo(ViewMode.RENDERED);

        rig.point(rig.pictureCorner().add(30, 40)).hold(DELETE, true).button(MouseButton.LEFT, true);
        assertThat(List.of(devices.cursorX(), devices.cursorY())).containsExactly(30f, 40f);
        assertThat(devices.held(DELETE) && devices.held(MouseButton.LEFT)).isTrue();
        assertThat(rig.selected()).containsExactly("left");

        rig.button(MouseButton.LEFT, false).keys(LEFT_SHIFT, F5).frames(2);
        assertThat(devices.held(DELETE)).isFalse();
        assertThat(rig.session.timeline().state()).isEqualTo(Timeline.State.EDITING);
        assertThat(rig.world.resource(GraphicsSettings.class).style().mode()).isEqualTo(ViewMode.MATERIAL_PREVIEW);
    }

    @Test
    void aGameThatPausesItselfKeepsItsInputAndOneThatHoldsTheCursorLetsGoOnPause() {
        rig.tap(F5).frames(3).world.resource(Window.class).cursorCaptured(true);
        assertThat(rig.frames(1).desktop.main().state().cursorCaptured()).isTrue();
        rig.world.resource(Pace.class).paused(true);
        assertThat(rig.frames(2).hold(ENTER, true).world.resource(Devices.class).held(ENTER))
                .isTrue();
        rig.tap(F6).frames(3).tap(F6).frames(2);
        assertThat(devices.held(ENTER)).isFalse();
        assertThat(rig.desktop.main().state().cursorCaptured()).isFalse();
    }

    @Test
    void theLogsErrorsShowInTheStatusBarUntilThereIsNews() {
        LoggerFactory.getLogger(ViewTest.class).error("It broke.\nOn this line");
        assertThat(rig.frames(1).workspace.notice()).isEqualTo(new Workspace.Notice("It broke.", true));
        LoggerFactory.getLogger(ViewTest.class).info("It is mended.");
        assertThat(rig.frames(1).workspace.notice()).isEqualTo(new Workspace.Notice("It is mended.", false));
    }

    @Test
    void aGameThatQuitsOnlyStops() {
        rig.tap(F5).frames(3).app.quit();
        assertThat(rig.frames(1).app.isQuitting()).isFalse();
        assertThat(rig.world.tick()).isZero();
    }

    @Test
    void aHotkeyOfPlayEndsTypingAndKeepsTheText() {
        rig.select("left").tap(Key.F2).frames(2).type("typed").tap(F5).frames(2);
        assertThat(rig.session.timeline().state()).isEqualTo(Timeline.State.PLAYING);
        assertThat(rig.run("Play/Stop").selected()).containsExactly("typed");
    }

    @Test
    void closingAsksFirstOnlyIfThereIsSomethingToLose() {
        rig.select("left").tap(DELETE).keys(LEFT_CONTROL, Q).frames(2);
        assertThat(rig.app.isQuitting()).isFalse();
        assertThat(rig.desktop.main().state().title()).isEqualTo("Two cubes * - Basalt");
        rig.tap(ESCAPE).keys(LEFT_CONTROL, Z).keys(LEFT_CONTROL, Q);
        assertThat(rig.app.isQuitting()).isTrue();
    }
}

package dev.basalt.editor.internal;

import static dev.basalt.input.Key.BACKSPACE;
import static dev.basalt.input.Key.DIGIT_0;
import static dev.basalt.input.Key.DIGIT_1;
import static dev.basalt.input.Key.DIGIT_2;
import static dev.basalt.input.Key.DIGIT_3;
import static dev.basalt.input.Key.DIGIT_5;
import static dev.basalt.input.Key.DIGIT_9;
import static dev.basalt.input.Key.ENTER;
import static dev.basalt.input.Key.ESCAPE;
import static dev.basalt.input.Key.G;
import static dev.basalt.input.Key.KEYPAD_1;
import static dev.basalt.input.Key.L;
import static dev.basalt.input.Key.LEFT_CONTROL;
import static dev.basalt.input.Key.LEFT_SHIFT;
import static dev.basalt.input.Key.MINUS;
import static dev.basalt.input.Key.PERIOD;
import static dev.basalt.input.Key.R;
import static dev.basalt.input.Key.S;
import static dev.basalt.input.Key.X;
import static dev.basalt.input.Key.Y;
import static dev.basalt.input.Key.Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.editor.Edit;
import dev.basalt.editor.Timeline;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Maths;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The gizmos and the hotkeys. Where the mouse goes is worked out from where the entity should end up. */
class TransformingTest {
    private final Rig rig = new Rig(new TwoCubes());
    private final long untouched = rig.world.hash();

    @AfterEach
    void close() {
        rig.close();
    }

    static void assertNear(Vector3fc actual, double x, double y, double z) {
        assertThat(actual.distance((float) x, (float) y, (float) z))
                .as("%s is near %s, %s, %s", actual, x, y, z)
                .isLessThan(0.04f);
    }

    private Vector3f turned(String name, float x, float y, float z) {
        return rig.transform(name).rotation().transform(new Vector3f(x, y, z));
    }

    private void assertOneEdit() {
        rig.keys(LEFT_CONTROL, Z);
        assertThat(rig.world.hash()).isEqualTo(untouched);
        assertThat(rig.session.undoLabel()).isEmpty();
    }

    @Test
    void anArrowMovesAlongItsAxisOnly() {
        rig.select("left").drag(MouseButton.LEFT, rig.screen(-1, 0, 0), rig.screen(0.5f, 2, 0));
        assertNear(rig.transform("left").position(), -0.5, 0, 0);
        assertThat(rig.selected()).containsExactly("left");
        assertOneEdit();
    }

    @Test
    void ctrlSnapsADragAndEscapeTakesItBack() {
        rig.select("left")
                .hold(LEFT_CONTROL, true)
                .drag(MouseButton.LEFT, rig.screen(-2, 1, 0), rig.screen(-2, 2.3f, 0));
        assertThat(rig.transform("left").position().y()).isEqualTo(1.25f);
        rig.hold(LEFT_CONTROL, false).keys(LEFT_CONTROL, Z);

        rig.point(rig.screen(-2, 1, 0)).button(MouseButton.LEFT, true).point(rig.screen(-2, 2, 0));
        assertNear(rig.transform("left").position(), -2, 1, 0);
        rig.tap(ESCAPE).point(rig.screen(-2, 3, 0)).button(MouseButton.LEFT, false);
        assertThat(rig.world.hash()).isEqualTo(untouched);
        assertThat(rig.selected()).containsExactly("left");
    }

    @Test
    void aClickOnAHandleIsNoEdit() {
        rig.select("left");
        for (float x = -1.4f; x < -0.8f; x += 0.13f) rig.click(rig.screen(x, 0, 0));
        assertThat(rig.selected()).containsExactly("left");
        assertThat(rig.session.undoLabel()).isEmpty();
        assertThat(rig.session.timeline().state()).isEqualTo(Timeline.State.EDITING);
    }

    @Test
    void localArrowsAndScaleHandlesFollowTheEntity() {
        float x = Maths.cos(Maths.PI / 6);
        rig.select("right")
                .tap(DIGIT_3)
                .drag(MouseButton.LEFT, rig.screen(2 + x, 0.5f, 0), rig.screen(2 + 2 * x, 1, 0));
        Vector3fc scale = rig.transform("right").scale();
        assertThat(scale.x()).isGreaterThan(1.3f);
        assertNear(scale, scale.x(), 1, 1);
        assertNear(turned("right", 1, 0, 0), x, 0.5, 0);
        assertOneEdit();

        rig.tap(DIGIT_1, X).drag(MouseButton.LEFT, rig.screen(2 + x, 0.5f, 0), rig.screen(2 + 2 * x, 1, 0));
        assertNear(rig.transform("right").position(), 2 + x, 0.5, 0);
    }

    @Test
    void aRingTurnsSeveralEntitiesAboutTheirMiddle() {
        rig.select("left", "right").tap(DIGIT_2, KEYPAD_1);
        // The ring about Z faces the camera, and reaches a fifth further than an arrow.
        Vector2f middle = rig.screen(0, 0, 0);
        float reach = 1.2f * 90 / Maths.sqrt(2);
        rig.drag(MouseButton.LEFT, new Vector2f(middle).add(reach, -reach), new Vector2f(middle).add(-reach, -reach));
        assertNear(rig.transform("left").position(), 0, -2, 0);
        assertNear(turned("left", 1, 0, 0), 0, 1, 0);
        assertOneEdit();
    }

    @Test
    void aGrabFollowsTheMouseUntilAClick() {
        rig.select("left").point(rig.screen(0, 0, 0)).tap(G).point(rig.screen(1, 2, 0));
        assertNear(rig.transform("left").position(), -1, 2, 0);
        rig.tap(Y);
        assertNear(rig.transform("left").position(), -2, 2, 0);
        rig.keys(LEFT_SHIFT, Z).hold(LEFT_CONTROL, true).point(rig.screen(1.1f, 0.4f, 0));
        assertThat(rig.transform("left").position()).isEqualTo(new Vector3f(-1, 0.5f, 0));
        rig.click(rig.screen(1.1f, 0.4f, 0)).hold(LEFT_CONTROL, false);
        assertThat(rig.selected()).containsExactly("left");
        assertOneEdit();
    }

    @Test
    void typedAmountsAreExactAlsoWithinOneFrame() {
        rig.select("right")
                .tap(G, Z, MINUS, DIGIT_1, PERIOD, DIGIT_5, DIGIT_9, BACKSPACE, ENTER)
                .frames(4);
        assertThat(rig.transform("right").position()).isEqualTo(new Vector3f(2, 0, -1.5f));
        rig.tap(G, X, X, DIGIT_2, ENTER).frames(2);
        assertNear(rig.transform("right").position(), 2 + Math.sqrt(3), 1, -1.5);
        rig.select("left")
                .tap(R, Y, DIGIT_9, DIGIT_0, ENTER, S, Y, DIGIT_3, ENTER)
                .frames(4);
        assertNear(turned("left", 1, 0, 0), 0, 0, -1);
        assertNear(rig.transform("left").scale(), 1, 3, 1);
    }

    @Test
    void theMouseTurnsAndScalesAboutThePivot() {
        rig.select("left")
                .point(rig.screen(0, 0, 0))
                .tap(R)
                .point(rig.screen(-2, 2, 0))
                .tap(ENTER);
        assertNear(turned("left", 1, 0, 0), 0, 1, 0);
        rig.tap(S).point(rig.screen(-2, 3, 0)).tap(ENTER);
        assertNear(rig.transform("left").scale(), 1.5, 1.5, 1.5);
    }

    @Test
    void escapeAndARightClickCancelToTheBit() {
        rig.select("left", "right").point(rig.screen(0, 1, 0)).tap(R).point(rig.screen(1, 1, 0));
        assertThat(rig.world.hash()).isNotEqualTo(untouched);
        rig.tap(ESCAPE).tap(S, DIGIT_0).button(MouseButton.RIGHT, true).button(MouseButton.RIGHT, false);
        assertThat(rig.world.hash()).isEqualTo(untouched);
        assertThat(rig.session.undoLabel()).isEmpty();
        assertThat(rig.selected()).containsExactly("left", "right");
    }

    @Test
    void aChildMovesOnceWithItsParentAndALockedEntityNotAtAll() {
        rig.session.apply(Edit.reparent(rig.world.named("left"), rig.world.named("right")));
        rig.select("lamp")
                .tap(L)
                .select("lamp", "left", "right")
                .tap(G, Y, DIGIT_1, ENTER)
                .frames(2);
        assertNear(Family.placeOf(rig.world, rig.world.named("right")).getTranslation(new Vector3f()), 2, 1, 0);
        assertNear(rig.transform("lamp").position(), 0, 3, 0);
        rig.select("lamp").tap(G);
        assertThat(rig.workspace.notice().text()).contains("locked");
    }

    @Test
    void everyOperationRunsAndAllOfThemCanBeUndone() {
        for (Operation operation : rig.workspace.operations().all()) {
            if (operation.menu().equals("File") || operation.label().startsWith("Drop")) continue;
            rig.select("left", "right").run(operation.id()).tap(ESCAPE).run("Play/Stop");
            while (rig.session.undo()) assertThat(operation.menu()).matches("Add|Entity.*");
            assertThat(rig.world.hash()).as(operation.id()).isEqualTo(untouched);
            assertThat(rig.workspace.notice().isProblem())
                    .as(rig.workspace.notice().text())
                    .isFalse();
        }
    }
}

package dev.basalt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.math.Ray;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** From the window's reports to what ticks and frames see, in a real app. */
class InputTest {
    private static final Button JUMP = Button.of("jump", Key.SPACE, GamepadButton.SOUTH);
    private static final Button FIRE = Button.of("fire", MouseButton.LEFT, GamepadAxis.RIGHT_TRIGGER);
    private static final Button SAVE = Button.of("save", Key.S.whileHeld(Key.LEFT_CONTROL));
    private static final Button NEXT = Button.of("next", MouseAxis.WHEEL_Y.negative());
    private static final Button MENU = Button.local("menu", Key.ESCAPE);
    private static final Axis MOVE = Axis.of("move", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    private static final Axis TURN = Axis.of("turn", MouseAxis.X.times(0.5f), GamepadAxis.RIGHT_X.perSecond(60));

    private final App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    private final Devices devices = app.world().resource(Devices.class);
    private final Bindings bindings = app.world().resource(Bindings.class).declare(InputTest.class);
    private final InputFeed feed = app.world().resource(InputFeed.class);
    private final InputSink sink = devices.sink();
    private final Actions player = app.world().resource(Input.class).of(0);
    private final Actions second = app.world().resource(Input.class).of(1);

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aTapInAFrameWithNoTickIsSeenByExactlyOneTick() {
        tap(Key.SPACE);
        app.frame();
        app.frame();
        assertThat(watch(JUMP, 4)).isEqualTo("PR..");
    }

    @Test
    void aPressInAFrameWithTwoTicksIsSeenByExactlyOne() {
        sink.key(Key.SPACE, true);
        assertThat(watch(JUMP, 2)).isEqualTo("Ph");
        app.frame();
        sink.key(Key.SPACE, false);
        assertThat(watch(JUMP, 2)).isEqualTo("R.");
    }

    @Test
    void losingFocusReleasesEverythingOnce() {
        sink.key(Key.SPACE, true);
        sink.key(Key.D, true);
        sink.mouseButton(MouseButton.LEFT, true);
        app.tick();
        sink.focusLost();
        app.tick();
        assertThat(player.released(JUMP) && player.released(FIRE)).isTrue();
        assertThat(player.axis(MOVE)).isZero();
        sink.key(Key.SPACE, false); // Some desktops report the release as well.
        assertThat(watch(JUMP, 2)).isEqualTo("..");
        sink.key(Key.SPACE, true);
        assertThat(watch(JUMP, 2)).isEqualTo("Ph");
    }

    @Test
    void ticksAndFramesEachSeeEveryPressHoweverTheyInterleave() {
        Random random = new Random(1);
        int presses = 0;
        int[] seen = new int[4];
        boolean down = false;
        for (int step = 0; step < 6_000; step++) {
            int choice = random.nextInt(step < 5_000 ? 3 : 2);
            if (choice == 2) {
                boolean next = random.nextBoolean() && step < 4_900;
                if (next && !down) presses++;
                down = next;
                sink.key(Key.SPACE, down);
                sink.key(Key.values()[random.nextInt(4)], random.nextBoolean());
                continue;
            }
            if (choice == 0) app.tick();
            if (choice == 1) app.frame();
            Actions actions = choice == 0 ? player : devices.of(0);
            if (actions.pressed(JUMP)) seen[2 * choice]++;
            if (actions.released(JUMP)) seen[2 * choice + 1]++;
        }
        assertThat(presses).isGreaterThan(100);
        assertThat(seen).containsOnly(presses);
    }

    @Test
    void aFloodOfEventsLeavesNoKeyStuck() {
        for (int i = 0; i < 1_001; i++) tap(Key.SPACE);
        assertThat(watch(JUMP, 300)).endsWith("PR" + ".".repeat(44));
    }

    @Test
    void aQuickChordCountsAndAWheelNotchIsAPress() {
        tap(Key.S);
        assertThat(watch(SAVE, 2)).isEqualTo("..");
        sink.key(Key.LEFT_CONTROL, true);
        tap(Key.S);
        sink.key(Key.LEFT_CONTROL, false);
        assertThat(watch(SAVE, 3)).isEqualTo("PR.");
        sink.wheel(0, -0.1);
        assertThat(watch(NEXT, 3)).isEqualTo("PR.");
    }

    @Test
    void aPauseKeepsTapsAndMotionFromTheGameButNotFromFrames() {
        app.world().resource(Pace.class).paused(true);
        sink.cursor(0, 0);
        sink.cursor(50, 0);
        tap(Key.SPACE);
        tap(Key.ESCAPE);
        sink.key(Key.D, true);
        sink.text(0x1F600);
        app.frame();
        assertThat(devices.of(0).pressed(JUMP) && devices.pressed(Key.SPACE)).isTrue();
        assertThat(devices.text()).isEqualTo(Character.toString(0x1F600));
        app.frame();
        assertThat(devices.of(0).pressed(MENU) && devices.released(Key.SPACE)).isTrue();
        assertThat(devices.text()).isEmpty();

        app.world().resource(Pace.class).paused(false);
        assertThat(watch(JUMP, 1)).isEqualTo(".");
        assertThat(player.axis(TURN)).isZero();
        assertThat(player.axis(MOVE)).isEqualTo(1);
    }

    @Test
    void motionAddsUpAcrossFramesAndReachesOneTick() {
        sink.surface(100, 100, 200, 200);
        sink.cursor(10, 0);
        sink.cursor(14, 0);
        app.frame();
        sink.cursorLost();
        sink.cursor(500, 0);
        sink.cursor(502, -3);
        app.frame();
        assertThat(devices.motion(MouseAxis.Y)).isEqualTo(3);
        sink.gamepadConnected(0, "pad");
        sink.gamepadAxis(0, GamepadAxis.RIGHT_X, 1);
        app.tick();
        assertThat(player.axis(TURN)).isEqualTo(3 + 1);
        app.tick();
        assertThat(player.axis(TURN)).isEqualTo(1);
    }

    @Test
    void sticksHaveARoundDeadZoneAndAddNoSpeedToKeys() {
        devices.gamepads().deadZones(0.2f, 0);
        sink.gamepadConnected(3, "pad");
        assertThat(moveWithStick(0.1f, 0.1f)).isZero();
        assertThat(moveWithStick(0.6f, 0)).isCloseTo(0.5f, within(Axis.STEP));
        assertThat(moveWithStick(0.1f, 0.995f)).isCloseTo(0.1f, within(1e-3f));
        assertThat(moveWithStick(-1, 1)).isCloseTo(-0.7071f, within(1e-3f));
        sink.key(Key.D, true);
        assertThat(moveWithStick(1, 0)).isEqualTo(1);
        assertThat(moveWithStick(-1, 0)).isZero();
    }

    @Test
    void aTremblingTriggerIsOnePress() {
        devices.gamepads().deadZones(0, 0);
        sink.gamepadConnected(0, "pad");
        StringBuilder seen = new StringBuilder();
        for (float pull : new float[] {0.45f, 0.51f, 0.45f, 0.52f, 0.3f}) {
            sink.gamepadAxis(0, GamepadAxis.RIGHT_TRIGGER, pull);
            seen.append(watch(FIRE, 1));
        }
        assertThat(seen).hasToString(".PhhR");
    }

    @Test
    void gamepadsTakeFreeSeatsAndReturnToTheirOwn() {
        sink.gamepadConnected(4, "first");
        sink.gamepadConnected(2, "second");
        sink.gamepadButton(2, GamepadButton.SOUTH, true);
        sink.gamepadAxis(2, GamepadAxis.LEFT_X, 1);
        app.tick();
        assertThat(second.pressed(JUMP) && !player.held(JUMP)).isTrue();

        sink.gamepadDisconnected(4);
        sink.gamepadDisconnected(2);
        app.tick();
        assertThat(second.released(JUMP)).isTrue();
        sink.gamepadConnected(2, "second");
        app.tick();
        assertThat(second.held(JUMP) || second.axis(MOVE) != 0).isFalse();
        assertThat(devices.gamepads().connected()).containsExactly(2);
        assertThat(devices.gamepads().seat(2)).isEqualTo(1);

        devices.gamepads().assign(2, 0);
        sink.gamepadButton(2, GamepadButton.SOUTH, true);
        assertThat(watch(JUMP, 1)).isEqualTo("P");
    }

    @Test
    void twoPlayersShareAKeyboard() {
        devices.assignKeyboard(0, 1);
        bindings.rebind(1, MOVE, Binding.pair(Key.LEFT, Key.RIGHT));
        sink.key(Key.D, true);
        sink.key(Key.LEFT, true);
        app.tick();
        assertThat(new float[] {player.axis(MOVE), second.axis(MOVE)}).containsExactly(1, -1);
    }

    @Test
    void listeningRebindsAndSwallowsThePress() {
        devices.listen(binding -> bindings.rebind(0, JUMP, binding));
        sink.cursor(0, 0);
        sink.cursor(90, 90);
        assertThat(devices.listening()).isTrue();
        sink.key(Key.J, true);
        sink.key(Key.J, true);
        assertThat(devices.listening()).isFalse();
        assertThat(watch(JUMP, 2)).isEqualTo("..");
        sink.key(Key.J, false);
        tap(Key.J);
        assertThat(watch(JUMP, 2)).isEqualTo("PR");
    }

    @Test
    void listeningHearsOnlyAFreshFirmPushOfAStick() {
        sink.gamepadConnected(0, "pad");
        sink.gamepadAxis(0, GamepadAxis.LEFT_X, 1);
        devices.listen(binding -> bindings.rebind(0, JUMP, binding));
        sink.gamepadAxis(0, GamepadAxis.LEFT_X, 0.9f);
        sink.gamepadAxis(0, GamepadAxis.RIGHT_Y, -0.3f);
        sink.gamepadAxis(0, GamepadAxis.RIGHT_Y, -1);
        assertThat(bindings.of(0, JUMP)).containsExactly(GamepadAxis.RIGHT_Y.negative());
        assertThat(watch(JUMP, 1)).isEqualTo(".");
        sink.gamepadAxis(0, GamepadAxis.RIGHT_Y, 0);
        sink.gamepadAxis(0, GamepadAxis.RIGHT_Y, -1);
        assertThat(watch(JUMP, 1)).isEqualTo("P");
    }

    @Test
    void anActionNeedsNoDeclaring() {
        Button wave = Button.of("wave", Key.V);
        List<Long> waved = new ArrayList<>();
        app.add(Stage.UPDATE, "wave", world -> {
            if (world.resource(Input.class).of(0).pressed(wave)) waved.add(world.tick());
        });
        app.tick();
        tap(Key.V);
        app.tick();
        assertThat(waved).containsExactly(1L);
    }

    @Test
    void localActionsStayOutOfTicks() {
        List<Integer> sizes = new ArrayList<>();
        feed.onTick(input -> sizes.add(input.byteSize()));
        sink.key(Key.ESCAPE, true);
        app.tick();
        assertThat(sizes).containsExactly(new TickInput().byteSize());
        assertThatThrownBy(() -> player.held(MENU)).hasMessageContaining("menu is local");
    }

    @Test
    void aRecordingGivesTheSameHashesAfterARestoreAndInAnAppThatDeclaredNothing() {
        ByteBuffer tape = ByteBuffer.allocate(1 << 16);
        feed.onTick(input -> input.write(tape));
        Snapshot start = app.world().snapshot();
        Random random = new Random(2);
        List<Long> hashes = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            sink.key(random.nextBoolean() ? Key.SPACE : Key.A, random.nextBoolean());
            sink.cursor(random.nextInt(1280), random.nextInt(720));
            app.tick();
            app.frame();
            hashes.add(app.world().hash());
        }
        ByteBuffer recording = tape.duplicate().flip();

        app.world().restore(start);
        try (App fresh = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            for (App replay : List.of(app, fresh)) {
                recording.rewind();
                replay.world().resource(InputFeed.class).source((world, input) -> input.read(recording));
                for (long hash : hashes) {
                    replay.tick();
                    assertThat(replay.world().hash()).isEqualTo(hash);
                }
            }
        }
    }

    @Test
    void aRestoreBringsBackWhatWasHeld() {
        sink.key(Key.SPACE, true);
        app.tick();
        Snapshot held = app.world().snapshot();
        long hash = app.world().hash();
        sink.key(Key.SPACE, false);
        assertThat(watch(JUMP, 2)).isEqualTo("R.");
        app.world().restore(held);
        assertThat(app.world().hash()).isEqualTo(hash);
        assertThat(watch(JUMP, 2)).isEqualTo("R.");
    }

    @Test
    void aScriptReplacesTheDevicesForTicksAndLeavesNoBacklog() {
        feed.source((world, input) -> input.of(0).hold(JUMP, world.tick() % 3 < 2));
        tap(Key.SPACE);
        assertThat(watch(JUMP, 6)).isEqualTo("PhRPhR");
        assertThat(player.pointer(new Ray())).isFalse();
        feed.source(feed.devices());
        assertThat(watch(JUMP, 2)).isEqualTo("..");
    }

    @Test
    void aScriptedPlayerPlaysOnlyWithAutoplayWhichNeedsOne() {
        Game scripted =
                started -> started.autoplay((world, input) -> input.of(0).hold(JUMP));
        for (boolean autoplay : new boolean[] {false, true}) {
            try (App played = App.start(scripted, app.options().autoplay(autoplay))) {
                played.tick();
                assertThat(played.world().resource(Input.class).of(0).held(JUMP))
                        .isEqualTo(autoplay);
            }
        }
        try (App unscripted = App.start(unused -> {}, app.options().autoplay(true))) {
            assertThatThrownBy(unscripted::tick).hasMessageContaining("no scripted player");
        }
    }

    @Test
    void busyTicksMakeNoGarbage() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        sink.gamepadConnected(0, "pad");
        Ray ray = new Ray();
        long start = 0;
        for (int i = 0; i < 2_000; i++) {
            if (i == 1_000) start = threads.getCurrentThreadAllocatedBytes();
            sink.key(Key.SPACE, i % 2 == 0);
            sink.cursor(i % 100, 5);
            sink.gamepadAxis(0, GamepadAxis.LEFT_X, i % 3 - 1);
            app.tick();
            player.pressed(JUMP);
            player.pointer(ray);
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - start) / 1_000)
                .as("bytes a tick")
                .isLessThan(16);
    }

    private float moveWithStick(float x, float y) {
        sink.gamepadAxis(3, GamepadAxis.LEFT_X, x);
        sink.gamepadAxis(3, GamepadAxis.LEFT_Y, y);
        app.tick();
        return player.axis(MOVE);
    }

    private void tap(Key key) {
        sink.key(key, true);
        sink.key(key, false);
    }

    /** Runs ticks, and gives a letter for each: Pressed, held, Released, or a dot. */
    private String watch(Button button, int ticks) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < ticks; i++) {
            app.tick();
            seen.append(player.pressed(button) ? 'P' : player.held(button) ? 'h' : player.released(button) ? 'R' : '.');
        }
        return seen.toString();
    }
}

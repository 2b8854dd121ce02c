package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.console.Console;
import dev.basalt.ecs.Stage;
import dev.basalt.editor.internal.PictureTest;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.save.Saves;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimelineTest extends Yard {
    /** Plays with a key that is pressed now and then, and returns the hash before each tick and after the last. */
    private LongList play(int ticks) {
        LongList hashes = LongArrayList.of(world.hash());
        timeline.play();
        for (int i = 0; i < ticks; i++) {
            world.resource(Devices.class).sink().key(Key.SPACE, i % 70 == 30);
            app.tick();
            app.frame();
            hashes.add(world.hash());
        }
        return hashes;
    }

    @Test
    void rewinding300TicksAndPlayingOnGivesTheSameHash() {
        LongList hashes = play(403);
        assertThat(world.resource(Rules.class).kicks).isEqualTo(36);

        timeline.seek(103);
        assertThat(timeline.state()).isEqualTo(Timeline.State.PAUSED);
        assertThat(world.hash()).isEqualTo(hashes.getLong(103));
        timeline.play();
        for (int tick = 104; tick <= 403; tick++) {
            app.advance(1_000_000_000L / 60 + 1);
            assertThat(world.hash()).as("tick %d", tick).isEqualTo(hashes.getLong(tick));
        }
        assertThat(timeline.editedTicks()).isEmpty();
        app.tick();
        assertThat(timeline.lastTick()).isEqualTo(404);
    }

    @Test
    void aTickThatThrowsIsTakenBackAndCanBeTriedAgainAfterAnEdit() {
        extra = game -> game.add(Stage.LATE_UPDATE, "Fragile", ticking -> {
            if (ticking.tick() >= 45 && ticking.resource(Rules.class).lives == 3) throw new ArithmeticException("oops");
        });
        reopen();
        LongList hashes = play(45);
        timeline.step();
        assertThat(timeline.state()).isEqualTo(Timeline.State.PAUSED);
        assertThat(timeline.tick()).isEqualTo(45);
        assertThat(world.hash()).isEqualTo(hashes.getLong(45));
        assertThat(world.resource(Console.class).lines())
                .extracting(Console.Line::text)
                .anyMatch(line -> line.matches(".*paused before tick 45.*Fragile.*oops"))
                .anyMatch(line -> line.contains("(TimelineTest.java:"));

        Rules mended = new Rules();
        mended.lives = 4;
        session.apply(Edit.resource(mended));
        timeline.step();
        assertThat(timeline.tick()).isEqualTo(46);
        timeline.stop();
        assertThat(world.hash()).isEqualTo(hashes.getLong(0));
    }

    @Test
    void aTickThatThrowsInPlayDoesNotEndTheEditor() {
        List<Long> pausedAt = new ArrayList<>();
        extra = game -> {
            game.add(Stage.UPDATE, "Fragile", ticking -> {
                if (ticking.tick() == 3) throw new ArithmeticException("oops");
            });
            game.add(new Plugin() {
                @Override
                public void start(App started) {}

                @Override
                public void afterFrame(App running) {
                    Timeline controls =
                            running.world().resource(EditSession.class).timeline();
                    if (controls.state() == Timeline.State.PAUSED) pausedAt.add(controls.tick());
                    if (controls.state() == Timeline.State.EDITING) controls.play();
                }
            });
        };
        PictureTest.assumeVulkan();
        assertThat(Engine.execute(
                        game(started -> {}),
                        "--edit --offscreen --ticks 9 --size 320x200 --quality minimal".split(" ")))
                .isZero();
        assertThat(pausedAt).isNotEmpty().containsOnly(3L);
    }

    @Test
    void scrubbingFindsEveryStateAgain() {
        LongList hashes = play(200);
        new Random(1).ints(60, 0, 201).forEach(tick -> {
            timeline.seek(tick);
            assertThat(world.hash()).isEqualTo(hashes.getLong(tick));
        });
        assertThatThrownBy(() -> timeline.seek(201)).hasMessageContaining("from 0 to 200");
    }

    @Test
    void anEditAtAPastTickChangesWhatFollowsAndIsPartOfTheRecording() {
        LongList first = play(100);
        timeline.seek(43);
        session.dryRun(Edit.delete(crates()[0]));
        session.preview(Edit.delete(crates()[0]));
        session.cancel();
        assertThat(timeline.lastTick()).isEqualTo(100);

        session.apply(Edit.delete(crates()[0]));
        assertThat(timeline.lastTick()).isEqualTo(43);
        LongList second = play(57);
        assertThat(world.hash()).isNotEqualTo(first.getLong(100));
        assertThat(timeline.editedTicks()).containsExactly(43);

        timeline.seek(20);
        assertThat(world.hash()).isEqualTo(first.getLong(20));
        while (timeline.tick() < 100) timeline.step();
        assertThat(world.hash()).isEqualTo(second.getLong(57));
        assertThat(session.isDirty()).isFalse();
    }

    @Test
    void anEditOfARunningGameCanBeUndoneUntilTheNextTick() {
        play(10);
        long before = world.hash();
        session.apply(Edit.create("one"));
        assertThat(session.undo()).isTrue();
        assertThat(world.hash()).isEqualTo(before);
        session.redo();
        timeline.step();
        assertThat(session.undo()).isFalse();
    }

    @Test
    void aBranchGivesThePlayerTheControls() {
        play(60);
        timeline.seek(20);
        timeline.branch();
        for (int i = 0; i < 40; i++) timeline.step();
        assertThat(world.resource(Rules.class).kicks).isZero();
    }

    @Test
    void stopReturnsExactlyToTheEditedSceneWithItsHistory() {
        long first = world.hash();
        session.apply(Edit.move(v(0, 4, 0), crates()[5]));
        LongList once = play(90);
        session.apply(Edit.all("In play", Edit.delete(named("cart")), Edit.material(PAINT, Material.of(Color.BLUE))));
        timeline.stop();

        assertThat(timeline.state()).isEqualTo(Timeline.State.EDITING);
        assertThat(world.hash()).isEqualTo(once.getLong(0));
        assertThat(world.resource(AssetManager.class).load(PAINT).baseColor()).isEqualTo(Color.RED);
        app.advance(200_000_000);
        assertThat(world.tick()).isZero();
        assertThat(play(90).toLongArray()).isEqualTo(once.toLongArray());
        timeline.stop();
        session.undo();
        assertThat(world.hash()).isEqualTo(first);
    }

    @Test
    void theRecordingKeepsToItsBudgetByThinningAndThenForgetting() {
        long budget = 8 * world.snapshot().sizeInBytes();
        timeline.limitBytes(budget);
        LongList hashes = play(120);
        assertThat(timeline.firstTick()).isZero();
        for (int i = 0; i < 8; i++) {
            hashes.removeLong(hashes.size() - 1);
            hashes.addAll(play(100));
            assertThat(timeline.bytes()).isLessThanOrEqualTo(budget);
        }
        assertThat(timeline.firstTick()).isBetween(1L, 800L);
        for (long tick = timeline.firstTick(); tick <= timeline.lastTick(); tick += 23) {
            timeline.seek(tick);
            assertThat(world.hash()).isEqualTo(hashes.getLong((int) tick));
        }
    }

    @Test
    void aLoadedSaveCanBeRewoundAcrossAndIsNoEdit() {
        long edited = world.hash();
        Saves saves = world.resource(Saves.class);
        LongList before = play(20);
        saves.write(folder.resolve("at-20.save"));
        play(20);
        saves.read(folder.resolve("at-20.save"));
        LongList after = play(20);
        timeline.seek(10);
        assertThat(world.hash()).isEqualTo(before.getLong(10));
        while (timeline.tick() < 60) timeline.step();
        assertThat(world.hash()).isEqualTo(after.getLong(20));

        timeline.stop();
        saves.read(folder.resolve("at-20.save"));
        app.frame();
        assertThat(timeline.state()).isEqualTo(Timeline.State.PAUSED);
        timeline.stop();
        assertThat(world.hash()).isEqualTo(edited);
    }

    @Test
    void aGameThatKeepsStateElsewhereLosesItsFutureRatherThanJumping() {
        int[] hidden = {0};
        app.add(Stage.UPDATE, "cheat", game -> game.resource(Rules.class).lives = hidden[0]++);
        play(40);
        timeline.seek(0);
        for (int i = 0; i < 10; i++) timeline.step();
        assertThat(timeline.lastTick()).isEqualTo(10);
    }
}

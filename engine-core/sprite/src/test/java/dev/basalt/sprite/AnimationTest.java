package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Local;
import dev.basalt.sprite.SpriteTag.Direction;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private final Stagehand game = new Stagehand();

    @AfterEach
    void close() {
        game.close();
    }

    /** Frames of 3, 6 and 3 ticks, with a cue on the second. */
    private static Ase threeFrames(Direction direction, int repeat) {
        return new Ase(1, 1, 32)
                .frame(50)
                .layer("a")
                .tag("go", 0, 2, direction, repeat)
                .frame(100)
                .cel(0, 0, 0, 1, Ase.RED)
                .text("step")
                .frame(50);
    }

    private Asset<SpriteTag> tag(Direction direction, int repeat) {
        return SpriteTag.of(game.pack.add(threeFrames(direction, repeat)), "go");
    }

    /** Each tick's frame, with * after one that sent a cue and ! after one that finished. */
    private String play(long entity, int ticks) {
        var shown = new StringBuilder();
        for (int i = 0; i < ticks; i++) {
            List<Object> events = game.step();
            shown.append(game.world.get(entity, Sprite.class).frame());
            events.forEach(event -> shown.append(event instanceof CueReached ? '*' : '!'));
        }
        return shown.toString();
    }

    @Test
    void theLastFrameOfAThreeFrameTagShowsForItsWholeDuration() {
        assertThat(play(game.world.spawn(SpriteAnimation.of(tag(Direction.FORWARD, 0))), 25))
                .isEqualTo("0001*11111222" + "0001*11111222" + "0");
        assertThat(play(game.world.spawn(SpriteAnimation.of(tag(Direction.FORWARD, 1))), 15)
                        .replace("*", ""))
                .isEqualTo("000111111222" + "2!22");
    }

    @Test
    void aPingPongShowsItsEndsOnce() {
        assertThat(play(game.world.spawn(SpriteAnimation.of(tag(Direction.PING_PONG, 2))), 23))
                .isEqualTo("0001*111112221*11111000" + "0!0");
    }

    @Test
    void noCueIsMissedAtSpeed() {
        assertThat(play(
                        game.world.spawn(
                                SpriteAnimation.of(tag(Direction.FORWARD, 0)).speed(36)),
                        3))
                .isEqualTo("00***0***");
    }

    @Test
    void playingTheSameTagGoesOnAndAnotherChangesTheSheet() {
        Asset<SpriteTag> first = tag(Direction.FORWARD, 0);
        Asset<SpriteTag> second = tag(Direction.REVERSE, 0);
        long entity = game.world.spawn(SpriteAnimation.of(first));
        play(entity, 3);
        game.world.query(SpriteAnimationMut.class).get(entity).play(first);
        assertThat(play(entity, 1)).isEqualTo("1*");
        game.world.query(SpriteAnimationMut.class).get(entity).play(second);
        assertThat(play(entity, 4)).isEqualTo("2221*");
        assertThat(game.world.get(entity, Sprite.class).sheet()).isEqualTo(SpriteSheet.asset(second.file()));
    }

    @Test
    void aLocalSpritePlaysWithNoTicks() {
        long entity = game.world.spawn(new Local(), SpriteAnimation.of(tag(Direction.FORWARD, 0)));
        for (int i = 0; i < 6; i++) game.app.frame();
        assertThat(game.world.get(entity, Sprite.class).frame()).isEqualTo(1);
    }

    @Test
    void anUnknownTagIsRefusedAtTheSpawn() {
        Asset<SpriteTag> wrong = SpriteTag.of(game.pack.add(Ase.of(1, 1)), "fly");
        assertThatThrownBy(() -> game.world.spawn(SpriteAnimation.of(wrong))).hasMessageContaining("fly");
        assertThat(game.world.entityCount()).isZero();
    }

    @Test
    void aReloadChangesTheTimingAndSurvivesALostTag() {
        Asset<SpriteTag> tag = tag(Direction.FORWARD, 0);
        long entity = game.world.spawn(SpriteAnimation.of(tag));
        game.pack
                .put(tag.file(), threeFrames(Direction.REVERSE, 0).bytes())
                .assets
                .reloadChanged();
        assertThat(play(entity, 3)).isEqualTo("222");
        game.pack.put(tag.file(), Ase.of(1, 1).bytes()).assets.reloadChanged();
        assertThat(play(entity, 1)).startsWith("1");
    }
}

package dev.basalt.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Pace;
import dev.basalt.effects.DecalView;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.level.Level;
import dev.basalt.examples.arena.rules.Controls;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.EnemyView;
import dev.basalt.examples.arena.rules.HealthMut;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Prop;
import dev.basalt.examples.arena.rules.PropView;
import dev.basalt.gameplay.PlayerActions;
import dev.basalt.gameplay.PlayerController;
import dev.basalt.input.Devices;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.model.Model;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.WorldTransform;
import dev.basalt.ui.Label;
import dev.basalt.ui.Ui;
import dev.basalt.window.Window;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest extends Playing {
    private static final Consumer<TickInput> IDLE = input -> {};

    private String words(String id) {
        app.frame();
        return world.resource(Ui.class)
                .find(id)
                .map(label -> ((Label) label).text())
                .orElse("");
    }

    private void tap(Key key) {
        world.resource(InputFeed.class).source(world.resource(InputFeed.class).devices());
        for (boolean down : new boolean[] {true, false, false}) {
            world.resource(Devices.class).sink().key(key, down);
            app.advance(17_000_000);
        }
    }

    @Test
    void enemiesPatrolNoticeAndKillAHeroWhoStandsStill() {
        soundTheGong();
        Map<Long, Set<Enemy.Mood>> moods = new HashMap<>();
        playUntil(4000, () -> match().phase() == Match.Phase.LOST, input -> {
            for (EnemyView enemy : world.query(EnemyView.class)) {
                moods.computeIfAbsent(enemy.entity(), unused -> new HashSet<>()).add(enemy.mood());
            }
        });
        assertThat(moods.values())
                .anyMatch(seen -> seen.containsAll(List.of(Enemy.Mood.PATROLLING, Enemy.Mood.HUNTING)));
        play(100, IDLE);
        assertThat(words("verdict")).isEqualTo("The temple has fallen");
        assertThat(bone(hero, "Head").y() - place(hero).y()).as("kneeling").isLessThan(0.3f);

        tap(Key.ENTER);
        assertThat(match().phase()).isEqualTo(Match.Phase.RESTING);
        assertThat(match().wave()).isZero();
        assertThat(health(hero)).isEqualTo(100);
        assertThat(world.query(EnemyView.class).count()).isZero();
    }

    @Test
    void aSlainEnemyFallsAsARagdollAndIsClearedAway() {
        soundTheGong();
        playUntil(1500, () -> match().score() > 0, input -> Autoplayer.play(world, 0, input.of(0)));
        long slain = LongStream.of(world.query(EnemyView.class).entities())
                .filter(enemy -> health(enemy) == 0)
                .findFirst()
                .orElseThrow();
        float head = bone(slain, "Head").y();
        play(150, IDLE);
        assertThat(bone(slain, "Head").y()).isBetween(0f, head - 0.6f);
        play(420, IDLE);
        assertThat(world.isAlive(slain)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0,0,0", "1,0,0.6", "-1,1,-0.5", "0,-1,0"})
    void theGunPointsAlongTheAimWhateverTheLegsDo(float right, float forward, float pitch) {
        world.insert(hero, world.get(hero, PlayerController.class).looking(0, pitch));
        play(
                24,
                input -> input.of(0)
                        .axis(PlayerActions.MOVE_X, right)
                        .axis(PlayerActions.MOVE_Y, forward)
                        .hold(Controls.FIRE, world.tick() < 3));
        long muzzle = Model.node(world, model(hero), "Muzzle");
        Vector3fc barrel = world.get(muzzle, WorldTransform.class).zAxis();
        assertThat(barrel.distance(0, Maths.sin(pitch), -Maths.cos(pitch))).isLessThan(0.1f);
    }

    @Test
    void eachFootFindsItsOwnStep() {
        Physics physics = world.resource(Physics.class);
        QueryFilter stone = QueryFilter.SOLID.mask(Layers.STONE);
        Hit riser = new Hit(), ground = new Hit();
        assertThat(physics.raycast(new Ray().set(0, 0.3f, 9, 0, 0, -1), 9, stone, riser))
                .isTrue();
        stand(0, 0.4f, riser.point().z(), new Vector3f(50, 2, riser.point().z()));
        play(40, IDLE);
        assertThat(Math.abs(bone(hero, "Foot.L").y() - bone(hero, "Foot.R").y()))
                .isCloseTo(0.2f, within(0.01f));
        for (Vector3fc ankle : List.of(bone(hero, "Foot.L"), bone(hero, "Foot.R"))) {
            physics.raycast(new Ray().set(ankle.x(), ankle.y(), ankle.z(), 0, -1, 0), 1, stone, ground);
            assertThat(ground.distance()).isCloseTo(0.09f, within(0.01f));
        }
    }

    @Test
    void theRifleMarksWhatItHitsAndJamsWhenItIsHot() {
        stand(0, 0, 10, new Vector3f(0, 0, 7));
        play(2, input -> input.of(0).hold(Controls.FIRE));
        assertThat(place(world.query(DecalView.class).first()).distance(0, 0, 7))
                .isLessThan(0.02f);
        playUntil(
                300,
                () -> world.get(hero, Hero.class).jammed(),
                input -> input.of(0).hold(Controls.FIRE));
        play(5, IDLE);
        int marks = world.query(DecalView.class).count();
        play(60, input -> input.of(0).hold(Controls.FIRE));
        assertThat(world.query(DecalView.class).count()).isEqualTo(marks);
    }

    @Test
    void aSecondSeatHasItsOwnHeroAndLeavesNothingBehind() {
        play(1, IDLE);
        int entities = world.entityCount();
        long second = Heroes.join(world, 1);
        play(1, IDLE);
        Vector3f first = new Vector3f(place(hero)), start = new Vector3f(place(second));
        play(30, input -> input.of(1).axis(PlayerActions.MOVE_Y, 1));
        assertThat(place(hero).distance(first)).isLessThan(0.01f);
        assertThat(place(second).distance(start)).isGreaterThan(1.5f);
        Heroes.leave(world, 1);
        assertThat(world.entityCount()).isEqualTo(entities);
        Heroes.leave(world, 0);
        play(2, IDLE);
        app.frame();
        assertThat(match().phase()).isEqualTo(Match.Phase.RESTING);
    }

    @Test
    void theGongPromptsOnlyFromNearByAndOnlyBetweenWaves() {
        tap(Key.E);
        assertThat(words("prompt")).isEmpty();
        assertThat(match().phase()).isEqualTo(Match.Phase.RESTING);
        stand(0, Level.MIDDLE.y(), 0.5f, Level.GONG);
        assertThat(words("prompt")).isEqualTo("[E] Sound the gong");
        tap(Key.E);
        play(2, IDLE);
        assertThat(match().phase()).isEqualTo(Match.Phase.FIGHTING);
        assertThat(words("prompt")).isEmpty();
    }

    @Test
    void aComradeIsRevivedByAHold() {
        long comrade = Heroes.join(world, 1);
        world.query(HealthMut.class).get(comrade).points(0);
        stand(place(comrade).x(), 0, place(comrade).z() + 1.5f, place(comrade));
        play(80, input -> input.of(0).hold(PlayerActions.INTERACT));
        assertThat(health(comrade)).isZero();
        play(15, input -> input.of(0).hold(PlayerActions.INTERACT));
        assertThat(health(comrade)).isEqualTo(50);
    }

    @Test
    void aGrenadeBreaksCratesIntoPiecesThatAreClearedAway() {
        long crate = LongStream.of(world.query(PropView.class).entities())
                .filter(prop -> world.get(prop, Prop.class).kind() == Prop.Kind.CRATE)
                .findFirst()
                .orElseThrow();
        Vector3fc at = place(crate);
        stand(at.x(), 0.9f, at.z(), new Vector3f(at.x(), -20, at.z() - 6));
        int bodies = world.query(BodyView.class).count();
        play(20, input -> input.of(0).hold(Controls.LOB));
        assertThat(world.isAlive(crate)).isFalse();
        assertThat(world.query(BodyView.class).count()).isGreaterThanOrEqualTo(bodies + 10);
        assertThat(health(hero)).isEqualTo(100);
        play(250, IDLE);
        assertThat(world.query(BodyView.class).count()).isEqualTo(bodies);
    }

    @Test
    void escapePausesAndResumes() {
        tap(Key.ESCAPE);
        assertThat(world.resource(Pace.class).paused()).isTrue();
        assertThat(world.resource(Window.class).cursorCaptured()).isFalse();
        tap(Key.ESCAPE);
        assertThat(world.resource(Pace.class).paused()).isFalse();
        assertThat(world.resource(Window.class).cursorCaptured()).isTrue();
    }
}

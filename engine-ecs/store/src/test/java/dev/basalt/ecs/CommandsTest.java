package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Bag;
import dev.basalt.ecs.Fixtures.Cursor;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import dev.basalt.ecs.Fixtures.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest extends WorldFixture {
    private final Script first = new Script();
    private final Script second = new Script();

    @Component("test.aim")
    record Aim(Vector3fc direction) {}

    @BeforeEach
    void addScripts() {
        schedule.add(Stage.UPDATE, first);
        schedule.add(Stage.UPDATE, second);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void despawnWinsOverAnInsertWhichIsCountedAgainstItsSystem(boolean despawnFirst) {
        long entity = world.spawn(new Position(0, 0));
        List<Long> hooked = new ArrayList<>();
        world.onAdd(Health.class, hooked::add);
        (despawnFirst ? first : second).next(commands -> commands.despawn(entity));
        (despawnFirst ? second : first).next(commands -> commands.insert(entity, new Health(1)));
        schedule.tick();
        assertThat(world.isAlive(entity)).isFalse();
        assertThat(hooked).isEmpty();
        assertThat(schedule.stats().stream()
                        .filter(system -> system.droppedCommands() == 1)
                        .map(SystemStats::name))
                .containsExactly(despawnFirst ? "Script.run#2" : "Script.run");
    }

    @Test
    void despawningTwiceFreesTheSlotOnce() {
        long entity = world.spawn();
        first.next(commands -> commands.despawn(entity));
        second.next(commands -> commands.despawn(entity));
        schedule.tick();
        assertThat(world.despawn(entity)).isFalse();
        long one = world.spawn(new Health(1));
        long other = world.spawn(new Health(2));
        assertThat(Entities.index(one)).isNotEqualTo(Entities.index(other));
        assertThat(world.get(one, Health.class)).isEqualTo(new Health(1));
        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void pendingWorkNeverTouchesTheNewOwnerOfASlot() {
        long old = world.spawn(new Position(0, 0));
        long[] successor = new long[1];
        world.onAdd(Target.class, trigger -> successor[0] = world.spawn(new Position(5, 5)));
        first.next(commands -> {
            commands.despawn(old);
            commands.spawn(new Target(old));
            commands.insert(old, new Health(1));
            commands.remove(old, Position.class);
            commands.despawn(old);
        });
        schedule.tick();
        assertThat(Entities.index(successor[0])).isEqualTo(Entities.index(old));
        assertThat(world.components(successor[0])).containsExactly(Position.class);
    }

    static final class Launcher {
        @Each
        void launch(TargetMut target, Commands commands) {
            target.id(commands.spawn(new Health(7)));
        }
    }

    @Test
    void theIdOfASpawnCanBeStoredAtOnce() {
        long[] owners = world.spawnBatch(100, new Target(Entities.NONE));
        schedule.add(Stage.UPDATE, new Launcher());
        schedule.tick();
        assertThat(Arrays.stream(owners)
                        .map(owner -> world.get(owner, Target.class).id())
                        .distinct()
                        .filter(id -> world.has(id, Health.class)))
                .hasSize(100);
    }

    @Test
    void valuesAreCopiedAtTheCall() {
        List<Long> spawned = new ArrayList<>();
        first.next(commands -> {
            Vector3f reused = new Vector3f();
            for (int i = 0; i < 20; i++) spawned.add(commands.spawn(new Aim(reused.set(i, 0, 0))));
        });
        schedule.tick();
        for (int i = 0; i < 20; i++) {
            assertThat(world.get(spawned.get(i), Aim.class).direction().x()).isEqualTo(i);
        }
    }

    @Test
    void eachEntityOfABundleGetsItsOwnObjectAndLaterValuesWin() {
        Bundle chest = Bundle.of(new Bag("gold"), new Health(1));
        long[] ids = new long[2];
        first.next(commands -> {
            ids[0] = commands.spawn(chest);
            ids[1] = commands.spawn(chest, new Health(2));
        });
        schedule.tick();
        world.get(ids[0], Bag.class).items.clear();
        assertThat(world.get(ids[1], Bag.class).items).containsExactly("gold");
        assertThat(world.get(ids[1], Health.class)).isEqualTo(new Health(2));
    }

    @Test
    void aRefusedCommandNamesItsSystemAndLeavesNothingQueued() {
        world.beforeInsert(Health.class, (entity, health) -> {
            if (health.points() < 0) throw new IllegalArgumentException("negative health");
        });
        second.next(commands -> {
            commands.spawn(new Health(-1));
            commands.spawn(new Health(1));
        });
        assertThatThrownBy(schedule::tick)
                .isInstanceOf(SystemException.class)
                .hasMessageContainingAll("Script.run#2", "negative health");
        schedule.tick();
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aTickCannotSpawnALocalEntity() {
        first.next(commands -> commands.spawn(new Cursor(0)));
        assertThatThrownBy(schedule::tick).hasMessageContaining("local state");
    }

    @Test
    void commandsThatWereKeptAreRefused() {
        Commands[] kept = new Commands[1];
        first.next(commands -> kept[0] = commands);
        schedule.tick();
        assertThatThrownBy(() -> kept[0].spawn(new Health(1))).hasMessageContaining("after their system ended");
        assertThat(Entities.index(world.spawn())).isZero();
    }

    @Test
    void aFailedFrameGivesBackTheIdsThatItTook() {
        Script failing = new Script();
        schedule.add(Stage.UI, failing);
        failing.next(commands -> {
            commands.spawn(new Local());
            throw new IllegalStateException("broken");
        });
        assertThatThrownBy(schedule::frame).hasMessageContaining("broken");
        assertThat(Entities.index(world.spawn(new Local()))).isZero();
    }
}

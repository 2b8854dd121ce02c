package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Armour;
import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HooksTest extends WorldFixture {
    private final List<String> calls = new ArrayList<>();

    private void watchHealth() {
        world.onAdd(
                Health.class,
                entity -> calls.add("add " + world.get(entity, Health.class).points()));
        world.onRemove(
                Health.class,
                entity -> calls.add("remove " + world.get(entity, Health.class).points()));
    }

    @Test
    void hooksSeeEachValueComeAndGo() {
        watchHealth();
        world.onDespawn(entity -> calls.add("despawn"));
        long entity = world.spawn(new Health(1));
        world.insert(entity, new Position(0, 0));
        world.insert(entity, new Health(2));
        world.remove(entity, Health.class);
        world.insert(entity, new Armour(5));
        world.despawn(entity);
        assertThat(calls).containsExactly("add 1", "remove 1", "add 2", "remove 2", "add 0", "despawn", "remove 0");
    }

    @Test
    void aRemoveHookMayDespawnItsEntity() {
        watchHealth();
        world.onRemove(Health.class, world::despawn);
        long[] entities = world.spawnBatch(3, new Health(1));
        calls.clear();
        world.remove(entities[0], Health.class);
        world.insert(entities[1], new Health(2));
        world.despawn(entities[2]);
        assertThat(world.entityCount()).isZero();
        assertThat(calls).containsExactly("remove 1", "remove 1", "remove 1");
    }

    @Test
    void anAddHookMayMoveOrDespawnItsEntity() {
        world.onAdd(Frozen.class, world::despawn);
        watchHealth();
        world.onAdd(Health.class, entity -> world.insert(entity, new Position(1, 2)));
        assertThat(world.isAlive(world.spawn(new Frozen(), new Health(1)))).isFalse();
        assertThat(world.get(world.spawn(new Health(3)), Position.class)).isEqualTo(new Position(1, 2));
    }

    @Test
    void aRefusedValueLeavesTheWorldAsItWas() {
        world.beforeInsert(Health.class, (entity, health) -> {
            if (health.points() < 0) throw new IllegalArgumentException("Entity " + Entities.describe(entity));
        });
        long entity = world.spawn(new Health(1));
        long hash = world.hash();
        assertThatThrownBy(() -> world.insert(entity, new Position(0, 0), new Health(-1)))
                .hasMessage("Entity 0v1");
        assertThatThrownBy(() -> world.spawn(new Health(-1))).hasMessage("Entity 1v1");
        assertThatThrownBy(() -> world.spawnBatch(9, new Health(-1))).hasMessage("Entity 1v1");
        assertThatThrownBy(() -> world.insert(entity, new Health(5), new CommandsTest.Aim(null)))
                .isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> world.spawn(new Health(5), "text")).hasMessageContaining("String is not a component");
        assertThatThrownBy(() -> world.spawn(Fixtures.Mode.values()[0])).hasMessageContaining("It is a resource");
        assertThatThrownBy(() -> world.spawn(new Fixtures.Hit(entity, 1))).hasMessageContaining("It is an event");
        assertThatThrownBy(() -> world.setResource(new Health(1))).hasMessageContaining("It is a component");
        assertThatThrownBy(() -> world.spawn(Frozen.class)).hasMessageContaining("not its class");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aCheckSeesTheEntitysOtherValuesAsTheyWillBe() {
        world.beforeInsert(
                Position.class, (entity, position) -> calls.add(String.valueOf(world.incoming(Health.class))));
        world.spawn(new Position(0, 0));
        world.spawn(new Position(0, 0), new Armour(1));
        long entity = world.spawn(new Position(0, 0), new Health(1));
        world.insert(entity, new Position(1, 1));
        assertThat(calls).containsExactly("null", "Health[points=0]", "Health[points=1]", "Health[points=1]");
        assertThatThrownBy(() -> world.incoming(Health.class)).hasMessageContaining("InsertCheck");
    }

    @Test
    void aHookThatIsAddedAfterARunOfLikeCallsStillRuns() {
        long[] plain = world.spawnBatch(5, new Position(0, 0));
        for (int i = 0; i < 4; i++) world.insert(plain[i], new Health(1));
        for (int i = 0; i < 4; i++) world.spawn(new Health(1));
        watchHealth();
        world.spawn(new Health(2));
        world.insert(plain[4], new Health(3));
        assertThat(calls).containsExactly("add 2", "add 3");
    }

    @Test
    void aCheckCanBeLimitedToEntitiesWithAnotherComponent() {
        world.beforeInsert(Health.class, Frozen.class, (entity, health) -> calls.add("check " + health.points()));
        world.spawn(new Health(1));
        world.insert(world.spawn(new Health(2), new Frozen()), new Health(3));
        assertThat(calls).containsExactly("check 2", "check 3");
    }

    @Test
    void aRequiredComponentCannotBeRemoved() {
        long entity = world.spawn(new Armour(1));
        assertThatThrownBy(() -> world.remove(entity, Health.class))
                .hasMessage("Cannot remove Health, since Armour requires it");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRemoveHookThatFinishesTheJobLeavesNoOtherHookOut(boolean despawns) {
        world.onRemove(Health.class, entity -> {
            calls.add("first");
            assertThat(despawns ? world.despawn(entity) : world.remove(entity, Health.class))
                    .isTrue();
        });
        watchHealth();
        world.remove(world.spawn(new Health(1)), Health.class);
        assertThat(calls).containsExactly("add 1", "first", "remove 1");
    }

    @Test
    void aComponentThatAHookGivesToADyingEntityHasItsRemoveHooksRun() {
        watchHealth();
        world.onRemove(Position.class, entity -> world.insert(entity, new Health(7)));
        world.despawn(world.spawn(new Position(0, 0)));
        assertThat(calls).containsExactly("add 7", "remove 7");
    }

    @Test
    void lookingANameUpInARemoveHookLeavesNoDeadEntityBehindIt() {
        world.onRemove(Health.class, entity -> calls.add("found " + world.named("boss")));
        world.despawn(world.spawn(new Name("boss"), new Health(1)));
        assertThat(world.named("boss")).isEqualTo(Entities.NONE);
    }

    /** Its hooks run ahead of those of a {@link Name}. */
    @Component("a.early")
    record Early() {}

    @Test
    void whatAHookFindsByNameDoesNotDependOnEarlierLookUps() {
        world.onAdd(Early.class, entity -> calls.add("found " + world.named("boss")));
        Snapshot snapshot = world.snapshot();
        world.spawn(new Early(), new Name("boss"));
        world.restore(snapshot);
        assertThat(world.named("boss")).isEqualTo(Entities.NONE);
        world.spawn(new Early(), new Name("boss"));
        assertThat(calls.get(1)).isEqualTo(calls.get(0));
    }
}

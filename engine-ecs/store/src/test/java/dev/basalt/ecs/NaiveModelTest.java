package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.Fixtures.Armour;
import dev.basalt.ecs.Fixtures.Bag;
import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import dev.basalt.ecs.Fixtures.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random operations on a world and on a map of maps, which must agree after every tick. */
class NaiveModelTest extends WorldFixture {
    private static final List<Class<?>> TYPES =
            List.of(Position.class, Velocity.class, Health.class, Armour.class, Frozen.class, Bag.class, Name.class);

    private final Script script = new Script();
    private final Watcher watcher = new Watcher();
    private final List<Long> everSpawned = new ArrayList<>();
    private Model model = new Model();
    private Random random;

    /** A bag is modelled by its list of items, and the other components by themselves. */
    private static final class Model {
        final Map<Long, Map<Class<?>, Object>> entities = new TreeMap<>();
        final Set<Long> gainedHealth = new TreeSet<>();
        final List<Long> lostHealth = new ArrayList<>();
        final Set<Long> wroteHealth = new TreeSet<>();

        Model copy() {
            Model copy = new Model();
            entities.forEach((id, components) -> copy.entities.put(id, new HashMap<>(components)));
            copy.gainedHealth.addAll(gainedHealth);
            copy.lostHealth.addAll(lostHealth);
            copy.wroteHealth.addAll(wroteHealth);
            return copy;
        }

        void spawn(long id, Object[] components) {
            assertThat(entities.put(id, new HashMap<>()))
                    .as("a live id is given out again")
                    .isNull();
            insert(id, components);
        }

        void insert(long id, Object... components) {
            Map<Class<?>, Object> owned = entities.get(id);
            boolean hadHealth = owned.containsKey(Health.class);
            for (Object component : components) {
                owned.put(component.getClass(), component instanceof Bag bag ? List.copyOf(bag.items) : component);
                if (component instanceof Health) wroteHealth.add(id);
            }
            if (owned.containsKey(Armour.class)) owned.putIfAbsent(Health.class, new Health(0));
            if (!hadHealth && owned.containsKey(Health.class)) gainedHealth.add(id);
        }

        void remove(long id, Class<?> type) {
            if (entities.get(id).remove(type) != null && type == Health.class) lostHealth.add(id);
        }

        void despawn(long id) {
            Map<Class<?>, Object> owned = entities.remove(id);
            if (owned != null && owned.containsKey(Health.class)) lostHealth.add(id);
        }

        boolean has(long id, Class<?> type) {
            return entities.containsKey(id) && entities.get(id).containsKey(type);
        }

        List<Long> enabledWith(Class<?> type) {
            return entities.keySet().stream()
                    .filter(id -> has(id, type) && !has(id, Disabled.class))
                    .toList();
        }
    }

    static final class Movement {
        @Each
        @Without(Frozen.class)
        void move(PositionMut position, VelocityView velocity, @Nullable HealthView health) {
            position.x(position.x() + velocity.x());
            position.y(health == null ? -1 : health.points());
        }
    }

    static final class Watcher {
        final List<Long> added = new ArrayList<>();
        final List<Long> removed = new ArrayList<>();
        final List<Long> changed = new ArrayList<>();

        @Each
        @Added(Health.class)
        void gained(long entity) {
            added.add(entity);
        }

        @Each
        @Removed(Health.class)
        void lost(long entity) {
            removed.add(entity);
        }

        @Each(includeDisabled = true)
        @Changed(Health.class)
        void written(long entity) {
            changed.add(entity);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomOperationsAgree(long seed) {
        random = new Random(seed);
        schedule.add(Stage.INPUT, script);
        schedule.add(Stage.UPDATE, new Movement());
        schedule.add(Stage.LATE_UPDATE, watcher);
        Snapshot snapshot = world.snapshot();
        Model saved = model.copy();
        long savedHash = world.hash();
        for (int round = 0; round < 120; round++) {
            for (int i = random.nextInt(40); i > 0; i--) changeDirectly();
            int roll = random.nextInt(12);
            if (roll == 0) {
                world.snapshot(snapshot);
                saved = model.copy();
                savedHash = world.hash();
                assertThat(snapshot.hash()).isEqualTo(savedHash);
            } else if (roll == 1) {
                world.restore(snapshot);
                model = saved.copy();
                assertThat(world.hash()).isEqualTo(savedHash);
            }
            script.next(this::changeByCommands);
            schedule.tick();
            moveModel();
            compareWatchers();
            compareState();
        }
        assertThat(model.entities).hasSizeGreaterThan(20);
    }

    private void changeDirectly() {
        long id = someEntity();
        boolean alive = model.entities.containsKey(id);
        Object[] components = someComponents();
        switch (random.nextInt(9)) {
            case 0 -> spawned(world.spawn(components), components);
            case 1 -> repeatOneKindOfCall();
            case 2 -> {
                int count = random.nextInt(60) == 0 ? 300 : random.nextInt(3);
                for (long each : world.spawnBatch(count, components)) spawned(each, components);
            }
            case 3, 4 -> {
                assertThat(world.despawn(id)).isEqualTo(alive);
                model.despawn(id);
            }
            case 5 -> {
                if (!alive) return;
                world.insert(id, components);
                model.insert(id, components);
            }
            case 6 -> {
                Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
                if (type == Health.class && model.has(id, Armour.class)) return;
                assertThat(world.remove(id, type)).isEqualTo(model.has(id, type));
                if (alive) model.remove(id, type);
            }
            case 7 -> {
                if (!alive) return;
                boolean enabled = random.nextBoolean();
                world.setEnabled(id, enabled);
                if (enabled) {
                    model.remove(id, Disabled.class);
                } else {
                    model.insert(id, new Disabled());
                }
            }
            default -> writeInPlace(id);
        }
    }

    /** Runs of like spawns and inserts take shorter ways. */
    private void repeatOneKindOfCall() {
        boolean spawning = random.nextBoolean();
        for (int i = 0; i < 4; i++) {
            Velocity velocity = new Velocity(random.nextFloat(), i);
            long id = someEntity();
            if (spawning) {
                Object[] components = {new Position(i, random.nextFloat()), velocity};
                spawned(world.spawn(components), components);
            } else if (model.entities.containsKey(id)) {
                world.insert(id, velocity);
                model.insert(id, velocity);
            }
        }
    }

    private void writeInPlace(long id) {
        if (model.has(id, Health.class) && !model.has(id, Disabled.class)) {
            int points = random.nextInt(100);
            world.query(HealthMut.class).get(id).points(points);
            model.insert(id, new Health(points));
        }
        if (model.has(id, Bag.class)) {
            world.get(id, Bag.class).items.add("found");
            List<Object> items =
                    new ArrayList<>((List<?>) model.entities.get(id).get(Bag.class));
            items.add("found");
            model.entities.get(id).put(Bag.class, items);
        }
    }

    private void changeByCommands(Commands commands) {
        Set<Long> doomed = new HashSet<>();
        List<Runnable> effects = new ArrayList<>();
        for (int i = random.nextInt(12); i > 0; i--) {
            long id = someEntity();
            Object[] components = someComponents();
            switch (random.nextInt(4)) {
                case 0 -> {
                    long spawned = commands.spawn(components);
                    everSpawned.add(spawned);
                    effects.add(() -> model.spawn(spawned, components));
                }
                case 1 -> {
                    commands.despawn(id);
                    doomed.add(id);
                    effects.add(() -> model.despawn(id));
                }
                case 2 -> {
                    commands.insert(id, components);
                    effects.add(() -> {
                        if (!doomed.contains(id) && model.entities.containsKey(id)) model.insert(id, components);
                    });
                }
                default -> {
                    commands.remove(id, Velocity.class);
                    effects.add(() -> {
                        if (!doomed.contains(id) && model.entities.containsKey(id)) model.remove(id, Velocity.class);
                    });
                }
            }
        }
        effects.forEach(Runnable::run);
    }

    private void moveModel() {
        for (long id : model.enabledWith(Position.class)) {
            Map<Class<?>, Object> owned = model.entities.get(id);
            if (!(owned.get(Velocity.class) instanceof Velocity velocity) || owned.containsKey(Frozen.class)) continue;
            float y = owned.get(Health.class) instanceof Health health ? health.points() : -1;
            owned.put(Position.class, new Position(((Position) owned.get(Position.class)).x() + velocity.x(), y));
        }
    }

    private void compareWatchers() {
        model.gainedHealth.removeIf(id -> !model.has(id, Health.class));
        List<Long> due = model.gainedHealth.stream()
                .filter(id -> !model.has(id, Disabled.class))
                .toList();
        assertThat(sorted(watcher.added)).isEqualTo(due);
        due.forEach(model.gainedHealth::remove);
        assertThat(watcher.removed).isEqualTo(model.lostHealth);
        model.wroteHealth.removeIf(id -> !model.has(id, Health.class));
        assertThat(new HashSet<>(watcher.changed).containsAll(model.wroteHealth))
                .as("every write is seen")
                .isTrue();
        List.of(watcher.added, watcher.removed, watcher.changed, model.lostHealth, model.wroteHealth)
                .forEach(Collection::clear);
    }

    private void compareState() {
        Map<Long, Map<Class<?>, Object>> actual = new TreeMap<>();
        for (long id : everSpawned) {
            if (!world.isAlive(id)) continue;
            Map<Class<?>, Object> owned = new HashMap<>();
            for (Class<?> type : world.components(id)) {
                owned.put(type, type == Bag.class ? world.get(id, Bag.class).items : world.get(id, type));
            }
            actual.put(id, owned);
        }
        assertThat(actual).isEqualTo(model.entities);
        assertThat(world.entityCount()).isEqualTo(model.entities.size());
        List<Long> iterated = new ArrayList<>();
        for (PositionView position : world.query(PositionView.class)) iterated.add(position.entity());
        assertThat(sorted(iterated)).isEqualTo(model.enabledWith(Position.class));
        List<Long> found = world.dominion().findEntitiesWith(Bag.class).stream()
                .map(each -> Entities.of(each.entity()))
                .toList();
        assertThat(sorted(found)).isEqualTo(model.enabledWith(Bag.class));
        Name name = new Name("n" + random.nextInt(5));
        long lowest = model.entities.keySet().stream()
                .filter(id -> name.equals(model.entities.get(id).get(Name.class)))
                .findFirst()
                .orElse(Entities.NONE);
        assertThat(world.named(name.text())).isEqualTo(lowest);
    }

    private void spawned(long id, Object[] components) {
        everSpawned.add(id);
        model.spawn(id, components);
    }

    /** Mostly a recent entity, alive or not. */
    private long someEntity() {
        if (everSpawned.isEmpty()) return Entities.NONE;
        int reach = random.nextBoolean() ? everSpawned.size() : Math.min(20, everSpawned.size());
        return everSpawned.get(everSpawned.size() - 1 - random.nextInt(reach));
    }

    private Object[] someComponents() {
        Object[] components = new Object[random.nextInt(5)];
        Arrays.setAll(components, i -> switch (random.nextInt(9)) {
            case 0, 1 -> new Position(random.nextFloat(), random.nextFloat());
            case 2, 3 -> new Velocity(random.nextFloat(), random.nextFloat());
            case 4 -> new Health(random.nextInt(100));
            case 5 -> new Armour(random.nextInt(100));
            case 6 -> new Frozen();
            case 7 -> new Bag("item" + random.nextInt(100));
            default -> new Name("n" + random.nextInt(5));
        });
        return components;
    }

    private static List<Long> sorted(List<Long> ids) {
        return ids.stream().sorted().toList();
    }
}

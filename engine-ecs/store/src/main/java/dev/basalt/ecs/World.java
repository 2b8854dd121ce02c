package dev.basalt.ecs;

import dev.basalt.ecs.internal.RawStore;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.internal.WorldHash;
import dev.dominion.ecs.api.Dominion;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All entities, components and resources of one game.
 *
 * <p>Changes made here happen at once. Use a world from one thread: in set-up code, in hooks, between ticks, or in a
 * system that takes it as a parameter. During a tick it refuses local state, and during a frame it refuses changes to
 * simulated state.
 */
public final class World implements AutoCloseable {
    final Store store = new Store();

    /** Creates an empty world. */
    public World() {
        store.resources.set(store.origin);
        store.resources.set(new RawStore(store));
    }

    /** Creates an entity from components and {@link Bundle}s. Of two components of one type, the later wins. */
    public long spawn(Object... components) {
        return store.structure.spawn(components);
    }

    /** Creates many entities, each with a copy of the components, and returns their ids. */
    public long[] spawnBatch(int count, Object... components) {
        return store.structure.spawnBatch(count, components);
    }

    /** Destroys an entity, and returns whether it was alive. */
    public boolean despawn(long entity) {
        return store.structure.despawn(entity);
    }

    /**
     * Adds components to an entity, or replaces their values.
     *
     * @throws NoSuchElementException if the entity is not alive
     */
    public void insert(long entity, Object... components) {
        store.structure.insert(entity, components);
    }

    /** Takes a component from an entity, and returns whether the entity was alive and had it. */
    public boolean remove(long entity, Class<?> component) {
        return store.structure.remove(entity, component);
    }

    /** Removes or adds the {@link Disabled} tag. Setting what is already so does nothing. */
    public void setEnabled(long entity, boolean enabled) {
        store.structure.setEnabled(entity, enabled);
    }

    /** Returns whether the entity has been spawned and not despawned. */
    public boolean isAlive(long entity) {
        return store.tableToRead(entity) != null;
    }

    /** Returns whether the entity is alive and has the component. */
    public boolean has(long entity, Class<?> component) {
        Table table = store.tableToRead(entity);
        return table != null && table.has(store.registry.component(component));
    }

    /**
     * Returns a copy of a record component, or an object component itself, which counts as changed.
     *
     * @throws NoSuchElementException if the entity is not alive or lacks it
     */
    public <C> C get(long entity, Class<C> component) {
        return component.cast(store.read(entity, store.registry.component(component)));
    }

    /** Returns the types of an entity's components in the order of their names, or none if it is not alive. */
    public List<Class<?>> components(long entity) {
        Table table = store.tableToRead(entity);
        return table == null ? List.of() : table.types();
    }

    /** Returns an entity with this {@link Name}, or {@link Entities#NONE}. Among several it is the lowest id. */
    public long named(String name) {
        return store.names.find(name);
    }

    /** Returns how many simulated entities are alive, disabled ones included. */
    public int entityCount() {
        return store.simulated.alive();
    }

    /**
     * Returns the query for a type, such as {@code HealthMut.class}. Asking again is cheap and gives the same query.
     *
     * @param type a component's {@code View}, {@code Mut} or {@code Columns}, or an object component
     */
    public <V> Query<V> query(Class<V> type) {
        return store.queries.of(type);
    }

    /** Adds or replaces a {@link Resource} or a {@link Service}. */
    public void setResource(Object resource) {
        store.resources.set(resource);
    }

    /**
     * Returns a resource or a service. A frame must not change a simulated one.
     *
     * @throws NoSuchElementException if the world has none
     */
    public <R> R resource(Class<R> type) {
        return store.resources.get(type);
    }

    /** Returns whether the world has the resource or service. */
    public boolean hasResource(Class<?> type) {
        return store.resources.has(type);
    }

    /** Returns the types of the simulated resources that the world has, in the order of their names. */
    public List<Class<?>> resources() {
        return store.resources.present();
    }

    /** Sends an {@link Event} to the systems that receive its type. */
    public void emit(Object event) {
        store.emit(event);
    }

    /** Checks each value of a component that is spawned or inserted. If the check throws, the world is unchanged. */
    public <C> void beforeInsert(Class<C> component, InsertCheck<C> check) {
        beforeInsert(component, component, check);
    }

    /** Checks a component only on entities that will also have another, so that all other entities pay nothing. */
    public <C> void beforeInsert(Class<C> component, Class<?> onlyWith, InsertCheck<C> check) {
        store.watch(component)
                .addCheck(
                        store.registry.component(onlyWith),
                        (entity, value) -> check.check(entity, component.cast(value)));
    }

    /**
     * Within an {@link InsertCheck}, returns the value of another component as the entity is about to have it: given in
     * the same call, else its present one, else the default if it is required, else null.
     */
    public <C> @Nullable C incoming(Class<C> component) {
        return component.cast(store.structure.checks.incoming(store.registry.component(component)));
    }

    /**
     * Calls a hook with the entity just after it gets the component, or a new value of it by {@link #insert}. Hooks may
     * change the world. A restore runs none.
     */
    public void onAdd(Class<?> component, LongConsumer hook) {
        store.watch(component).addHooks.add(hook);
    }

    /** Calls a hook just before an entity's component is removed, replaced or despawned, while it can still be read. */
    public void onRemove(Class<?> component, LongConsumer hook) {
        store.watch(component).removeHooks.add(hook);
    }

    /** Calls a hook just before any entity is despawned, ahead of its {@link #onRemove} hooks. */
    public void onDespawn(LongConsumer hook) {
        store.structure.addDespawnHook(hook);
    }

    /**
     * Moves the {@link Origin} by an offset, and subtracts that from every {@link WorldPosition}, local ones too. Floats
     * are finest near zero, so a large world keeps its origin near the player. No frame shows the move.
     */
    public void moveOrigin(float x, float y, float z) {
        store.origin.move(x, y, z);
    }

    /** Calls a listener after each {@link #moveOrigin}, to shift positions that are not in marked fields. */
    public void onOriginMove(Origin.Listener listener) {
        store.origin.listeners.add(listener);
    }

    /** Returns how many ticks have finished, which during a tick is that tick's number. */
    public long tick() {
        return store.tick;
    }

    /** Returns how many restores there have been. A cache of simulated state is stale once this differs. */
    public long epoch() {
        return store.epoch;
    }

    /** Copies all simulated state into a new snapshot. */
    public Snapshot snapshot() {
        return snapshot(new Snapshot());
    }

    /**
     * Copies all simulated state into a snapshot, and returns it. Not allowed during a tick, or while two entities
     * share one object component that is not {@link Read}.
     */
    public Snapshot snapshot(Snapshot into) {
        into.image.capture(store);
        return into;
    }

    /**
     * Puts all simulated state back, so that the same inputs give the same ticks again. Resources, and the object
     * components of entities that exist in both, keep their identity. Allowed only between ticks and frames.
     */
    public void restore(Snapshot snapshot) {
        snapshot.image.restore(store);
    }

    /** Returns a hash of all simulated state that is the same on every machine, JDK and thread count. */
    public long hash() {
        return WorldHash.of(store);
    }

    /**
     * Returns the Dominion that stores the object components of enabled, simulated entities, for code that is written
     * for its finders. Their order depends on history, their writes are not tracked as changes, and entities must be
     * created, deleted and given components through this world. See {@link Entities#of}.
     */
    public Dominion dominion() {
        return store.objects.finders();
    }

    /** Frees the native memory that Dominion holds. */
    @Override
    public void close() {
        store.objects.close();
    }
}

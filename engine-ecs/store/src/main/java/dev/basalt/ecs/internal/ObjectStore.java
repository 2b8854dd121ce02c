package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.StateBuffer;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps object components in Dominion. An entity that has any owns one Dominion entity, which also holds its id.
 *
 * <p>Local and disabled entities are in a second Dominion, so that a game's finders pass them by.
 */
public final class ObjectStore {
    private @Nullable Dominion visible;
    private @Nullable Dominion hidden;
    private @Nullable Dominion finders;
    private @Nullable Entity[] simulated = new Entity[0];
    private @Nullable Entity[] local = new Entity[0];

    private ObjectReuse reuse = new ObjectReuse();

    private record Owner(long entity, Dominion home, ComponentInfo[] components) {}

    public static long idOf(Entity found) {
        Owner owner = found.get(Owner.class);
        if (owner == null) {
            throw new IllegalArgumentException("This Dominion entity is not, or no longer, part of a world");
        }
        return owner.entity();
    }

    public Dominion finders() {
        if (finders == null) finders = Dominions.findersOf(home(false));
        return finders;
    }

    public <T> T get(long entity, Class<T> type) {
        Entity holder = holder(entity);
        T object = holder == null ? null : holder.get(type);
        if (object == null) {
            throw new IllegalStateException("The " + type.getSimpleName() + " of entity " + Entities.describe(entity)
                    + " was removed through Dominion. Remove components through the world.");
        }
        return object;
    }

    /** Replaces all object components of an entity with those of its table, in the table's order. */
    void put(long entity, Table table, Object[] objects) {
        delete(entity);
        if (objects.length == 0) return;
        Dominion home = home(table.local || table.disabled);
        Object[] withOwner = Arrays.copyOf(objects, objects.length + 1);
        withOwner[objects.length] = new Owner(entity, home, table.objects);
        int index = Entities.index(entity);
        if (table.local && index >= local.length) local = Arrays.copyOf(local, 2 * index + 16);
        if (!table.local && index >= simulated.length) simulated = Arrays.copyOf(simulated, 2 * index + 16);
        (table.local ? local : simulated)[index] = home.createEntity(withOwner);
    }

    /** Deletes whatever is stored at the entity's index. */
    void delete(long entity) {
        Entity holder = holder(entity);
        if (holder == null) return;
        holder.get(Owner.class).home().deleteEntity(holder);
        (Entities.isLocal(entity) ? local : simulated)[Entities.index(entity)] = null;
    }

    void save(Table table, StateBuffer out) {
        for (int row = 0; row < table.size; row++) {
            for (ComponentInfo component : table.objects) {
                Objects.requireNonNull(component.codec()).write(get(table.entities[row], component.schema.type()), out);
            }
        }
    }

    /** Begins a snapshot or a restore. */
    void beginPass() {
        reuse.forget();
    }

    /** Saves for a snapshot, which could not bring back an object that changes for two entities at once. */
    void capture(Table table, StateBuffer out) {
        for (int row = 0; row < table.size; row++) {
            for (ComponentInfo component : table.objects) {
                Object object = get(table.entities[row], component.schema.type());
                if (!component.schema.readOnly() && !reuse.claim(object)) {
                    throw new IllegalStateException("Entity " + Entities.describe(table.entities[row]) + " shares its "
                            + component + " with another entity, which a snapshot cannot keep."
                            + " Give each its own, or mark the class @Read if it never changes.");
                }
                Objects.requireNonNull(component.codec()).write(object, out);
            }
        }
    }

    /** Reads the objects of a restored table, into the existing ones where an entity has them. */
    void load(Table table, StateBuffer in) {
        Object[] objects = new Object[table.objects.length];
        for (int row = 0; row < table.size; row++) {
            long entity = table.entities[row];
            Entity holder = holder(entity);
            if (holder != null && idOf(holder) != entity) holder = null;
            boolean fits = true;
            for (int i = 0; i < objects.length; i++) {
                Object existing = holder == null ? null : holder.get(table.objects[i].schema.type());
                objects[i] = reuse.read(table.objects[i], existing, in);
                fits &= objects[i] == existing;
            }
            Owner owner = holder == null ? null : holder.get(Owner.class);
            fits &= owner != null
                    && owner.home() == home(table.disabled)
                    && Arrays.equals(owner.components(), table.objects);
            if (!fits) put(entity, table, objects);
        }
    }

    /** Deletes the objects of simulated entities that a restore left without any. */
    void sweep(Store store) {
        for (Entity holder : simulated) {
            if (holder == null) continue;
            long entity = idOf(holder);
            long place = store.locate(entity);
            if (place == EntityIndex.DEAD || store.tables.at(place).objects.length == 0) delete(entity);
        }
    }

    /** Moves every object into new Dominions, since one never lets go of a class. */
    void renew(List<Table> tables) {
        List<Runnable> moves = new ArrayList<>();
        for (Table table : tables) {
            for (int row = 0; table.objects.length > 0 && row < table.size; row++) {
                long entity = table.entities[row];
                Object[] objects = Arrays.stream(table.objects)
                        .map(component -> get(entity, component.type))
                        .toArray();
                moves.add(() -> put(entity, table, objects));
            }
        }
        close();
        visible = null;
        hidden = null;
        finders = null;
        simulated = new Entity[0];
        local = new Entity[0];
        reuse = new ObjectReuse();
        moves.forEach(Runnable::run);
    }

    public void close() {

        if (visible != null) visible.close();
        if (hidden != null) hidden.close();
    }

    private @Nullable Entity holder(long entity) {
        @Nullable Entity[] holders = Entities.isLocal(entity) ? local : simulated;
        return Entities.index(entity) < holders.length ? holders[Entities.index(entity)] : null;
    }

    private Dominion home(boolean isHidden) {
        if (isHidden) {
            if (hidden == null) hidden = Dominions.create();
            return hidden;
        }
        if (visible == null) visible = Dominions.create();
        return visible;
    }
}

package dev.basalt.ecs.internal;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.internal.shared.Hidden;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The parts of one world, and the rules on what may be touched when. */
public final class Store {
    /** For whoever did not check the result of a search. */
    static final String NONE_ADVICE =
            " The entity is Entities.NONE, which world.named and query.first give when they find nothing.";

    public final Registry registry = new Registry();
    public final ComponentInfo localTag = registry.component(Local.class);
    public final ComponentInfo disabledTag = registry.component(Disabled.class);
    public final EntityIndex simulated = new EntityIndex(false);
    final EntityIndex local = new EntityIndex(true);
    final HandleTable handles = new HandleTable();
    StateBuffer hashBuffer = new StateBuffer();
    private final TickClock clock = new TickClock();
    private final TickClock localClock = new TickClock();
    public final Tables tables = new Tables(this);
    public final ObjectStore objects = new ObjectStore();
    public final Structure structure = new Structure(this);
    public final Resources resources = new Resources(this);
    public final Queries queries = new Queries(this);
    public final NameIndex names = new NameIndex(this);
    public final Rebasing origin = new Rebasing(this);
    private final Map<Class<?>, EventChannel> channels = new HashMap<>();
    /** Sorted by key. */
    final List<Map.Entry<String, StatePart>> parts = new ArrayList<>();

    public Phase phase = Phase.IDLE;
    /** Set while systems run that declared their access, when nothing may go round them through the world. */
    public boolean locked;
    /** Stamps writes. It rises before and after each group of systems, and never falls. */
    public long version = 1;

    public long tick;
    public long epoch;
    /** Counts changes to rows, so that an iterator notices them. */
    int moves;
    /** The version at which interpolated fields were last copied. */
    private long previousKeptAt;

    public void beginTick() {
        phase = Phase.TICK;
        clock.latest = (int) tick;
        List<Table> all = tables.ordered();
        handles.sweepIfGrown(all);
        for (int i = 0; i < all.size(); i++) {
            Table table = all.get(i);
            if (table.hasInterpolated && !table.local) table.keepPrevious(previousKeptAt);
        }
        previousKeptAt = version++;
        resources.latchStates(phase);
    }

    public void beginFrame() {
        phase = Phase.FRAME;
        handles.sweepIfGrown(tables.ordered());
        resources.latchStates(phase);
    }

    public void finishTick() {
        setTick(tick + 1);
    }

    void restored(long restoredTick, long restoredVersion) {
        setTick(restoredTick);
        version = Math.max(version, restoredVersion) + 1;
        previousKeptAt = 0;
        origin.afterRestore();
        epoch++;
        moves++;
    }

    void setTick(long ticks) {
        tick = ticks;
        clock.writing = (int) ticks;
        clock.latest = (int) ticks - 1;
    }

    /** Returns a component that is about to get a hook, a check or a log, which tables without any skip looking for. */
    public ComponentInfo watch(Class<?> type) {
        ComponentInfo component = registry.component(type);
        component.watched = true;
        for (Table table : tables.ordered()) table.watched |= table.has(component);
        return component;
    }

    public void addPart(String key, StatePart part) {
        parts.add(Map.entry(key, part));
        parts.sort(Map.Entry.comparingByKey());
    }

    public void removePart(StatePart part) {
        parts.removeIf(entry -> entry.getValue() == part);
    }

    /** Returns every list that holds a game's callbacks. */
    public List<List<?>> hookLists() {
        List<List<?>> lists = new ArrayList<>(List.of(origin.listeners, structure.despawnHooks));
        for (ComponentInfo component : registry.all()) {
            lists.addAll(List.of(component.addHooks, component.removeHooks, component.addedChecks()));
        }
        return lists;
    }

    /** Lets go of old classes of components, resources and events. No entity may have such a component. */
    public void unloadTypes(Predicate<Class<?>> isOld) {
        for (Table table : tables.ordered()) {
            if (table.size > 0 && table.types().stream().anyMatch(isOld)) {
                throw new IllegalStateException("Cannot unload " + table.signature + " while entities have them");
            }
        }
        objects.renew(tables.ordered());
        registry.unload(isOld);
        tables.unlink();
        structure.forgetShortcuts();
        resources.unload(isOld);
        queries.unload(isOld);
        channels.keySet().removeIf(isOld);
        handles.sweep(tables.ordered());
        hashBuffer = new StateBuffer();
    }

    public EventChannel channel(Class<?> event) {
        EventChannel channel = channels.get(event);
        if (channel != null) return channel;
        if (!event.isAnnotationPresent(Event.class)) {
            throw new IllegalArgumentException(event.getName() + " is not an event. Annotate it with @Event.");
        }
        channel = new EventChannel((EventSchema<?>) Schemas.of(event));
        registry.claimName(channel.schema);
        channels.put(event, channel);
        return channel;
    }

    public void emit(Object event) {
        EventChannel channel = channel(event.getClass());
        requireWritable(channel.schema.local(), channel.schema);
        channel.emit(event);
    }

    Columns newColumns(ComponentInfo component, boolean forLocalEntities) {
        return Hidden.create(Columns.class, component.layout, forLocalEntities ? localClock : clock, handles);
    }

    EntityIndex indexOf(long entity) {
        return Entities.isLocal(entity) ? local : simulated;
    }

    public long locate(long entity) {
        return indexOf(entity).locate(entity);
    }

    /** Returns the table of a live entity that the caller may see, or null. */
    public @Nullable Table tableToRead(long entity) {
        requireUnlocked();
        long place = locate(entity);
        return place == EntityIndex.DEAD || (phase == Phase.TICK && Entities.isLocal(entity)) ? null : tables.at(place);
    }

    public Object read(long entity, ComponentInfo component) {
        Table table = tableToRead(entity);
        Column column = table == null ? null : table.find(component);
        if (column == null) throw new NoSuchElementException(explainMissing(entity, component));
        int row = EntityIndex.row(locate(entity));
        if (!component.isObject()) return component.read(column.data, row);
        boolean writable = !component.schema.readOnly() && (phase != Phase.FRAME || Entities.isLocal(entity));
        if (writable) column.markRow(row, version);
        return objects.get(entity, component.schema.type());
    }

    String explainMissing(long entity, ComponentInfo component) {
        if (entity == Entities.NONE) return "There is no " + component + " to get." + NONE_ADVICE;
        String subject = "Entity " + Entities.describe(entity);
        if (phase == Phase.TICK && Entities.isLocal(entity)) return subject + " is local, so a tick cannot see it";
        long place = locate(entity);
        if (place == EntityIndex.DEAD) return subject + " is not alive, so it has no " + component;
        Table table = tables.at(place);
        return subject + names.quote(entity, table) + " has no " + component + ", only " + table.signature;
    }

    void requireUnlocked() {
        if (locked) {
            throw new IllegalStateException("A system used the world without declaring it."
                    + " Take Commands, a Query or the resource as a parameter, or take the World in a @Run method.");
        }
    }

    boolean isWritable(boolean isLocal) {
        return !locked && phase != (isLocal ? Phase.TICK : Phase.FRAME);
    }

    /** Refuses a change to local state in a tick, or to simulated state in a frame. */
    void requireWritable(boolean isLocal, Object subject) {
        if (isWritable(isLocal)) return;
        requireUnlocked();
        throw wrongPhase(isLocal, subject);
    }

    void requireWritable(long entity) {
        boolean isLocal = Entities.isLocal(entity);
        if (!isWritable(isLocal)) requireWritable(isLocal, "entity " + Entities.describe(entity));
    }

    static IllegalStateException wrongPhase(boolean isLocal, Object subject) {
        return new IllegalStateException(
                isLocal
                        ? "A tick cannot use " + subject + ", which is local state. Do this in a frame stage."
                        : "A frame cannot change " + subject + ", which is simulated state."
                                + " Do this in a tick, which a @TickCommand can ask for, or make the state local.");
    }
}

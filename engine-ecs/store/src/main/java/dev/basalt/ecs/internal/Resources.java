package dev.basalt.ecs.internal;

import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.spi.Codecs;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A world's resources and services. */
public final class Resources {
    private final Store store;
    private final Map<Class<?>, ResourceSlot> slots = new HashMap<>();
    private final List<ResourceSlot> states = new ArrayList<>();
    /** Sorted by name. */
    final List<ResourceSlot> simulated = new ArrayList<>();

    Resources(Store store) {
        this.store = store;
    }

    public ResourceSlot slot(Class<?> type) {
        ResourceSlot slot = slots.get(type);
        if (slot != null) return slot;
        Class<?> declared = declaredType(type);
        slot = declared == null || declared == type ? create(type) : slot(declared);
        slots.put(type, slot);
        return slot;
    }

    public void set(Object resource) {
        ResourceSlot slot = slot(resource.getClass());
        store.requireUnlocked();
        if (slot.local || slot.schema != null) store.requireWritable(slot.local, slot);
        boolean hasKinds =
                slot.type.isEnum() || (slot.type.isSealed() && Modifier.isAbstract(slot.type.getModifiers()));
        if (slot.schema != null && !hasKinds) Codecs.requireExact(resource, slot.type);
        slot.value = resource;
    }

    public <R> R get(Class<R> type) {
        return type.cast(visible(type).require());
    }

    public boolean has(Class<?> type) {
        return visible(type).value != null;
    }

    public List<Class<?>> present() {
        return simulated.stream()
                .filter(slot -> slot.value != null)
                .<Class<?>>map(slot -> slot.type)
                .toList();
    }

    void unload(Predicate<Class<?>> isOld) {
        slots.keySet().removeIf(isOld);
        states.removeIf(slot -> isOld.test(slot.type));
        simulated.removeIf(slot -> isOld.test(slot.type));
        for (ResourceSlot slot : slots.values()) {
            if (slot.value != null && isOld.test(slot.value.getClass())) slot.value = null;
        }
    }

    void latchStates(Phase phase) {
        for (int i = 0; i < states.size(); i++) {
            ResourceSlot.Latch latch = states.get(i).latch(phase == Phase.TICK);
            latch.previous = latch.current;
            latch.current = states.get(i).value;
        }
    }

    private ResourceSlot visible(Class<?> type) {
        store.requireUnlocked();
        ResourceSlot slot = slot(type);
        if (slot.local && store.phase == Phase.TICK) throw Store.wrongPhase(true, slot);
        return slot;
    }

    private ResourceSlot create(Class<?> type) {
        ResourceSlot slot = new ResourceSlot(type);
        if (slot.schema != null) {
            store.registry.claimName(slot.schema);
            simulated.add(slot);
            simulated.sort(Comparator.comparing(
                    each -> Objects.requireNonNull(each.schema).name()));
        }
        if (type.isEnum()) states.add(slot);
        return slot;
    }

    /** Returns the annotated class or interface among a type and its supertypes, or null. */
    private static @Nullable Class<?> declaredType(@Nullable Class<?> type) {
        if (type == null || type.isAnnotationPresent(Resource.class) || type.isAnnotationPresent(Service.class)) {
            return type;
        }
        for (Class<?> implemented : type.getInterfaces()) {
            Class<?> declared = declaredType(implemented);
            if (declared != null) return declared;
        }
        return declaredType(type.getSuperclass());
    }
}

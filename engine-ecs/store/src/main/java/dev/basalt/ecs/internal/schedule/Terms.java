package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.Filter;
import dev.basalt.ecs.internal.Queries;
import dev.basalt.ecs.internal.Selection;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.spi.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A system method's signature, resolved against one world. */
final class Terms implements Signature {
    final List<Parameter> parameters = new ArrayList<>();
    final List<ComponentInfo> with = new ArrayList<>();
    final List<ComponentInfo> without = new ArrayList<>();
    final List<ComponentInfo> changed = new ArrayList<>();

    @Nullable
    ComponentInfo added;

    @Nullable
    ComponentInfo removed;

    @Nullable
    String mutableField;

    boolean eachEntity;
    boolean eachRange;
    private boolean includeDisabled;
    private final Store store;

    Terms(Store store) {
        this.store = store;
    }

    Filter filter() {
        return new Filter(List.copyOf(with), List.copyOf(without), includeDisabled);
    }

    <P extends Parameter> List<P> all(Class<P> kind) {
        return parameters.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public void eachEntity(boolean disabledToo) {
        eachEntity = true;
        includeDisabled = disabledToo;
    }

    @Override
    public void eachRange() {
        eachRange = true;
    }

    @Override
    public void with(Class<?> component) {
        with.add(store.registry.component(component));
    }

    @Override
    public void without(Class<?> component) {
        without.add(store.registry.component(component));
    }

    @Override
    public void added(Class<?> component) {
        with(component);
        added = store.registry.component(component);
    }

    @Override
    public void changed(Class<?> component) {
        with(component);
        changed.add(store.registry.component(component));
    }

    @Override
    public void removed(Class<?> component) {
        removed = store.registry.component(component);
    }

    @Override
    public void mutableField(String name) {
        mutableField = name;
    }

    @Override
    public void entity() {
        parameters.add(new Parameter.EntityId());
    }

    @Override
    public void component(Class<?> component, boolean writes, boolean optional) {
        if (!optional) with(component);
        parameters.add(new Parameter.Row(store.registry.component(component), writes, optional));
    }

    @Override
    public void resource(Class<?> type, boolean writes) {
        parameters.add(new Parameter.Shared(store.resources.slot(type), writes));
    }

    @Override
    public void query(Class<?> type, boolean writes, List<Class<?>> alsoWith, List<Class<?>> alsoWithout) {
        Selection selection = store.queries.select(type, writes, alsoWith, alsoWithout, true);
        parameters.add(new Parameter.Lookup(selection, Queries.over(selection)));
    }

    @Override
    public void commands(boolean spawns) {
        parameters.add(new Parameter.Deferred(spawns));
    }

    @Override
    public void sends(Class<?> event) {
        parameters.add(new Parameter.Sender(store.channel(event)));
    }

    @Override
    public void receives(Class<?> event) {
        parameters.add(new Parameter.Receiver(store.channel(event)));
    }

    @Override
    public void scratch(Supplier<?> factory) {
        parameters.add(new Parameter.Temporary(factory));
    }

    @Override
    public void world() {
        parameters.add(new Parameter.WholeWorld());
    }
}

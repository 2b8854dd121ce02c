package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemOptions;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.ResourceSlot;
import dev.basalt.ecs.internal.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The systems of one {@code add} call, with their constraints and conditions. */
final class SystemGroup implements SystemOptions {
    /** What breaks ties in a stage ahead of the order of registration. */
    enum Rank {
        EXIT,
        ENTER,
        ORDINARY
    }

    final Stage stage;
    final Class<?> type;
    final List<SystemNode> nodes = new ArrayList<>();
    /** Classes and other groups. */
    final List<Object> after = new ArrayList<>();

    final List<Object> before = new ArrayList<>();
    final List<String> conditionLabels = new ArrayList<>();
    Rank rank = Rank.ORDINARY;

    private final Store store;
    private final Runnable changed;
    private final List<Predicate<World>> conditions = new ArrayList<>();
    private final List<StateTest> stateTests = new ArrayList<>();
    private int period = 1;

    private record StateTest(ResourceSlot slot, Predicate<ResourceSlot.Latch> test) {}

    SystemGroup(Stage stage, Class<?> type, Store store, Runnable changed) {
        this.stage = stage;
        this.type = type;
        this.store = store;
        this.changed = changed;
    }

    @Override
    public SystemOptions after(Class<?> system) {
        return constrain(after, system);
    }

    @Override
    public SystemOptions after(SystemOptions systems) {
        return constrain(after, systems);
    }

    @Override
    public SystemOptions before(Class<?> system) {
        return constrain(before, system);
    }

    @Override
    public SystemOptions before(SystemOptions systems) {
        return constrain(before, systems);
    }

    @Override
    public SystemOptions runIf(Predicate<World> condition) {
        conditions.add(condition);
        return label("if a condition holds");
    }

    @Override
    public SystemOptions every(int newPeriod) {
        if (newPeriod < 1) throw new IllegalArgumentException("A period must be at least 1, not " + newPeriod);
        period = newPeriod;
        return label("every " + period);
    }

    @Override
    public SystemOptions in(Enum<?> state, Enum<?>... others) {
        List<Enum<?>> states = new ArrayList<>(List.of(state));
        for (Enum<?> other : others) {
            if (other.getDeclaringClass() != state.getDeclaringClass()) {
                throw new IllegalArgumentException(
                        state + " and " + other + " belong to different enums. Call in() for each.");
            }
            states.add(other);
        }
        return when(state, latch -> states.contains(latch.current), "in " + states);
    }

    @Override
    public SystemOptions onEnter(Enum<?> state) {
        rank = Rank.ENTER;
        return when(state, latch -> latch.current == state && latch.previous != state, "on entering " + state);
    }

    @Override
    public SystemOptions onExit(Enum<?> state) {
        rank = Rank.EXIT;
        return when(state, latch -> latch.current != state && latch.previous == state, "on leaving " + state);
    }

    boolean readsWorldToDecide() {
        return !conditions.isEmpty();
    }

    boolean isInState() {
        for (int i = 0; i < stateTests.size(); i++) {
            StateTest state = stateTests.get(i);
            state.slot().require();
            if (!state.test().test(state.slot().latch(stage.isTick()))) return false;
        }
        return true;
    }

    /** Returns whether the period and conditions let the systems run in the tick or frame of this number. */
    boolean isDue(World world, long number) {
        if (period > 1 && number % period != 0) return false;
        for (int i = 0; i < conditions.size(); i++) {
            if (!conditions.get(i).test(world)) return false;
        }
        return true;
    }

    private SystemOptions when(Enum<?> state, Predicate<ResourceSlot.Latch> test, String label) {
        ResourceSlot slot = store.resources.slot(state.getDeclaringClass());
        if (stage.isTick() && slot.schema == null) {
            throw new IllegalArgumentException(
                    slot + " is a local state, so the tick stage " + stage + " cannot depend on it");
        }
        stateTests.add(new StateTest(slot, test));
        return label(label);
    }

    private SystemOptions constrain(List<Object> constraints, Object target) {
        constraints.add(target);
        changed.run();
        return this;
    }

    private SystemOptions label(String label) {
        conditionLabels.add(label);
        changed.run();
        return this;
    }
}

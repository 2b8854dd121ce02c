package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemOptions;
import dev.basalt.ecs.SystemStats;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.Phase;
import dev.basalt.ecs.internal.Schemas;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.spi.Declaration;
import dev.basalt.ecs.spi.RunContext;
import dev.basalt.ecs.spi.Signature;
import dev.basalt.ecs.spi.SystemRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds a world's systems, and runs their ticks and frames. */
public final class Scheduler {
    private final World world;
    private final Store store;
    private final WorkerPool pool;
    final WaveRunner runner;
    final List<SystemGroup> groups = new ArrayList<>();
    /** Null when systems or constraints have changed. */
    private @Nullable List<Wave> plan;

    private long frames;

    public Scheduler(World world, Store store, int threads) {
        if (world.hasResource(Jobs.class)) throw new IllegalStateException("This world has a schedule already");
        this.world = world;
        this.store = store;
        pool = new WorkerPool(threads);
        runner = new WaveRunner(store, pool);
        world.setResource(pool);
        world.setResource(new Unloading(store, this));
    }

    public SystemOptions add(Stage stage, Object system) {
        return add(stage, system, Schemas.runners(system));
    }

    public SystemOptions add(Stage stage, String name, Consumer<World> system) {
        SystemRunner function = new SystemRunner(Declaration.SPI_VERSION, system.getClass(), name) {
            @Override
            public void declare(Signature signature) {
                signature.world();
            }

            @Override
            public void run(RunContext context) {
                system.accept(world);
            }
        };
        return add(stage, system, List.of(function));
    }

    private SystemOptions add(Stage stage, Object system, List<SystemRunner> methods) {
        requireIdle("Add systems");
        List<Terms> terms = new ArrayList<>();
        for (SystemRunner method : methods) {
            Terms declared = new Terms(store);
            method.declare(declared);
            RealmRules.enforce(method.name(), stage, declared);
            terms.add(declared);
        }
        SystemGroup group = new SystemGroup(stage, system.getClass(), store, () -> plan = null);
        groups.add(group);
        for (int i = 0; i < methods.size(); i++) {
            String name = uniqueName(stage, methods.get(i).name());
            group.nodes.add(new SystemNode(name, group, methods.get(i), terms.get(i), system, world, store));
        }
        plan = null;
        return group;
    }

    public void tick() {
        requireIdle("Start a tick");
        List<Wave> waves = plan();
        store.beginTick();
        run(waves, true, store.tick);
        store.finishTick();
    }

    public void frame() {
        requireIdle("Start a frame");
        List<Wave> waves = plan();
        store.beginFrame();
        run(waves, false, frames++);
    }

    private void run(List<Wave> waves, boolean tick, long number) {
        boolean finished = false;
        try {
            for (int i = 0; i < waves.size(); i++) {
                if (waves.get(i).stage.isTick() == tick) runner.run(waves.get(i), number);
            }
            finished = true;
        } finally {
            if (!finished) runner.abandon();
            store.phase = Phase.IDLE;
        }
    }

    public void checkMisuse(boolean on) {
        runner.checkMisuse = on;
    }

    public String describe() {
        StringBuilder text = new StringBuilder();
        Stage stage = null;
        int step = 0;
        for (Wave wave : plan()) {
            if (wave.stage != stage) {
                stage = wave.stage;
                step = 0;
                text.append(stage).append(stage.isTick() ? " (tick)\n" : " (frame)\n");
            }
            step++;
            for (SystemNode node : wave.nodes) {
                text.append("  ")
                        .append(step)
                        .append(". ")
                        .append(describe(node))
                        .append('\n');
            }
            if (wave.flushes) text.append("  commands apply\n");
        }
        return text.toString();
    }

    private static String describe(SystemNode node) {
        List<String> notes = new ArrayList<>(node.group.conditionLabels);
        if (node.access.exclusive) notes.add("alone");
        if (node.access.oneThreadBecause != null) notes.add("one thread: " + node.access.oneThreadBecause);
        return notes.isEmpty() ? node.name : node.name + " (" + String.join("; ", notes) + ")";
    }

    public List<SystemStats> stats() {
        return plan().stream()
                .flatMap(wave -> wave.nodes.stream())
                .map(SystemNode::stats)
                .toList();
    }

    public void close() {
        pool.close();
    }

    /** Lets go of all that refers to the systems as they were. */
    void forgetPlan() {
        plan = null;
        runner.forget();
    }

    private List<Wave> plan() {
        if (plan == null) plan = Planner.plan(groups);
        return plan;
    }

    private String uniqueName(Stage stage, String name) {
        long namesakes = groups.stream()
                .filter(group -> group.stage == stage)
                .flatMap(group -> group.nodes.stream())
                .filter(node -> node.runner.name().equals(name))
                .count();
        return namesakes == 0 ? name : name + "#" + (namesakes + 1);
    }

    void requireIdle(String action) {
        if (store.phase != Phase.IDLE) {
            throw new IllegalStateException(action + " between ticks and frames, not during one");
        }
    }
}

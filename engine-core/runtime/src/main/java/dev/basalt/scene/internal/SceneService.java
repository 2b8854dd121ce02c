package dev.basalt.scene.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.tree.JsonPrinter;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.SceneFailed;
import dev.basalt.scene.Scenes;
import dev.basalt.spi.Reload;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes requests for changes of scene from wherever they come, and makes them when the world is between ticks. */
final class SceneService implements Scenes {
    private static final Logger LOG = LoggerFactory.getLogger(SceneService.class);

    private final App app;
    private final World world;
    private final AssetManager assets;
    private final SceneChanger changer;
    /** What a tick or a hook has asked for. It is empty between ticks, so no snapshot needs it. */
    private final Queue<SceneChange> due = new ArrayDeque<>();
    /** What frames have asked for. */
    private final Queue<SceneChange> loading = new ArrayDeque<>();

    private @Nullable String error;
    private boolean changing;

    SceneService(App app) {
        this.app = app;
        world = app.world();
        assets = world.resource(AssetManager.class);
        changer = new SceneChanger(world);
    }

    @Override
    public void switchTo(Asset<SceneData> scene) {
        request(new SceneChange(SceneChange.Kind.SWITCH, scene));
    }

    @Override
    public void add(Asset<SceneData> scene) {
        request(new SceneChange(SceneChange.Kind.ADD, scene));
    }

    @Override
    public void remove(Asset<SceneData> scene) {
        request(new SceneChange(SceneChange.Kind.REMOVE, scene));
    }

    @Override
    public List<Asset<SceneData>> active() {
        if (app.phase() == App.Phase.IDLE || app.phase() == App.Phase.SETUP) changer.catchUp();
        return changer.active();
    }

    @Override
    public boolean isLoading() {
        return !loading.isEmpty();
    }

    @Override
    public Optional<String> error() {
        return Optional.ofNullable(error);
    }

    @Override
    public void onEnter(Asset<SceneData> scene, Consumer<World> hook) {
        changer.enterHooks.computeIfAbsent(scene, key -> new ArrayList<>()).add(hook);
    }

    @Override
    public void onExit(Asset<SceneData> scene, Consumer<World> hook) {
        changer.exitHooks.computeIfAbsent(scene, key -> new ArrayList<>()).add(hook);
    }

    @Override
    public long find(Asset<SceneData> scene, String id) {
        Plan plan = Blueprint.of(assets.load(scene)).scope.find(id, Tree.NULL);
        return plan == null ? Entities.NONE : SceneChanger.members(world, scene).getOrDefault(plan.key, Entities.NONE);
    }

    @Override
    public String text(Asset<SceneData> scene) {
        // A scene that the game has only built in code has no file yet.
        boolean fromFile = changer.active().contains(scene)
                || !SceneChanger.members(world, scene).isEmpty();
        Blueprint blueprint = fromFile ? Blueprint.of(assets.load(scene)) : null;
        SceneLayout layout = SceneLayout.ofScene(world, scene, blueprint, entity -> false, List.of());
        return JsonPrinter.print(new SceneWriter(world, scene, blueprint, layout).write());
    }

    @Override
    public void write(Asset<SceneData> scene, Path file) {
        SafeFile.writeText(file, text(scene));
    }

    void request(SceneChange change) {
        Objects.requireNonNull(change.scene(), "scene");
        if (app.phase() == App.Phase.FRAME) {
            if (change.kind() != SceneChange.Kind.REMOVE) assets.prefetch(change.scene());
            loading.add(change);
            return;
        }
        due.add(change);
        if (app.phase() != App.Phase.TICK && !changing) applyDue(true);
    }

    void forget(Reload reload) {
        changer.enterHooks.values().forEach(hooks -> hooks.removeIf(reload::isOld));
        changer.exitHooks.values().forEach(hooks -> hooks.removeIf(reload::isOld));
    }

    void beforeFrame() {
        changer.catchUp();
    }

    /** Drops what a tick that failed had asked for. */
    void beforeTick() {
        due.clear();
        changer.catchUp();
    }

    void afterTick() {
        if (!due.isEmpty()) applyDue(false);
    }

    /** Without a window a load is waited for, so that a run can be repeated. */
    void afterFrame() {
        boolean waits = app.options().mode() != LaunchOptions.Mode.WINDOW;
        while (!loading.isEmpty() && (waits || isLoaded(loading.element().scene(), new HashSet<>()))) {
            world.resource(InputFeed.class).send(loading.remove());
        }
    }

    private boolean isLoaded(Asset<?> asset, Set<Asset<?>> seen) {
        return !seen.add(asset)
                || (assets.state(asset) != AssetManager.State.LOADING
                        && assets.dependencies(asset).stream().allMatch(needed -> isLoaded(needed, seen)));
    }

    private void applyDue(boolean throwing) {
        changing = true;
        try {
            while (!due.isEmpty()) {
                SceneChange change = due.remove();
                List<SceneChange> later = List.copyOf(due);
                try {
                    changer.apply(change);
                    error = null;
                } catch (BasaltException e) {
                    error = e.getMessage();
                    if (throwing) throw e;
                    // What its hooks asked for is undone with it.
                    due.clear();
                    due.addAll(later);
                    LOG.error("{}", e.getMessage());
                    world.emit(new SceneFailed(change.scene()));
                }
            }
        } finally {
            due.clear();
            changing = false;
        }
    }
}

package dev.basalt.examples.lantern.menu;

import dev.basalt.app.App;
import dev.basalt.app.FrameTime;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets.Lantern.Words;
import dev.basalt.examples.lantern.Order;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.examples.lantern.Progress;
import dev.basalt.input.InputFeed;
import dev.basalt.locale.Message;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.Saves;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The menus' link to the adventure: its state, orders to it, and its saved game. */
final class Session {
    private static final String SLOT = "journey";
    private static final double NOTICE_SECONDS = 3;

    private final App app;
    private final World world;
    private final Saves saves;
    private boolean hasSave;
    private @Nullable CompletableFuture<SaveInfo> saving;
    private Runnable afterSaving = () -> {};
    private Object notice = "";
    private double noticeUntil;
    private Phase seen = Phase.TITLE;
    private double phaseBegan;
    private int level;
    private long orderedAt = -1;

    Session(App app) {
        this.app = app;
        world = app.world();
        saves = world.resource(Saves.class);
        hasSave = saves.slots().contains(SLOT);
    }

    Phase phase() {
        return world.resource(Phase.class);
    }

    Progress progress() {
        return world.resource(Progress.class);
    }

    double now() {
        return world.resource(FrameTime.class).seconds();
    }

    double secondsInPhase() {
        return phase() == seen ? now() - phaseBegan : 0;
    }

    /** Whether a person is playing, and not a script or a replay, which must leave their saved game alone. */
    boolean isPlayers() {
        InputFeed feed = world.resource(InputFeed.class);
        return app.options().mode() == LaunchOptions.Mode.WINDOW && feed.source() == feed.devices();
    }

    /** Sends at most one order to a tick, since a second press would answer a question that has not been seen. */
    void send(Order.Kind kind, int choice) {
        if (orderedAt != world.tick()) world.resource(InputFeed.class).send(new Order(kind, choice));
        orderedAt = world.tick();
    }

    boolean hasSave() {
        return hasSave;
    }

    Object notice() {
        return now() < noticeUntil ? notice : "";
    }

    /** Saves in the background, and goes on only if that succeeds. */
    void save(Runnable then) {
        saving = saves.save(SLOT);
        afterSaving = then;
    }

    void load() {
        orderedAt = -1;
        if (saves.load(SLOT).isCompletedExceptionally()) tell(Words.LOAD_FAILED);
    }

    /** Runs in every frame. */
    void follow() {
        boolean climbed = seen == Phase.PLAYING && progress().level > level;
        if (climbed && isPlayers()) save(() -> {});
        level = progress().level;
        if (phase() != seen) phaseBegan = now();
        seen = phase();
        if (saving == null || !saving.isDone()) return;
        boolean failed = saving.isCompletedExceptionally();
        saving = null;
        tell(failed ? Words.SAVE_FAILED : Words.SAVED);
        if (failed) return;
        hasSave = true;
        afterSaving.run();
    }

    private void tell(Message message) {
        notice = message;
        noticeUntil = now() + NOTICE_SECONDS;
    }
}

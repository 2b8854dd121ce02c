package dev.basalt.sprite;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.TransformMut;
import java.util.ArrayList;
import java.util.List;

/** A headless game with files in memory, which notes the events of sprites. */
final class Stagehand implements AutoCloseable {
    final List<Object> events = new ArrayList<>();
    final App app = App.start(
            game -> game.add(Stage.FRAME_UPDATE, new Listener(events)), LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    final World world = app.world();
    final Pack pack = new Pack(world.resource(AssetManager.class));

    record Listener(List<Object> heard) {
        @Each
        void cue(CueReached event) {
            heard.add(event);
        }

        @Each
        void finish(TagFinished event) {
            heard.add(event);
        }

        @Each
        void end(HitEnded event) {
            heard.add(event);
        }

        @Each
        void begin(HitBegan event) {
            heard.add(event);
        }
    }

    /** Runs a tick and a frame, and returns the events of that tick. */
    List<Object> step() {
        events.clear();
        app.tick();
        app.frame();
        return List.copyOf(events);
    }

    void move(long entity, float x, float y) {
        world.query(TransformMut.class).get(entity).position(x, y, 0);
    }

    @Override
    public void close() {
        app.close();
    }
}

package dev.basalt.input;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.FrameTime;
import dev.basalt.app.Pace;
import dev.basalt.app.Plugin;
import dev.basalt.app.Time;
import dev.basalt.app.internal.shared.InputRehearsal;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.World;
import dev.basalt.math.Ray;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.window.Window;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the devices into each frame's {@link Devices} and each tick's {@link Input}. Every app starts it by itself. */
final class InputPlugin implements Plugin, Reloadable {
    private final Bindings bindings = new Bindings();
    private final Devices devices = new Devices(bindings);
    private final DeviceEvents events = devices.events;
    private final ActionSampler forFrames = new ActionSampler(events, events.frames, bindings);
    private final ActionSampler forTicks = new ActionSampler(events, events.ticks, bindings);
    private final InputFeed feed = new InputFeed((world, next) -> next.set(forTicks.result), this::sampleForTick);
    private final Input input = new Input(bindings, false);
    private final Ray ray = new Ray();
    private final SchemaCatalog commandTypes = new SchemaCatalog();
    private boolean ticked;
    private @Nullable App owner;

    @Override
    public void start(App app) {
        World world = app.world();
        owner = app;
        world.setResource(bindings);
        world.setResource(devices);
        world.setResource(feed);
        world.setResource(input);
        world.setResource(new InputRehearsal() {
            @Override
            public void assume(TickInput previous) {
                input.advance(previous.values);
            }

            @Override
            public void apply(TickInput next) {
                take(world, next);
            }
        });
    }

    @Override
    public void beforeFrame(App app) {
        World world = app.world();
        Pace pace = world.resource(Pace.class);
        // What a player does in a pause menu must not be played back to the game afterwards.
        if (pace.paused() || pace.timeScale() == 0) events.ticks.catchUp();
        forFrames.sample(world.resource(FrameTime.class).dt());
        point(world, forFrames, events.frames);
        devices.advance(forFrames.result.values);
    }

    @Override
    public void beforeTick(App app) {
        if (!ticked && app.options().autoplay() && feed.source() == feed.devices()) {
            throw new BasaltException(app.info().name() + " has no scripted player, so it cannot --autoplay."
                    + " Run it without that flag, or give it one with app.autoplay in its setup.");
        }
        ticked = true;
        take(app.world(), feed.next(app.world()));
    }

    private void take(World world, TickInput next) {
        input.advance(next.values);
        for (int i = 0; i < next.commands.size(); i++) next.commands.get(i).emit(world, commandTypes);
    }

    @Override
    public void forget(Reload reload) {
        commandTypes.use(Objects.requireNonNull(owner).classLoader());
        bindings.allowChanges();
        devices.stopListening();
        events.filters.removeIf(reload::isOld);
        feed.forget(reload);
    }

    private void sampleForTick(World world) {
        forTicks.sample(world.resource(Time.class).dt());
        point(world, forTicks, events.ticks);
    }

    /** Aims through the last frame's view, since that is the picture that the player pointed at. */
    private void point(World world, ActionSampler sampler, ControlReader reader) {
        if (!events.cursorEverSeen || events.pointerCovered()) return;
        ActiveCamera view = world.resource(ActiveCamera.class);
        if (world.resource(Window.class).cursorCaptured()) {
            sampler.point(view.screenRay(view.width() / 2f, view.height() / 2f, ray));
        } else if (!Float.isNaN(reader.cursorX)) {
            Canvas canvas = world.resource(Canvas.class);
            sampler.point(view.screenRay(canvas.toCanvasX(reader.cursorX), canvas.toCanvasY(reader.cursorY), ray));
        }
    }
}

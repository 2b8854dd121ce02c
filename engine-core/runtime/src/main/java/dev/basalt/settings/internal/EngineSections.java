package dev.basalt.settings.internal;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.TickInput;
import dev.basalt.settings.Section;
import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sections that keep the engine's own resources as the player left them. */
final class EngineSections {
    private EngineSections() {}

    /** The size and place are those of the ordinary window, also while it fills a monitor. */
    @Section("window")
    record Display(
            WindowMode mode,
            String monitor,
            @Nullable Integer x,
            @Nullable Integer y,
            int width,
            int height,
            boolean vsync,
            int frameCap) {
        Display {
            if (Math.min(width, height) < 1 || Math.max(width, height) > Window.MAX_SIZE) {
                throw new IllegalArgumentException("a window's sides must be from 1 to " + Window.MAX_SIZE);
            }
            if (frameCap < 0) throw new IllegalArgumentException("the frame cap must not be negative");
        }
    }

    @Section("graphics")
    record Graphics(Quality quality, AntiAliasing antiAliasing, float renderScale, Map<Feature, Boolean> features) {
        Graphics {
            if (!(renderScale >= GraphicsSettings.MIN_RENDER_SCALE && renderScale <= 1)) {
                throw new IllegalArgumentException(
                        "the render scale must be from " + GraphicsSettings.MIN_RENDER_SCALE + " to 1");
            }
        }
    }

    /** The bindings that differ from an action's own, by seat and by action. */
    @Section("bindings")
    record Keys(Map<Integer, Map<String, List<String>>> seats) {}

    static void bind(App app, StoredSettings settings) {
        World world = app.world();
        DisplayLink display = new DisplayLink(world, app.options().isSizeGiven());
        settings.bind(Display.class, display::read, display::apply);
        settings.bind(
                Graphics.class,
                () -> read(world.resource(GraphicsSettings.class)),
                stored -> apply(stored, world.resource(GraphicsSettings.class)));
        settings.bind(
                Keys.class,
                () -> read(world.resource(Bindings.class)),
                stored -> apply(stored, world.resource(Bindings.class), settings.file()));
    }

    private static final class DisplayLink {
        private final World world;
        /** Whether the command line's size wins over the stored one. */
        private final boolean sizeGiven;

        DisplayLink(World world, boolean sizeGiven) {
            this.world = world;
            this.sizeGiven = sizeGiven;
        }

        Display read() {
            Window window = world.resource(Window.class);
            return new Display(
                    window.mode(),
                    window.monitor(),
                    window.isPlaced() ? window.x() : null,
                    window.isPlaced() ? window.y() : null,
                    window.windowedWidth(),
                    window.windowedHeight(),
                    window.vsync(),
                    world.resource(Pace.class).frameCap());
        }

        void apply(Display display) {
            Window window = world.resource(Window.class);
            if (!sizeGiven) window.size(display.width, display.height).mode(display.mode);
            window.monitor(display.monitor).vsync(display.vsync);
            if (display.x != null && display.y != null) window.position(display.x, display.y);
            world.resource(Pace.class).frameCap(display.frameCap);
        }
    }

    private static Graphics read(GraphicsSettings graphics) {
        return new Graphics(
                graphics.quality(),
                graphics.antiAliasing(),
                graphics.renderScale(),
                new TreeMap<>(graphics.switches()));
    }

    private static void apply(Graphics stored, GraphicsSettings graphics) {
        graphics.quality(stored.quality).antiAliasing(stored.antiAliasing).renderScale(stored.renderScale);
        for (Feature feature : Feature.values()) graphics.reset(feature);
        stored.features.forEach(graphics::set);
    }

    private static Keys read(Bindings bindings) {
        Map<Integer, Map<String, List<String>>> seats = new TreeMap<>();
        for (int seat = 0; seat < TickInput.MAX_SEATS; seat++) {
            Map<String, List<String>> changes = bindings.save(seat);
            if (!changes.isEmpty()) seats.put(seat, changes);
        }
        return new Keys(seats);
    }

    private static void apply(Keys stored, Bindings bindings, SettingsFile file) {
        for (int seat = 0; seat < TickInput.MAX_SEATS; seat++) {
            Map<String, List<String>> good = new TreeMap<>();
            stored.seats.getOrDefault(seat, Map.of()).forEach((action, texts) -> {
                try {
                    texts.forEach(Binding::parse);
                    good.put(action, texts);
                } catch (IllegalArgumentException e) {
                    file.warn("bindings: " + action + ": " + e.getMessage() + " (it takes its default)");
                }
            });
            bindings.load(seat, good);
        }
    }
}

package dev.basalt.settings.internal;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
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
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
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
        Supplier<Window> window = kept(app, Window.class);
        Supplier<Pace> pace = kept(app, Pace.class);
        Supplier<GraphicsSettings> graphics = kept(app, GraphicsSettings.class);
        Supplier<Bindings> bindings = kept(app, Bindings.class);
        boolean sizeGiven = app.options().isSizeGiven();
        settings.bind(
                Display.class,
                () -> read(window.get(), pace.get()),
                stored -> apply(stored, window.get(), pace.get(), sizeGiven));
        settings.bind(Graphics.class, () -> read(graphics.get()), stored -> apply(stored, graphics.get()));
        settings.bind(Keys.class, () -> read(bindings.get()), stored -> apply(stored, bindings.get(), settings.file()));
    }

    /** A system that saves or resets the settings may not ask the world for resources, so it gets the last ones seen. */
    private static <R> Supplier<R> kept(App app, Class<R> type) {
        AtomicReference<@Nullable R> last = new AtomicReference<>();
        return () -> {
            if (app.phase() != App.Phase.FRAME) last.set(app.world().resource(type));
            return Objects.requireNonNull(last.get());
        };
    }

    private static Display read(Window window, Pace pace) {
        return new Display(
                window.mode(),
                window.monitor(),
                window.isPlaced() ? window.x() : null,
                window.isPlaced() ? window.y() : null,
                window.windowedWidth(),
                window.windowedHeight(),
                window.vsync(),
                pace.frameCap());
    }

    private static void apply(Display stored, Window window, Pace pace, boolean sizeGiven) {
        if (!sizeGiven) window.size(stored.width, stored.height).mode(stored.mode);
        window.monitor(stored.monitor).vsync(stored.vsync);
        if (stored.x != null && stored.y != null) window.position(stored.x, stored.y);
        pace.frameCap(stored.frameCap);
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

package dev.basalt.examples.lantern.menu;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.dialog;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.list;
import static dev.basalt.ui.Widgets.row;
import static dev.basalt.ui.Widgets.slider;
import static dev.basalt.ui.Widgets.title;
import static dev.basalt.ui.Widgets.toggle;

import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Assets.Lantern.Words;
import dev.basalt.examples.lantern.Controls;
import dev.basalt.input.Action;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.locale.Localizer;
import dev.basalt.locale.Message;
import dev.basalt.ui.Align;
import dev.basalt.ui.Justify;
import dev.basalt.ui.Panel;
import dev.basalt.ui.PushButton;
import dev.basalt.ui.ScrollList;
import dev.basalt.ui.Slider;
import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Volume, language, window and keys. Each changes an engine resource, and the engine keeps it in the settings. */
final class Options {
    private static final List<Action> ACTIONS =
            List.of(Controls.LEFT, Controls.RIGHT, Controls.JUMP, Controls.SWING, Controls.TALK);
    private static final List<Message> ACTION_NAMES =
            List.of(Words.LEFT, Words.RIGHT, Words.JUMP, Words.SWING, Words.TALK);
    private static final int LARGEST_WINDOW = 6;

    private final World world;
    private final Window window;
    private final Bindings bindings;
    private final Localizer localizer;
    private final ScrollList rows = list();
    private boolean open;
    private int askedFor;
    private @Nullable Action listeningFor;

    Options(World world) {
        this.world = world;
        window = world.resource(Window.class);
        bindings = world.resource(Bindings.class);
        localizer = world.resource(Localizer.class);
    }

    /** The name of the first key or mouse button of an action. */
    static Message keyOf(Bindings bindings, Action action) {
        return bindings.of(0, action).stream()
                .filter(binding -> !onGamepad(binding))
                .findFirst()
                .map(binding -> Words.key(binding, binding.label()))
                .orElse(Words.key("", "-"));
    }

    boolean isOpen() {
        return open;
    }

    void open() {
        open = true;
        rows.scrollTo(0);
    }

    Panel root() {
        rows.add(
                volume(Words.VOLUME, Bus.MASTER),
                volume(Words.MUSIC, Bus.MUSIC),
                volume(Words.EFFECTS, Bus.EFFECTS),
                setting(Words.LANGUAGE, () -> Localizer.nameOf(localizer.language()), this::nextLanguage)
                        .id("language"),
                toggle(Words.FULL_SCREEN)
                        .bind(this::fillsScreen, on -> window.mode(on ? WindowMode.BORDERLESS : WindowMode.WINDOWED)),
                setting(Words.WINDOW_SIZE, this::windowSize, this::nextSize)
                        .id("size")
                        .enabled(() -> !fillsScreen()),
                toggle(Words.VSYNC).bind(window::vsync, window::vsync));
        for (int i = 0; i < ACTIONS.size(); i++) {
            Action action = ACTIONS.get(i);
            Supplier<Message> key =
                    () -> Objects.equals(action, listeningFor) ? Words.PRESS_A_KEY : keyOf(bindings, action);
            rows.add(setting(ACTION_NAMES.get(i), key, () -> listen(action)).id(action.name()));
        }
        rows.add(button(Words.RESET_KEYS, () -> bindings.reset(0)).justify(Justify.START));
        return dialog(
                        title(Words.OPTIONS),
                        image(Look.FLOURISH),
                        rows.size(200, 8 * Look.ROW).margin(2, 0, 2, 0),
                        button(Words.BACK, () -> open = false).id("back").alignSelf(Align.CENTER))
                .onCancel(() -> open = false)
                .visible(() -> open);
    }

    private Panel volume(Message name, Bus bus) {
        Slider slider = slider(0, 1)
                .step(0.1f)
                .id(bus.path())
                .bind(
                        () -> world.resource(AudioSettings.class).volume(bus),
                        level -> world.setResource(
                                world.resource(AudioSettings.class).volume(bus, level)));
        return row(label(name), slider).role(Look.SETTING).justify(Justify.SPACE_BETWEEN);
    }

    private static PushButton setting(Message name, Supplier<?> value, Runnable change) {
        return button(name, change).add(label(value).role(Look.QUIET)).justify(Justify.SPACE_BETWEEN);
    }

    private boolean fillsScreen() {
        return window.mode() != WindowMode.WINDOWED;
    }

    /** Begins with a left-to-right mark, or in Arabic the two numbers would change places. */
    private String windowSize() {
        return "\u200e" + window.windowedWidth() + "×" + window.windowedHeight();
    }

    private void nextLanguage() {
        List<Locale> all = localizer.languages(Assets.Lantern.WORDS);
        localizer.language(all.get((all.indexOf(localizer.language()) + 1) % all.size()));
    }

    private void nextSize() {
        Canvas canvas = world.resource(Canvas.class);
        int times = window.windowedWidth() / canvas.width() + 1;
        // Asking for the same size twice means that the desktop had no room for it.
        if (times > LARGEST_WINDOW || times == askedFor) times = 2;
        askedFor = times;
        window.size(times * canvas.width(), times * canvas.height());
    }

    private void listen(Action action) {
        listeningFor = action;
        world.resource(Devices.class).listen(binding -> {
            listeningFor = null;
            if (binding != Key.ESCAPE && binding != GamepadButton.START) rebind(action, binding);
        });
    }

    /** Replaces the action's bindings on that device. An action that is left with none there gets the old ones. */
    private void rebind(Action action, Binding chosen) {
        Predicate<Binding> sameDevice = binding -> onGamepad(binding) == onGamepad(chosen);
        List<Binding> old = bindings.of(0, action).stream().filter(sameDevice).toList();
        for (Action each : ACTIONS) {
            List<Binding> bound = new ArrayList<>(bindings.of(0, each));
            if (each.equals(action)) {
                bound.removeIf(sameDevice);
                bound.add(0, chosen);
            } else if (bound.remove(chosen) && bound.stream().noneMatch(sameDevice)) {
                bound.addAll(0, old);
            }
            bindings.rebind(0, each, bound.toArray(Binding[]::new));
        }
    }

    private static boolean onGamepad(Binding binding) {
        return binding.controls().stream().anyMatch(c -> c instanceof GamepadButton || c instanceof GamepadAxis);
    }
}

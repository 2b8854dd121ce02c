package dev.basalt.ui;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.input.Control;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.locale.Localizer;
import dev.basalt.spi.Reload;
import dev.basalt.text.internal.Typesetter;
import dev.basalt.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The widgets on the screen: a local resource. Trees are drawn in the order in which they were shown. Their actions run
 * between frames, and reach the simulation by sending a command with {@link InputFeed#send}.
 */
@Resource(local = true)
public final class Ui {
    final List<Layer> layers = new ArrayList<>();
    final Viewport viewport = new Viewport();
    final Pointer pointer = new Pointer(this);
    final Keys keys = new Keys(this);
    final UiInput input = new UiInput(this);
    final AssetManager assets;
    final Localizer localizer;
    final Typesetter typesetter;
    /** Whether the mouse was used last, so that hovering shows in place of the focus. */
    boolean pointing;

    boolean mirrored;

    /** Null in the console's own. */
    @Nullable
    ConsoleView console;

    private final World world;
    private final Painter painter;
    private final CursorChoice cursors = new CursorChoice();
    private final List<Consumer<Feedback>> listeners = new ArrayList<>();
    private Theme theme = Theme.DARK;
    private Scaling scaling = Scaling.display(1);
    private @Nullable FlexLayout layout;
    private boolean settling;

    Ui(World world, Localizer localizer, Typesetter typesetter) {
        this.world = world;
        this.localizer = localizer;
        this.typesetter = typesetter;
        assets = world.resource(AssetManager.class);
        painter = new Painter(this, world.resource(Overlay.class));
    }

    /**
     * Shows widgets beside the game, as for a HUD, in the middle of the screen unless they are anchored or fill it. They
     * take the mouse where they have a background or a control, and the keyboard only while one has the focus.
     */
    public <W extends Widget<?>> W show(W root) {
        return add(root, false);
    }

    /** Shows widgets as a menu, which has the focus and takes all input while it is visible. */
    public <W extends Widget<?>> W open(W root) {
        return add(root, true);
    }

    /** Takes away what was shown or opened, if it is there. The menu below gets its focus back. */
    public void close(Widget<?> root) {
        if (!layers.remove(root.layer)) return;
        root.layer = null;
        keys.interrupt();
    }

    /** Closes the topmost menu, if there is one. */
    public void back() {
        Layer menu = menu();
        if (menu != null) close(menu.root);
    }

    /** Returns whether a menu is open and visible. */
    public boolean hasMenu() {
        settle();
        return inMenu();
    }

    /** As of the last time that the widgets were settled. */
    boolean inMenu() {
        return menu() != null;
    }

    /** Returns the visible widget with an id, looking in the topmost tree first. */
    public Optional<Widget<?>> find(String id) {
        settle();
        for (int i = layers.size() - 1; i >= 0; i--) {
            Widget<?> found = find(layers.get(i).root, id);
            if (found != null) return Optional.of(found);
        }
        return Optional.empty();
    }

    /** Returns the widget that the keyboard and gamepads work on, if any. */
    public @Nullable Widget<?> focused() {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            Widget<?> focus = layer.focus;
            if (focus != null && focus.layer() == layer && focus.usable()) return focus;
            if (layer.blocks()) break;
        }
        return null;
    }

    /**
     * Gives a control the focus, and scrolls it into view. Outside a menu, Escape or a click elsewhere takes it away.
     *
     * @throws IllegalArgumentException if it is not a control that is shown
     */
    public void focus(Widget<?> control) {
        Layer layer = control.layer();
        if (layer == null || layer.ui != this || !control.interactive()) {
            throw new IllegalArgumentException("Only a control that has been shown or opened can take the focus.");
        }
        settle();
        moveFocus(control, true);
    }

    /** Takes the focus from whatever has it outside a menu. */
    public void blur() {
        for (Layer layer : layers) {
            if (!layer.modal) layer.focus = null;
        }
    }

    /** Returns the theme. */
    public Theme theme() {
        return theme;
    }

    /** Restyles every widget. */
    public Ui theme(Theme next) {
        theme = Objects.requireNonNull(next, "theme");
        for (Layer layer : layers) layer.root.restyle();
        return this;
    }

    /** Chooses how large a unit is. At first it follows the display's scale. */
    public Ui scaling(Scaling next) {
        scaling = Objects.requireNonNull(next, "scaling");
        return this;
    }

    /** Lets controls reach the game even while a menu is open, such as a screenshot key. */
    public Ui letThrough(Control... controls) {
        input.passed.addAll(List.of(controls));
        return this;
    }

    /** Tells a listener what the player does in menus. */
    public Ui onFeedback(Consumer<Feedback> listener) {
        listeners.add(listener);
        return this;
    }

    /** Chooses the key that opens and closes the console, or none. At first it is the one below Escape. */
    public Ui consoleKey(@Nullable Key key) {
        console().key = key;
        return this;
    }

    /** Opens or closes the console, which while it is open takes all input. */
    public void showConsole(boolean open) {
        console().show(open);
    }

    ConsoleView console() {
        return Objects.requireNonNull(console);
    }

    private <W extends Widget<?>> W add(W root, boolean modal) {
        Widget<?> widget = root;
        if (widget.parent != null || widget.layer != null) {
            throw new IllegalArgumentException("A widget can be in one place only: close it first, or make another.");
        }
        widget.layer = new Layer(this, widget, modal);
        layers.add(widget.layer);
        widget.restyle();
        if (modal) keys.interrupt();
        return root;
    }

    private @Nullable Layer menu() {
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (layers.get(i).blocks()) return layers.get(i);
        }
        return null;
    }

    private static @Nullable Widget<?> find(Widget<?> widget, String id) {
        if (!widget.shown) return null;
        if (widget.id.equals(id)) return widget;
        for (Widget<?> child : widget.contents()) {
            Widget<?> found = find(child, id);
            if (found != null) return found;
        }
        return null;
    }

    /** Returns whether a widget is usable and under no menu. */
    boolean reaches(Widget<?> widget) {
        return widget.usable() && layers.indexOf(widget.layer()) >= layers.indexOf(menu());
    }

    void moveFocus(Widget<?> control, boolean reveals) {
        blur();
        Objects.requireNonNull(control.layer()).focus = control;
        for (Widget<?> above = control.parent; reveals && above != null; above = above.parent) {
            if (above instanceof ScrollList list) list.reveal(control);
        }
    }

    WidgetState stateOf(Widget<?> widget) {
        if (!widget.active) return WidgetState.DISABLED;
        if (!widget.interactive()) {
            return widget instanceof Panel && holdsLitControl(widget) ? WidgetState.HOVERED : WidgetState.NORMAL;
        }
        if (widget instanceof TextField && widget == focused()) return WidgetState.FOCUSED;
        boolean pushed = widget == pointer.held && (widget == pointer.hovered || widget instanceof Slider);
        if (pushed || (widget == keys.armed && widget == focused())) return WidgetState.PRESSED;
        if (showsFocusOn(widget)) return WidgetState.FOCUSED;
        return pointing && widget == pointer.hovered && pointer.held == null ? WidgetState.HOVERED : WidgetState.NORMAL;
    }

    private boolean holdsLitControl(Widget<?> panel) {
        Widget<?> lit = !pointing ? focused() : pointer.held != null ? pointer.held : pointer.hovered;
        return lit != null && lit.parent == panel;
    }

    boolean showsFocusOn(Widget<?> widget) {
        return !pointing && widget.interactive() && widget == focused();
    }

    void feedback(Feedback what) {
        for (Consumer<Feedback> listener : listeners) listener.accept(what);
    }

    Window window() {
        return world.resource(Window.class);
    }

    FrameTime time() {
        return world.resource(FrameTime.class);
    }

    /** Brings values, styles, layout and focus up to date. A supplier that asks for bounds gets the last layout's. */
    void settle() {
        if (layers.isEmpty() || settling) return;
        settling = true;
        try {
            boolean moved = scaling.apply(world, viewport);
            // The first message to be used decides the language, and so may call for a second round.
            for (int revision = -1; revision != localizer.revision(); ) {
                revision = localizer.revision();
                moved |= mirrored != localizer.rightToLeft();
                mirrored = localizer.rightToLeft();
                typesetter.refresh(localizer.language(), mirrored);
                for (int i = 0; i < layers.size(); i++) layers.get(i).root.refresh(this, false);
            }
            for (int i = 0; i < layers.size(); i++) arrange(layers.get(i), moved);
        } finally {
            settling = false;
        }
    }

    private void arrange(Layer layer, boolean moved) {
        if (!layer.root.shown) {
            layer.focus = null;
            return;
        }
        if (moved || !layer.laidOut) {
            if (layout == null) layout = new FlexLayout();
            layout.run(layer.root, viewport, mirrored);
            layer.laidOut = true;
        }
        if (layer.focus == null || layer.focus.layer() != layer || !layer.focus.usable()) {
            layer.focus = layer.modal ? Focus.inOrder(layer.root, null, 0) : null;
        }
    }

    void draw() {
        if (window().minimized()) return;
        settle();
        pointer.look();
        // Two that chose the cursor would each take the other's choice for the game's.
        if (console != null) cursors.apply(window(), pointer.cursor(), theme, viewport.scale);
        for (int i = 0; i < layers.size(); i++) painter.paint(layers.get(i));
    }

    /** Closes every tree, since the next set-up shows its own. */
    void forget(Reload reload) {
        for (Layer layer : List.copyOf(layers)) close(layer.root);
        input.cancel();
        pointer.hovered = null;
        listeners.removeIf(reload::isOld);
        if (reload.isOld(scaling)) scaling = Scaling.display(1);
    }

    void dispose() {
        layers.clear();
        if (layout != null) layout.close();
        layout = null;
    }
}

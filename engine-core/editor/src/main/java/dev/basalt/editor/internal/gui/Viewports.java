package dev.basalt.editor.internal.gui;

import dev.basalt.editor.internal.Workspace;
import dev.basalt.window.Cursor;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.ImGuiPlatformIO;
import imgui.ImGuiViewport;
import imgui.ImVec2;
import imgui.callback.ImPlatformFuncViewport;
import imgui.callback.ImPlatformFuncViewportImVec2;
import imgui.callback.ImPlatformFuncViewportString;
import imgui.callback.ImPlatformFuncViewportSuppBoolean;
import imgui.callback.ImPlatformFuncViewportSuppImVec2;
import imgui.flag.ImGuiBackendFlags;
import imgui.flag.ImGuiConfigFlags;
import imgui.flag.ImGuiMouseCursor;
import imgui.flag.ImGuiViewportFlags;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Gives each of ImGui's viewports a window of the {@link Desktop}. The callbacks change only what is wanted, and the
 * renderer follows before the next frame.
 */
final class Viewports {
    private final Desktop desktop;
    private final GuiInput input;
    private final Triangles triangles;
    /** By the address of the viewport, whose id changes with the panel that owns it. */
    private final Map<Long, ToolWindow> windows = new HashMap<>();

    private List<Desktop.Monitor> monitors = List.of();
    private boolean on;
    private float density = 1;

    Viewports(Workspace workspace, GuiInput input) {
        this.input = input;
        desktop = input.desktop();
        triangles = new Triangles(workspace);
    }

    boolean isOn() {
        return on;
    }

    float density() {
        return density;
    }

    ToolWindow windowOf(ImGuiViewport viewport) {
        return windows.getOrDefault(viewport.ptr, desktop.main());
    }

    /** Lets panels leave the main window, if the desktop lets us place windows. */
    void start() {
        on = !desktop.monitors().isEmpty();
        if (!on) return;
        input.useDesktopPositions();
        ImGuiIO io = ImGui.getIO();
        io.addConfigFlags(ImGuiConfigFlags.ViewportsEnable);
        io.addBackendFlags(ImGuiBackendFlags.PlatformHasViewports | ImGuiBackendFlags.RendererHasViewports);
        ImGui.getMainViewport().setPlatformHandle(1);
        ImGuiPlatformIO platform = ImGui.getPlatformIO();
        platform.setPlatformCreateWindow(action(this::create));
        platform.setPlatformShowWindow(action(viewport -> {
            desktop.open(windowOf(viewport));
            input.windowOpened();
        }));
        platform.setPlatformDestroyWindow(action(viewport -> {
            desktop.close(windowOf(viewport));
            windows.remove(viewport.ptr);
            viewport.setPlatformHandle(0);
        }));
        platform.setPlatformSetWindowFocus(action(viewport -> windowOf(viewport).requestFocus()));
        platform.setPlatformSetWindowPos(setter((window, to) -> {
            window.position(Math.round(to.x), Math.round(to.y));
            input.windowMoved();
        }));
        platform.setPlatformSetWindowSize(setter((window, to) -> window.size(side(to.x), side(to.y))));
        platform.setPlatformGetWindowPos(getter((window, dest) -> dest.set(window.x(), window.y())));
        platform.setPlatformGetWindowSize(getter((window, dest) -> dest.set(window.width(), window.height())));
        platform.setPlatformGetWindowFocus(test(Window::focused));
        platform.setPlatformGetWindowMinimized(test(Window::minimized));
        platform.setPlatformSetWindowTitle(new ImPlatformFuncViewportString() {
            @Override
            public void accept(ImGuiViewport viewport, String title) {
                windowOf(viewport).state().title(title);
            }
        });
    }

    /** Tells ImGui what the desktop has done to the windows. */
    void beginFrame() {
        Window main = desktop.main().state();
        if (!main.minimized()) density = (float) main.framebufferWidth() / main.width();
        ImGui.getIO().setDisplaySize(main.width(), main.height());
        if (!on) return;
        ImGuiPlatformIO platform = ImGui.getPlatformIO();
        if (!monitors.equals(desktop.monitors()) && !desktop.monitors().isEmpty()) {
            monitors = desktop.monitors();
            platform.resizeMonitors(0);
            for (Desktop.Monitor m : monitors) {
                platform.pushMonitors(m.x(), m.y(), m.width(), m.height(), m.x(), m.y(), m.width(), m.height(), 1);
            }
        }
        for (int i = 1; i < platform.getViewportsSize(); i++) {
            ImGuiViewport viewport = platform.getViewports(i);
            ToolWindow window = windows.get(viewport.ptr);
            if (window == null) continue;
            Window state = window.state();
            if (state.closeRequested()) viewport.setPlatformRequestClose(true);
            // During a drag the desktop lags behind ImGui, and menus and tips are ImGui's alone to place.
            if (input.anyButtonHeld() || viewport.hasFlags(ImGuiViewportFlags.NoTaskBarIcon)) continue;
            viewport.setPlatformRequestMove(state.x() != viewport.getPosX() || state.y() != viewport.getPosY());
            viewport.setPlatformRequestResize(
                    state.width() != viewport.getSizeX() || state.height() != viewport.getSizeY());
        }
    }

    /** Fills the windows' overlays from the last pass. */
    void draw() {
        Cursor cursor = cursor();
        for (ToolWindow window : desktop.windows()) {
            window.overlay().clear();
            if (!input.game().showsCursor()) window.state().cursor(cursor);
        }
        ImGuiPlatformIO platform = ImGui.getPlatformIO();
        for (int i = 0; i < platform.getViewportsSize(); i++) {
            ImGuiViewport viewport = platform.getViewports(i);
            if ((i == 0 || windows.containsKey(viewport.ptr))
                    && viewport.getDrawData().isValidPtr()) {
                triangles.copy(
                        viewport.getDrawData(), density, windowOf(viewport).overlay());
            }
        }
    }

    private void create(ImGuiViewport viewport) {
        Window state = new Window("", side(viewport.getSizeX()), side(viewport.getSizeY()))
                .position(Math.round(viewport.getPosX()), Math.round(viewport.getPosY()));
        windows.put(viewport.ptr, input.newWindow(state));
        viewport.setPlatformHandle(viewport.ptr);
    }

    private static int side(float length) {
        return Math.max(1, Math.min(Window.MAX_SIZE, Math.round(length)));
    }

    private static Cursor cursor() {
        return switch (ImGui.getMouseCursor()) {
            case ImGuiMouseCursor.TextInput -> Cursor.Shape.TEXT;
            case ImGuiMouseCursor.ResizeNS -> Cursor.Shape.RESIZE_VERTICAL;
            case ImGuiMouseCursor.ResizeEW -> Cursor.Shape.RESIZE_HORIZONTAL;
            case ImGuiMouseCursor.ResizeAll, ImGuiMouseCursor.ResizeNESW, ImGuiMouseCursor.ResizeNWSE ->
                Cursor.Shape.MOVE;
            case ImGuiMouseCursor.Hand -> Cursor.Shape.HAND;
            case ImGuiMouseCursor.NotAllowed -> Cursor.Shape.NOT_ALLOWED;
            default -> Cursor.Shape.ARROW;
        };
    }

    // The binding's callbacks are classes, so these turn lambdas into them.

    private static ImPlatformFuncViewport action(Consumer<ImGuiViewport> action) {
        return new ImPlatformFuncViewport() {
            @Override
            public void accept(ImGuiViewport viewport) {
                action.accept(viewport);
            }
        };
    }

    private ImPlatformFuncViewportImVec2 setter(BiConsumer<Window, ImVec2> set) {
        return new ImPlatformFuncViewportImVec2() {
            @Override
            public void accept(ImGuiViewport viewport, ImVec2 value) {
                set.accept(windowOf(viewport).state(), value);
            }
        };
    }

    private ImPlatformFuncViewportSuppImVec2 getter(BiConsumer<Window, ImVec2> get) {
        return new ImPlatformFuncViewportSuppImVec2() {
            @Override
            public void get(ImGuiViewport viewport, ImVec2 dest) {
                get.accept(windowOf(viewport).state(), dest);
            }
        };
    }

    private ImPlatformFuncViewportSuppBoolean test(Predicate<Window> test) {
        return new ImPlatformFuncViewportSuppBoolean() {
            @Override
            public boolean get(ImGuiViewport viewport) {
                return test.test(windowOf(viewport).state());
            }
        };
    }
}

package dev.basalt.editor.internal.gui;

import dev.basalt.app.BasaltException;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.input.Devices;
import dev.basalt.math.Maths;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.callback.ImStrConsumer;
import imgui.callback.ImStrSupplier;
import imgui.extension.imguizmo.ImGuizmo;
import imgui.flag.ImGuiBackendFlags;
import imgui.flag.ImGuiConfigFlags;
import imgui.internal.ImGuiContext;

/**
 * One Dear ImGui context. Its unit is the desktop's screen coordinate.
 *
 * <p>A frame is one or more passes over all widgets, each of which sees at most one press or release. So hotkeys,
 * clicks and drags keep their order and their place however slowly the game draws.
 */
public final class Gui implements AutoCloseable {
    private static final int MOST_PASSES = 24;
    /** Docked windows find their places and sizes over this many passes. */
    private static final int SETTLING_PASSES = 4;

    private static final float INSTANT = 1e-5f;

    private final Desktop desktop;
    private final GuiInput input;
    private final Viewports viewports;
    private final Fonts fonts;
    private final ImGuiContext context;
    private int unsettled;
    private boolean begun;
    private float zoom = 1;

    public Gui(Workspace workspace, Window main) {
        try {
            context = ImGui.createContext();
        } catch (LinkageError e) {
            throw new BasaltException(
                    "The editor cannot start, because Dear ImGui's native library did not load on "
                            + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ": " + e,
                    e);
        }
        ImGui.setCurrentContext(context);
        input = new GuiInput(main, workspace.world().resource(Devices.class).sink());
        desktop = input.desktop();
        viewports = new Viewports(workspace, input);
        fonts = new Fonts(workspace);
        ImGuiIO io = ImGui.getIO();
        io.setIniFilename(null);
        io.addConfigFlags(ImGuiConfigFlags.DockingEnable);
        io.addBackendFlags(ImGuiBackendFlags.HasMouseCursors | ImGuiBackendFlags.RendererHasVtxOffset);
        io.setConfigInputTrickleEventQueue(false);
        io.setConfigWindowsMoveFromTitleBarOnly(true);
        io.setConfigDragClickToInputText(true);
        io.setGetClipboardTextFn(new ImStrSupplier() {
            @Override
            public String get() {
                return main.clipboard().read();
            }
        });
        io.setSetClipboardTextFn(new ImStrConsumer() {
            @Override
            public void accept(String text) {
                main.clipboard().write(text);
            }
        });
    }

    public Desktop desktop() {
        return desktop;
    }

    public GuiInput input() {
        return input;
    }

    /** Returns whether panels can leave the main window. */
    public boolean canDetach() {
        return viewports.isOn();
    }

    /** Returns the window that shows the ImGui window being submitted. */
    public ToolWindow currentWindow() {
        return viewports.windowOf(ImGui.getWindowViewport());
    }

    /** Returns how many pixels lie along a screen coordinate. */
    public float density() {
        return viewports.density();
    }

    /** Returns the user's own factor on the size of text and controls. */
    public float zoom() {
        return zoom;
    }

    public void zoom(float factor) {
        zoom = Maths.clamp(factor, 0.6f, 2.5f);
    }

    /** Has some passes with no input follow this one, in which a new layout or a change of focus takes effect. */
    public void settle() {
        unsettled = SETTLING_PASSES;
    }

    /** Makes this the context that ImGui's static methods act on. */
    public void activate() {
        ImGui.setCurrentContext(context);
    }

    /** Takes in the waiting input, and leaves the triangles in the windows' overlays. */
    public void frame(float seconds, Runnable widgets) {
        activate();
        if (!begun) {
            viewports.start();
            settle();
        }
        begun = true;
        viewports.beginFrame();
        if (fonts.fit(desktop.main().state().contentScale() * zoom, density())) {
            Theme.apply(desktop.main().state().contentScale() * zoom / density());
        }
        input.beginFrame();
        int passes = 0;
        do {
            ImGui.getIO().setDeltaTime(passes == 0 ? Math.max(seconds, INSTANT) : INSTANT);
            input.beginPass();
            if (unsettled == 0) input.feed();
            else unsettled--;
            ImGui.newFrame();
            ImGuizmo.beginFrame();
            widgets.run();
            ImGui.render();
            ImGui.updatePlatformWindows();
        } while ((unsettled > 0 || input.hasMore()) && ++passes < MOST_PASSES);
        viewports.draw();
    }

    @Override
    public void close() {
        activate();
        ImGui.destroyContext(context);
    }
}

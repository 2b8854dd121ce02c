package dev.basalt.editor.internal.shell;

import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.Gui;
import imgui.ImGuiViewport;
import imgui.ImGuiWindowClass;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiDir;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiViewportFlags;
import imgui.flag.ImGuiWindowFlags;
import imgui.internal.ImGui;
import imgui.internal.flag.ImGuiDockNodeFlags;
import imgui.type.ImBoolean;
import imgui.type.ImInt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each panel its ImGui window, and knows where they belong by default. */
final class Docking {
    private static final int SPACE = 0xba5a17;

    final Set<String> closed = new TreeSet<>();
    final Set<String> detached = new TreeSet<>();

    private final Workspace workspace;
    private final Gui gui;
    private final ImBoolean open = new ImBoolean();
    private final ImGuiWindowClass ownWindow = new ImGuiWindowClass();
    /** The panels that have yet to be brought to the front, one in each pass. */
    private final Deque<String> toFocus = new ArrayDeque<>();

    private @Nullable String toFloat;
    private boolean arranged;

    Docking(Workspace workspace, Gui gui) {
        this.workspace = workspace;
        this.gui = gui;
        ownWindow.setViewportFlagsOverrideSet(ImGuiViewportFlags.NoAutoMerge);
    }

    boolean isArranged() {
        return arranged;
    }

    void restore(String description, List<String> closedPanels, List<String> detachedPanels) {
        ImGui.loadIniSettingsFromMemory(description);
        closed.addAll(closedPanels);
        detached.addAll(detachedPanels);
        arranged = true;
    }

    void reset() {
        arranged = false;
    }

    void toggle(Panel panel) {
        if (closed.add(panel.title())) return;
        workspace.show(panel.title());
    }

    /** Takes a panel out of its dock: into a window of its own, or to float over the main one. */
    void undock(Panel panel, boolean inOwnWindow) {
        toFloat = panel.title();
        if (inOwnWindow) detached.add(panel.title());
        else detached.remove(panel.title());
        workspace.show(panel.title());
    }

    /** Submits the space that panels dock in, as the next item of the current window. */
    void space(float width, float height) {
        if (!arranged) arrange(width, height);
        ImGui.pushStyleColor(ImGuiCol.Border, Palette.BACKDROP);
        ImGui.pushStyleColor(ImGuiCol.Separator, Palette.BACKDROP);
        ImGui.dockSpace(SPACE, width, height, ImGuiDockNodeFlags.NoCloseButton | ImGuiDockNodeFlags.NoWindowMenuButton);
        ImGui.popStyleColor(2);
    }

    void drawPanels() {
        String wanted = workspace.takePanelToShow();
        if (wanted != null) {
            closed.remove(wanted);
            toFocus.add(wanted);
        }
        for (Panel panel : workspace.panels()) {
            if (!closed.contains(panel.title())) draw(panel);
        }
        if (toFocus.isEmpty() || ImGui.getFrameCount() < 3) return;
        ImGui.setWindowFocus(toFocus.remove());
        gui.settle();
    }

    private void draw(Panel panel) {
        String title = panel.title();
        boolean leaving = title.equals(toFloat);
        if (leaving) placeFloating();
        if (detached.contains(title) && gui.canDetach()) ImGui.setNextWindowClass(ownWindow);
        if (!panel.padded()) ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 0, 0);
        open.set(true);
        // A floating panel would otherwise shrink to its content when it has never had a size.
        ImGui.setNextWindowSize(28 * ImGui.getFontSize(), 22 * ImGui.getFontSize(), ImGuiCond.FirstUseEver);
        boolean shows = ImGui.begin(
                title, open, panel.windowFlags() | ImGuiWindowFlags.NoCollapse | ImGuiWindowFlags.NoFocusOnAppearing);
        if (!panel.padded()) ImGui.popStyleVar();
        if (!leaving
                && ImGui.isWindowDocked()
                && gui.currentWindow() == gui.desktop().main()) detached.remove(title);
        tabMenu(panel);
        if (shows) {
            float left = ImGui.getCursorScreenPosX();
            float top = ImGui.getCursorScreenPosY();
            float right = left + ImGui.getContentRegionAvailX();
            workspace.reportArea(title, new Workspace.Area(left, top, right, top + ImGui.getContentRegionAvailY()));
            workspace.attempt(panel::draw);
        }
        ImGui.end();
        if (!open.get()) closed.add(title);
    }

    private void placeFloating() {
        toFloat = null;
        ImGuiViewport main = ImGui.getMainViewport();
        ImGui.setNextWindowDockID(0);
        ImGui.setNextWindowPos(main.getCenterX(), main.getCenterY(), ImGuiCond.Always, 0.5f, 0.5f);
        ImGui.setNextWindowSize(Math.round(main.getSizeX() * 0.4f), Math.round(main.getSizeY() * 0.55f));
    }

    private void tabMenu(Panel panel) {
        if (!ImGui.beginPopupContextItem("tab menu")) return;
        if (ImGui.menuItem("Float")) undock(panel, false);
        if (ImGui.menuItem("Detach into a window", false, gui.canDetach())) undock(panel, true);
        if (ImGui.menuItem("Close")) open.set(false);
        ImGui.endPopup();
    }

    private void arrange(float width, float height) {
        arranged = true;
        closed.clear();
        detached.clear();
        float em = ImGui.getFontSize();
        ImGui.dockBuilderRemoveNode(SPACE);
        ImGui.dockBuilderAddNode(SPACE, ImGuiDockNodeFlags.DockSpace);
        ImGui.dockBuilderSetNodeSize(SPACE, width, height);
        Map<Panel.Home, Integer> nodes = new EnumMap<>(Panel.Home.class);
        ImInt rest = new ImInt(SPACE);
        float right = Math.min(0.3f * width, Math.max(20.5f * em, 0.2f * width));
        float bottom = Math.min(0.3f * height, Math.max(12 * em, 0.24f * height));
        float left = Math.min(0.22f * width, Math.max(14.5f * em, 0.15f * width));
        nodes.put(Panel.Home.RIGHT, split(rest, ImGuiDir.Right, right / width));
        ImInt below = new ImInt(split(rest, ImGuiDir.Down, bottom / height));
        nodes.put(Panel.Home.BOTTOM_RIGHT, split(below, ImGuiDir.Right, 0.5f));
        nodes.put(Panel.Home.BOTTOM_LEFT, below.get());
        nodes.put(Panel.Home.LEFT, split(rest, ImGuiDir.Left, left / (width - right)));
        if (workspace.panels().stream().anyMatch(panel -> panel.home() == Panel.Home.UNDER_CENTRE)) {
            int strip = split(rest, ImGuiDir.Down, Math.min(0.4f, (ImGui.getFrameHeight() + em) / (height - bottom)));
            ImGui.dockBuilderGetNode(strip).addLocalFlags(ImGuiDockNodeFlags.HiddenTabBar);
            nodes.put(Panel.Home.UNDER_CENTRE, strip);
        }
        nodes.put(Panel.Home.CENTRE, rest.get());
        Map<Panel.Home, String> fronts = new EnumMap<>(Panel.Home.class);
        for (Panel panel : workspace.panels()) {
            ImGui.dockBuilderDockWindow(panel.title(), nodes.getOrDefault(panel.home(), rest.get()));
            fronts.putIfAbsent(panel.home(), panel.title());
        }
        ImGui.dockBuilderFinish(SPACE);
        // The scene comes last, and so keeps the keyboard.
        fronts.forEach((home, title) -> {
            if (home == Panel.Home.CENTRE) toFocus.addLast(title);
            else toFocus.addFirst(title);
        });
        gui.settle();
    }

    /** Cuts a share off one side of a node, returns the node of that share, and leaves the remainder in {@code rest}. */
    private static int split(ImInt rest, int side, float share) {
        return ImGui.dockBuilderSplitNode(rest.get(), side, share, null, rest);
    }
}

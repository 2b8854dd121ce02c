package dev.basalt.editor.internal.panels;

import dev.basalt.console.Console;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import imgui.ImGui;
import imgui.ImGuiInputTextCallbackData;
import imgui.callback.ImGuiInputTextCallback;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiStyleVar;
import imgui.type.ImString;
import java.util.List;
import java.util.stream.Collectors;

/** The log and the console's answers, above a line for commands with completion and history. */
final class ConsolePanel implements Panel {
    private static final int MOST_CANDIDATES = 12;

    private final Workspace workspace;
    private final Console console;
    private final ImString filter = Widgets.buffer("");
    private final ImString line = new ImString(1024);
    private final ImGuiInputTextCallback keys = new ImGuiInputTextCallback() {
        @Override
        public void accept(ImGuiInputTextCallbackData field) {
            String text = field.getEventFlag() == ImGuiInputTextFlags.CallbackCompletion
                    ? console.complete(field.getBuf()).line()
                    : recall(field.getBuf(), field.getEventKey() == ImGuiKey.UpArrow ? 1 : -1);
            field.deleteChars(0, field.getBufTextLen());
            field.insertChars(0, text);
        }
    };
    private boolean onlyProblems;
    /** How many lines back in the history the field is. */
    private int back;

    private String draft = "";
    private long lastSeen = -1;

    ConsolePanel(Workspace workspace) {
        this.workspace = workspace;
        console = workspace.world().resource(Console.class);
    }

    @Override
    public String title() {
        return "Console";
    }

    @Override
    public Home home() {
        return Home.BOTTOM_RIGHT;
    }

    @Override
    public void draw() {
        List<Console.Line> all = console.lines();
        List<Console.Line> shown = !onlyProblems && filter.isEmpty()
                ? all
                : all.stream()
                        .filter(one -> (!onlyProblems || isProblem(one)) && Widgets.matches(one.text(), filter))
                        .toList();
        lines(shown);
        prompt();
        ImGui.sameLine();
        Widgets.search("##filter", filter, Widgets.em(6));
        ImGui.sameLine();
        long problems = all.stream().filter(ConsolePanel::isProblem).count();
        ImGui.pushStyleColor(ImGuiCol.Button, onlyProblems ? Palette.CHOSEN : Palette.RAISED);
        ImGui.pushStyleColor(ImGuiCol.Text, problems > 0 ? Palette.WARNING : Palette.DIM);
        if (ImGui.button("! " + problems + "###problems", -1, 0)) onlyProblems = !onlyProblems;
        ImGui.popStyleColor(2);
        Widgets.tip("Shows only warnings and errors");
    }

    private void lines(List<Console.Line> shown) {
        ImGui.beginChild("lines", 0, -ImGui.getFrameHeightWithSpacing());
        boolean following = ImGui.getScrollY() >= ImGui.getScrollMaxY();
        ImGui.pushFont(workspace.monoFont());
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 0, 2);
        for (Console.Line one : shown) Widgets.wrapped(colorOf(one.kind()), one.text());
        ImGui.popStyleVar();
        ImGui.popFont();
        long latest = shown.isEmpty() ? -1 : shown.get(shown.size() - 1).number();
        if (following && latest != lastSeen) ImGui.setScrollHereY(1);
        lastSeen = latest;
        if (ImGui.beginPopupContextWindow()) {
            if (ImGui.menuItem("Copy")) {
                ImGui.setClipboardText(shown.stream().map(Console.Line::text).collect(Collectors.joining("\n")));
            }
            if (ImGui.menuItem("Clear")) console.clear();
            ImGui.endPopup();
        }
        ImGui.endChild();
    }

    private void prompt() {
        int flags = ImGuiInputTextFlags.EnterReturnsTrue
                | ImGuiInputTextFlags.CallbackCompletion
                | ImGuiInputTextFlags.CallbackHistory;
        ImGui.setNextItemWidth(-Widgets.em(10));
        if (ImGui.inputTextWithHint("##line", "Type a command, or help", line, flags, keys)) {
            if (!line.get().isBlank()) console.run(line.get());
            line.clear();
            back = 0;
            ImGui.setKeyboardFocusHere(-1);
        } else if (ImGui.isItemActive() && line.isNotEmpty()) {
            suggest(console.complete(line.get()));
        }
    }

    private static void suggest(Console.Completion completion) {
        if (completion.candidates().isEmpty() && completion.usage().isEmpty()) return;
        ImGui.setNextWindowPos(ImGui.getItemRectMinX(), ImGui.getItemRectMinY() - 2, ImGuiCond.Always, 0, 1);
        ImGui.beginTooltip();
        completion.candidates().stream().limit(MOST_CANDIDATES).forEach(ImGui::textUnformatted);
        if (!completion.usage().isEmpty()) Widgets.dim(completion.usage());
        ImGui.endTooltip();
    }

    private String recall(String present, int steps) {
        List<String> history = console.history();
        if (back == 0) draft = present;
        back = Math.max(0, Math.min(history.size(), back + steps));
        return back == 0 ? draft : history.get(history.size() - back);
    }

    private static boolean isProblem(Console.Line line) {
        return line.kind() == Console.Kind.WARNING || line.kind() == Console.Kind.ERROR;
    }

    private static int colorOf(Console.Kind kind) {
        return switch (kind) {
            case INPUT -> Palette.ACCENT;
            case OUTPUT -> Palette.TEXT;
            case INFO -> Palette.DIM;
            case WARNING -> Palette.WARNING;
            case ERROR -> Palette.ERROR;
        };
    }
}

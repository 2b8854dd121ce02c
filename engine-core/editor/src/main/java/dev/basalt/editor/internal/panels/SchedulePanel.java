package dev.basalt.editor.internal.panels;

import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.RenderStats;
import imgui.ImGui;
import imgui.type.ImString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The order of the systems, with those that run side by side in one row; and the passes, with what each reads and writes. */
final class SchedulePanel implements Panel {
    private static final Pattern SYSTEM = Pattern.compile("  (\\d+)\\. (.*?)(?: \\((.*)\\))?");
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The systems of one step, each with what the schedule says of it. */
    private record Step(String stage, String number, Map<String, String> systems) {}

    private final Workspace workspace;
    private final ImString typed = Widgets.buffer("");
    private List<Step> steps = List.of();
    private List<PassGraph.Pass> passes = List.of();
    private long staleAt = System.nanoTime();
    private boolean ofPasses;
    private String marked = "";

    SchedulePanel(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public String title() {
        return "Schedule";
    }

    @Override
    public Home home() {
        return Home.BOTTOM_RIGHT;
    }

    @Override
    public void draw() {
        if (System.nanoTime() - staleAt >= 0) {
            staleAt = System.nanoTime() + FRESH_NANOS;
            steps = parse(workspace.app().schedule().describe());
            passes = PassGraph.parse(
                    workspace.world().resource(RenderStats.class).frameGraph());
        }
        if (ImGui.radioButton("Systems", !ofPasses)) ofPasses = false;
        ImGui.sameLine();
        if (ImGui.radioButton("Frame graph", ofPasses)) ofPasses = true;
        ImGui.sameLine();
        Widgets.search("##search", typed, -1);
        if (ofPasses) passes();
        else systems();
    }

    private static List<Step> parse(String description) {
        List<Step> steps = new ArrayList<>();
        String stage = "";
        for (String line : description.lines().toList()) {
            Matcher system = SYSTEM.matcher(line);
            if (!line.startsWith(" ")) stage = line;
            if (!system.matches()) continue;
            Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
            if (last == null || !last.stage.equals(stage) || !last.number.equals(system.group(1))) {
                last = new Step(stage, system.group(1), new LinkedHashMap<>());
                steps.add(last);
            }
            last.systems.put(system.group(2), Objects.requireNonNullElse(system.group(3), ""));
        }
        return steps;
    }

    private void systems() {
        if (!ImGui.beginTable("systems", 3, Widgets.LIST)) return;
        Widgets.column("", 7);
        Widgets.column("", 1.3f);
        Widgets.stretching("", 1);
        String stage = "";
        for (Step step : steps) {
            if (!Widgets.matches(step.stage + step.systems.keySet(), typed)) continue;
            int color = step.stage.endsWith("(tick)") ? Palette.ACCENT : Palette.GOOD;
            ImGui.tableNextColumn();
            if (!stage.equals(step.stage)) {
                Widgets.text(color, Widgets.words(step.stage.substring(0, step.stage.indexOf(' '))));
            }
            stage = step.stage;
            ImGui.tableNextColumn();
            Widgets.dim(step.number);
            ImGui.tableNextColumn();
            boolean first = true;
            for (Map.Entry<String, String> system : step.systems.entrySet()) {
                Widgets.chip(
                        system.getKey(),
                        system.getValue().contains("alone") ? Palette.RAISED : Palette.faded(color, 0.3f),
                        first);
                Widgets.tip(system.getValue());
                first = false;
            }
        }
        ImGui.endTable();
    }

    private void passes() {
        if (passes.isEmpty()) Widgets.dim("No frame has been drawn.");
        if (passes.isEmpty() || !ImGui.beginTable("passes", 3, Widgets.LIST)) return;
        Widgets.stretching("Pass", 2);
        Widgets.stretching("Reads", 3);
        Widgets.stretching("Writes", 2);
        Widgets.headers();
        for (PassGraph.Pass pass : passes) {
            List<String> used = Stream.concat(pass.reads().stream(), pass.writes().stream())
                    .map(PassGraph.Item::name)
                    .toList();
            if (!Widgets.matches(pass.name() + used, typed)) continue;
            ImGui.pushID(pass.name());
            ImGui.tableNextColumn();
            Widgets.text(marked.isEmpty() || used.contains(marked) ? Palette.TEXT : Palette.DIM, pass.name());
            items("reads", pass.reads());
            items("writes", pass.writes());
            ImGui.popID();
        }
        ImGui.endTable();
    }

    private void items(String id, List<PassGraph.Item> items) {
        ImGui.tableNextColumn();
        for (int i = 0; i < items.size(); i++) {
            PassGraph.Item item = items.get(i);
            boolean isMarked = item.name().equals(marked);
            int color = isMarked ? Palette.faded(Palette.OUTLINE, 0.6f) : Palette.faded(Palette.rgb(item.rgb()), 0.18f);
            if (Widgets.chip(item.name() + "##" + id + i, color, i == 0)) marked = isMarked ? "" : item.name();
            Widgets.tip(item.size() + "\nClick to mark each use.");
        }
    }
}

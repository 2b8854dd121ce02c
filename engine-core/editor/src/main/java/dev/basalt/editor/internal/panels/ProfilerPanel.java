package dev.basalt.editor.internal.panels;

import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.World;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.graphics.RenderStats;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Where the time and the memory go. It measures only while it shows. */
final class ProfilerPanel implements Panel {
    private static final int FRAMES_SHOWN = 120;
    private static final String[] PAGES = {"Systems", "Passes", "Memory", "Garbage"};

    private final Workspace workspace;
    private final World world;
    private final Measurements measured;
    private final float[] frameMillis = new float[FRAMES_SHOWN];
    private final float[] heapMebibytes = new float[FRAMES_SHOWN];
    private int oldest;
    private long lastFrame = System.nanoTime();
    private int page;
    private boolean drawn;
    private boolean timing;

    ProfilerPanel(Workspace workspace) {
        this.workspace = workspace;
        world = workspace.world();
        measured = new Measurements(workspace.app().schedule());
    }

    @Override
    public String title() {
        return "Profiler";
    }

    @Override
    public Home home() {
        return Home.BOTTOM_RIGHT;
    }

    @Override
    public void update() {
        long now = System.nanoTime();
        frameMillis[oldest] = (now - lastFrame) / 1e6f;
        heapMebibytes[oldest] =
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576f;
        oldest = (oldest + 1) % FRAMES_SHOWN;
        lastFrame = now;
        world.resource(Workbench.class).measureTicks(drawn ? measured : null);
        RenderStats stats = world.resource(RenderStats.class);
        if (drawn && !stats.timesPasses()) {
            stats.timesPasses(true);
            timing = true;
        } else if (!drawn && timing) {
            stats.timesPasses(false);
            timing = false;
        }
        drawn = false;
    }

    @Override
    public void draw() {
        drawn = true;
        measured.frame();
        ImGui.beginChild("pages", Widgets.em(7.5f), 0);
        for (int i = 0; i < PAGES.length; i++) {
            if (ImGui.selectable(PAGES[i], page == i)) page = i;
        }
        String latest = String.format(Locale.ROOT, "%.1f ms", frameMillis[(oldest + FRAMES_SHOWN - 1) % FRAMES_SHOWN]);
        plot(frameMillis, latest);
        Widgets.tip("The time of the last " + FRAMES_SHOWN + " frames");
        ImGui.endChild();
        ImGui.sameLine();
        ImGui.beginChild("page");
        switch (page) {
            case 0 -> systems();
            case 1 -> passes();
            case 2 -> memory();
            default -> garbage();
        }
        ImGui.endChild();
    }

    private void plot(float[] values, String caption) {
        float height = Math.max(Widgets.em(2), ImGui.getContentRegionAvailY());
        ImGui.pushStyleColor(ImGuiCol.PlotLines, Palette.GOOD);
        ImGui.plotLines(
                "##plot",
                values,
                FRAMES_SHOWN,
                oldest,
                caption,
                0,
                Float.MAX_VALUE,
                ImGui.getContentRegionAvailX(),
                height);
        ImGui.popStyleColor();
    }

    private void systems() {
        List<Measurements.Cost> costs = measured.systems;
        String title =
                "Tick " + Widgets.millis(measured.total(true)) + ", frame " + Widgets.millis(measured.total(false));
        if (!beginTimes(title)) return;
        for (Measurements.Cost cost : costs) {
            time(
                    cost.name(),
                    cost.nanos(),
                    costs.get(0).nanos(),
                    cost.stage().isTick() ? Palette.ACCENT : Palette.GOOD);
            Widgets.tip(cost.stage().name());
        }
        ImGui.endTable();
    }

    private void passes() {
        RenderStats stats = world.resource(RenderStats.class);
        Widgets.dim(stats.drawCalls() + " draws, " + stats.triangles() + " triangles, " + stats.drawn() + " of "
                + stats.meshes() + " meshes");
        Widgets.tip(stats.device());
        Map<String, Long> passes = stats.passNanos();
        long most = passes.values().stream().max(Long::compare).orElse(1L);
        long total = passes.values().stream().mapToLong(Long::longValue).sum();
        if (!beginTimes("On the device " + Widgets.millis((double) total))) return;
        passes.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(pass -> time(pass.getKey(), pass.getValue().doubleValue(), (double) most, Palette.OUTLINE));
        ImGui.endTable();
    }

    private static boolean beginTimes(String title) {
        if (!ImGui.beginTable("times", 3, Widgets.LIST)) return false;
        Widgets.stretching(title + "###what", 3);
        Widgets.column("ms", 4);
        Widgets.stretching("", 1);
        Widgets.headers();
        return true;
    }

    private static void time(String name, double nanos, double most, int color) {
        ImGui.tableNextRow();
        ImGui.tableSetColumnIndex(2);
        Widgets.bar((float) (nanos / Math.max(1, most)), color);
        ImGui.tableSetColumnIndex(1);
        Widgets.rightAligned(Widgets.millis(nanos));
        ImGui.tableSetColumnIndex(0);
        ImGui.textUnformatted(name);
    }

    private void memory() {
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        RenderStats stats = world.resource(RenderStats.class);
        Workbench bench = world.resource(Workbench.class);
        Map<String, Long> sizes = new LinkedHashMap<>();
        sizes.put("Heap, of " + Widgets.bytes((double) heap.getMax()), heap.getUsed());
        sizes.put("Loaded assets", world.resource(AssetManager.class).ramUsed());
        sizes.put("Undo", bench.historyBytes());
        sizes.put("Timeline", bench.timeline().bytes());
        sizes.put("On the device", stats.deviceBytes());
        sizes.put("Of that, textures", stats.textureBytes());
        sizes.put("Of that, instances", stats.instanceBytes());
        long most = Collections.max(sizes.values());
        if (!ImGui.beginTable("sizes", 3, Widgets.LIST)) return;
        Widgets.stretching("", 2);
        Widgets.column("", 5.5f);
        Widgets.stretching("", 1);
        sizes.forEach((what, bytes) -> {
            ImGui.tableNextColumn();
            ImGui.textUnformatted(what);
            ImGui.tableNextColumn();
            Widgets.rightAligned(Widgets.bytes(bytes.doubleValue()));
            ImGui.tableNextColumn();
            Widgets.bar(bytes.floatValue() / most, Palette.ACCENT);
        });
        ImGui.endTable();
    }

    private void garbage() {
        long collections = 0, millis = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            collections += Math.max(0, collector.getCollectionCount());
            millis += Math.max(0, collector.getCollectionTime());
        }
        boolean ran = workspace.world().resource(EditSession.class).timeline().state() != Timeline.State.EDITING;
        ImGui.textUnformatted(
                ran ? "A tick makes " + Widgets.bytes(measured.bytesPerTick) : "Play to see what a tick makes");
        Widgets.dim("With the editor, " + Widgets.bytes(measured.bytesPerSecond) + " a second");
        Widgets.dim(collections + " collections have taken " + millis + " ms");
        plot(heapMebibytes, "Heap");
    }
}

package dev.basalt.editor.internal.panels;

import dev.basalt.app.Time;
import dev.basalt.ecs.World;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Workbench;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import imgui.flag.ImGuiWindowFlags;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** The track that is dragged to rewind. It also offers the work that an earlier run had not saved. */
final class TimelinePanel implements Panel {
    /** The track spans at least so many seconds, so that a short recording does not race along it. */
    private static final int LEAST_SECONDS = 10;

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH);

    private final Workspace workspace;
    private final World world;
    private boolean offered;

    TimelinePanel(Workspace workspace) {
        this.workspace = workspace;
        world = workspace.world();
    }

    @Override
    public String title() {
        return "Timeline";
    }

    @Override
    public Home home() {
        return Home.UNDER_CENTRE;
    }

    @Override
    public int windowFlags() {
        return ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse;
    }

    @Override
    public void update() {
        if (!offered && world.resource(EditSession.class).hasRecovery()) workspace.show(title());
        offered = true;
    }

    @Override
    public void draw() {
        EditSession session = world.resource(EditSession.class);
        Optional<Instant> unsaved = world.resource(Workbench.class).recoveryTime();
        if (unsaved.isPresent()) {
            offer(session, unsaved.get());
            return;
        }
        Timeline timeline = session.timeline();
        int rate = world.resource(Time.class).ticksPerSecond();
        ImGui.pushButtonRepeat(true);
        ImGui.beginDisabled(timeline.tick() == timeline.firstTick());
        if (ImGui.arrowButton("back", ImGuiDir.Left)) timeline.seek(timeline.tick() - 1);
        ImGui.endDisabled();
        Widgets.tip("One tick back");
        ImGui.sameLine(0, 2);
        if (ImGui.arrowButton("on", ImGuiDir.Right)) timeline.step();
        Widgets.tip("One tick on");
        ImGui.popButtonRepeat();
        ImGui.sameLine();
        track(timeline, rate, Math.max(Widgets.em(3), ImGui.getContentRegionAvailX() - Widgets.em(12)));
        ImGui.sameLine();
        ImGui.beginDisabled(timeline.tick() == timeline.lastTick());
        if (ImGui.button("Branch")) timeline.branch();
        ImGui.endDisabled();
        Widgets.tip("Drops what came after this tick, and gives you the controls. An edit does so too.");
        ImGui.sameLine();
        Widgets.dim("Tick " + timeline.tick());
        Widgets.tip("The recording holds " + Widgets.bytes((double) timeline.bytes()));
    }

    private void offer(EditSession session, Instant time) {
        ImGui.alignTextToFramePadding();
        Widgets.text(
                Palette.WARNING,
                "There is unsaved work from " + WHEN.format(time.atZone(ZoneId.systemDefault())) + ".");
        ImGui.sameLine();
        if (ImGui.button("Recover") && workspace.attempt(session::recover)) {
            workspace.selection().set();
            workspace.inform("Recovered the unsaved work");
        }
        Widgets.tip("Takes it up in place of the scene as it is now");
        ImGui.sameLine();
        if (ImGui.button("Discard")) session.discardRecovery();
    }

    private static void track(Timeline timeline, int rate, float width) {
        float left = ImGui.getCursorScreenPosX(),
                top = ImGui.getCursorScreenPosY(),
                bottom = top + ImGui.getFrameHeight();
        long first = timeline.firstTick(), last = timeline.lastTick();
        float perTick = width / Math.max(last - first, (long) LEAST_SECONDS * rate);
        ImGui.invisibleButton("track", width, bottom - top);
        if (ImGui.isItemActive() && timeline.state() != Timeline.State.EDITING) {
            timeline.seek(Math.max(first, Math.min(last, first + Math.round((ImGui.getMousePosX() - left) / perTick))));
        }
        ImDrawList list = ImGui.getWindowDrawList();
        list.addRectFilled(left, top, left + width, bottom, Palette.FIELD, 3f);
        float textTop = top + ImGui.getStyle().getFramePaddingY();
        if (timeline.state() == Timeline.State.EDITING) {
            list.addText(left + Widgets.em(0.6f), textTop, Palette.DIM, "Play, then drag here to rewind");
            return;
        }
        float now = left + (timeline.tick() - first) * perTick;
        list.addRectFilled(left, top, left + (last - first) * perTick, bottom, Palette.faded(Palette.CHOSEN, 0.4f), 3f);
        list.addRectFilled(left, top, now, bottom, Palette.CHOSEN, 3f);
        long step = rate;
        for (int i = 0; step * perTick < Widgets.em(4); i++) step = i % 3 == 1 ? step * 5 / 2 : step * 2;
        for (long tick = Math.floorDiv(first + step - 1, step) * step;
                (tick - first) * perTick < width - Widgets.em(2.5f);
                tick += step) {
            float x = (float) Math.floor(left + (tick - first) * perTick);
            list.addLine(x, bottom - Widgets.em(0.4f), x, bottom, Palette.DIM);
            list.addText(x + 4, textTop, Palette.DIM, tick / rate + " s");
        }
        for (long tick : timeline.editedTicks()) {
            float x = left + (tick - first) * perTick;
            list.addTriangleFilled(x - 4, top, x + 4, top, x, top + 7, Palette.OUTLINE);
        }
        list.addRectFilled(now - 1, top - 1, now + 2, bottom + 1, Palette.TEXT, 1f);
    }
}

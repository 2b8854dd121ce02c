package dev.basalt.editor.internal.shell;

import dev.basalt.app.FrameTime;
import dev.basalt.app.LaunchOptions;
import dev.basalt.console.Console;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.RenderStats;
import dev.basalt.math.Maths;
import imgui.ImGui;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The last notice on the left, and a few counts on the right. */
final class StatusBar {
    private static final double NOTICE_SECONDS = 12;

    private final Workspace workspace;
    private Workspace.@Nullable Notice shown;
    private double shownAt;
    private Workspace.@Nullable Notice fromLog;
    private long lastLine = -1;
    private long measuredFrame = -1;
    private long measuredAt = System.nanoTime();
    private float frameSeconds;

    StatusBar(Workspace workspace) {
        this.workspace = workspace;
    }

    void draw() {
        float em = ImGui.getFontSize();
        float left = ImGui.getWindowPosX();
        float top = ImGui.getCursorScreenPosY();
        String counts = counts();
        float countsAt = left + ImGui.getWindowWidth() - ImGui.calcTextSizeX(counts) - em;
        ImGui.getWindowDrawList().addText(countsAt, top, Palette.DIM, counts);
        followLog();
        Workspace.Notice notice = workspace.notice();
        if (notice != shown) shownAt = ImGui.getTime();
        shown = notice;
        boolean fresh = !notice.text().isEmpty() && ImGui.getTime() - shownAt < NOTICE_SECONDS;
        String text = fresh ? notice.text() : "Right button and WASD: fly     Middle button: orbit, with Shift: pan";
        ImGui.pushClipRect(left, top, countsAt - em, top + 2 * em, true);
        ImGui.getWindowDrawList()
                .addText(
                        left + Math.round(0.7f * em),
                        top,
                        !fresh ? Palette.DIM : notice.isProblem() ? Palette.ERROR : Palette.TEXT,
                        text.lines().findFirst().orElse(""));
        ImGui.popClipRect();
        if (fresh && ImGui.isWindowHovered() && ImGui.isMouseHoveringRect(left, top, countsAt, top + 2 * em)) {
            ImGui.beginTooltip();
            ImGui.pushTextWrapPos(40 * em);
            ImGui.textUnformatted(text);
            ImGui.popTextWrapPos();
            ImGui.endTooltip();
        }
    }

    /** The console's tab may be behind another. So its errors show here too, until there is news, as of a reload. */
    private void followLog() {
        List<Console.Line> lines = workspace.world().resource(Console.class).lines();
        int first = lines.size();
        while (first > 0 && lines.get(first - 1).number() > lastLine) first--;
        boolean withinError = false;
        for (Console.Line line : lines.subList(first, lines.size())) {
            boolean error = line.kind() == Console.Kind.ERROR;
            if (error && !withinError) {
                workspace.alert(line.text());
                fromLog = workspace.notice();
            } else if (line.kind() == Console.Kind.INFO && workspace.notice() == fromLog) {
                workspace.inform(line.text());
            }
            withinError = error;
            lastLine = line.number();
        }
    }

    private String counts() {
        World world = workspace.world();
        String counts = String.format(
                Locale.ROOT,
                "%,d of %,d entities selected     %,d triangles",
                workspace.selection().size(),
                world.entityCount(),
                world.resource(RenderStats.class).triangles());
        boolean paced = workspace.app().options().mode() == LaunchOptions.Mode.WINDOW;
        return paced ? counts + "     " + Math.round(rate(world)) + " fps" : counts;
    }

    /** ImGui's own figure counts passes, and a frame's own time is capped. */
    private float rate(World world) {
        FrameTime time = world.resource(FrameTime.class);
        if (time.frame() != measuredFrame) {
            long now = System.nanoTime();
            float seconds = (now - measuredAt) / 1e9f;
            measuredAt = now;
            // Averages over about a second, however many frames that is.
            frameSeconds = Maths.lerp(frameSeconds, seconds, Math.min(1, seconds + frameSeconds));
        }
        measuredFrame = time.frame();
        return frameSeconds > 0 ? 1 / frameSeconds : 0;
    }
}

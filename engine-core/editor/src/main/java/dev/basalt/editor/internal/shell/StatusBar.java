package dev.basalt.editor.internal.shell;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.RenderStats;
import dev.basalt.math.Maths;
import imgui.ImGui;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The last notice on the left, and a few counts on the right. */
final class StatusBar {
    private static final double NOTICE_SECONDS = 12;

    private final Workspace workspace;
    private Workspace.@Nullable Notice shown;
    private double shownAt;
    private long measuredFrame = -1;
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

    private String counts() {
        World world = workspace.world();
        return String.format(
                Locale.ROOT,
                "%,d of %,d entities selected     %,d triangles     %.0f fps",
                workspace.selection().size(),
                world.entityCount(),
                world.resource(RenderStats.class).triangles(),
                rate(world));
    }

    /** ImGui's own figure counts passes. */
    private float rate(World world) {
        FrameTime time = world.resource(FrameTime.class);
        if (time.frame() != measuredFrame) {
            frameSeconds = frameSeconds == 0 ? time.dt() : Maths.lerp(frameSeconds, time.dt(), 0.05f);
        }
        measuredFrame = time.frame();
        return frameSeconds > 0 ? 1 / frameSeconds : 0;
    }
}

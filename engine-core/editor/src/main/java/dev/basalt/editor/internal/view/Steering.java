package dev.basalt.editor.internal.view;

import dev.basalt.editor.internal.Options;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.GuiInput;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import java.util.Locale;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Flies, orbits, pans and zooms the editor's camera by mouse and keys. */
final class Steering {
    private static final float RADIANS_PER_UNIT = 0.005f;
    private static final float ZOOM_PER_NOTCH = 0.85f;
    private static final float BOOST = 4;
    /** A right click that moves less than this asks for the menu. */
    private static final float CLICK_TRAVEL = 4;

    private static final int NO_BUTTON = -1;

    private final Workspace workspace;
    private final GuiInput input;
    private final Lens lens;
    private final Options.Option speed;
    private int button = NO_BUTTON;
    private float travel;
    private boolean clicked;

    Steering(Workspace workspace, GuiInput input, Lens lens) {
        this.workspace = workspace;
        this.input = input;
        this.lens = lens;
        speed = workspace.options().number("fly speed", 5, 0.05f, 2000);
    }

    boolean isActive() {
        return button != NO_BUTTON;
    }

    boolean wantsCursor() {
        return button == ImGuiMouseButton.Right && travel > CLICK_TRAVEL;
    }

    /** Returns whether this pass ended a right click that steered nothing. */
    boolean rightClicked() {
        return clicked;
    }

    void stop() {
        button = NO_BUTTON;
        clicked = false;
    }

    void update(boolean hovered) {
        ImGuiIO io = ImGui.getIO();
        clicked = false;
        if (!isActive() && hovered) begin(io);
        if (isActive() && !ImGui.isMouseDown(button)) {
            clicked = button == ImGuiMouseButton.Right && travel <= CLICK_TRAVEL;
            button = NO_BUTTON;
        }
        Vector2fc motion = input.motion();
        travel += motion.length();
        if (button == ImGuiMouseButton.Right) {
            fly(io, motion);
        } else if (isActive() && motion.length() > 0) {
            if (io.getKeyShift()) lens.steer().pan(motion.x() / lens.height, motion.y() / lens.height);
            else lens.steer().orbit(RADIANS_PER_UNIT * motion.x(), RADIANS_PER_UNIT * motion.y());
        } else if (hovered && io.getMouseWheel() != 0) {
            lens.steer()
                    .zoom(
                            Maths.pow(ZOOM_PER_NOTCH, io.getMouseWheel()),
                            (ImGui.getMousePosX() - lens.left - lens.width / 2) / lens.height,
                            (ImGui.getMousePosY() - lens.top - lens.height / 2) / lens.height);
        }
    }

    private void begin(ImGuiIO io) {
        travel = 0;
        if (ImGui.isMouseClicked(ImGuiMouseButton.Right)) button = ImGuiMouseButton.Right;
        if (ImGui.isMouseClicked(ImGuiMouseButton.Middle)) button = ImGuiMouseButton.Middle;
        if (ImGui.isMouseClicked(ImGuiMouseButton.Left) && io.getKeyAlt()) button = ImGuiMouseButton.Left;
        if (isActive()) ImGui.setWindowFocus();
    }

    private void fly(ImGuiIO io, Vector2fc motion) {
        Vector3f step = new Vector3f(axis(Key.D, Key.A), axis(Key.E, Key.Q), axis(Key.W, Key.S));
        if (step.length() > 0 || io.getMouseWheel() != 0) travel += 2 * CLICK_TRAVEL;
        if (travel <= CLICK_TRAVEL) return;
        if (io.getMouseWheel() != 0) {
            speed.set(speed.get() / Maths.pow(ZOOM_PER_NOTCH, io.getMouseWheel()));
            workspace.inform(String.format(Locale.ROOT, "Flying at %.1f m/s", speed.get()));
        }
        float metres = speed.get() * (io.getKeyShift() ? BOOST : 1) * io.getDeltaTime();
        step.mul(metres / Math.max(1, step.length()));
        lens.steer().look(RADIANS_PER_UNIT / 2 * motion.x(), RADIANS_PER_UNIT / 2 * motion.y());
        lens.steer().fly(step.x, step.y, step.z);
    }

    private int axis(Key more, Key less) {
        return (input.isHeld(more) ? 1 : 0) - (input.isHeld(less) ? 1 : 0);
    }
}

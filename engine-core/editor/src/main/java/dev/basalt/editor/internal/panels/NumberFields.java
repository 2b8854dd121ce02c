package dev.basalt.editor.internal.panels;

import dev.basalt.asset.Color;
import dev.basalt.editor.internal.Palette;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import imgui.ImGui;
import imgui.flag.ImGuiColorEditFlags;
import imgui.flag.ImGuiSliderFlags;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The widgets for numbers, vectors, rotations and colours. Each fills the width that is left. */
final class NumberFields {
    private static final String FORMAT = "%.5g";
    private static final int[] AXES = {Palette.AXIS_X, Palette.AXIS_Y, Palette.AXIS_Z, Palette.DIM};
    private static final int EXACT = ImGuiSliderFlags.NoRoundToFormat | ImGuiSliderFlags.AlwaysClamp;

    /** The angles as they were typed, since a rotation has several spellings and a drag must not jump between them. */
    private float[] typedAngles = new float[3];

    private @Nullable Quaternionfc typedRotation;

    @Nullable
    Tweak number(Number value, Slot slot) {
        if (value instanceof Float number) {
            float[] edited = {number};
            return drag("##v", edited, slot, speedAt(number), FORMAT) ? Tweak.to(edited[0]) : null;
        }
        if (value instanceof Double number) {
            double[] edited = {number};
            boolean changed = ImGui.dragScalar(
                    "##v", edited, speedAt(number.floatValue()), 0, 0, "%.9g", ImGuiSliderFlags.NoRoundToFormat);
            return changed ? Tweak.to(edited[0]) : null;
        }
        long[] edited = {value.longValue()};
        if (!ImGui.dragScalar("##v", edited, 0.2f)) return null;
        if (value instanceof Long) return Tweak.to(edited[0]);
        if (value instanceof Integer) return Tweak.to((int) clamp(edited[0], Integer.MIN_VALUE, Integer.MAX_VALUE));
        if (value instanceof Short) return Tweak.to((short) clamp(edited[0], Short.MIN_VALUE, Short.MAX_VALUE));
        return Tweak.to((byte) clamp(edited[0], Byte.MIN_VALUE, Byte.MAX_VALUE));
    }

    private static long clamp(long value, long min, long max) {
        return Math.max(min, Math.min(max, value));
    }

    private static float speedAt(float value) {
        return Float.isFinite(value) ? Math.max(0.01f, Math.abs(value) / 200) : 1;
    }

    private static boolean drag(String id, float[] value, Slot slot, float speed, String format) {
        if (slot.max() - slot.min() <= 10) return ImGui.sliderFloat(id, value, slot.min(), slot.max(), "%.3g", EXACT);
        return ImGui.dragFloat(id, value, speed, slot.min(), slot.max(), format, EXACT);
    }

    static boolean isVector(Object value) {
        return value instanceof Vector2fc || value instanceof Vector3fc || value instanceof Vector4fc;
    }

    @Nullable
    Tweak vector(Object value, Slot slot) {
        float[] parts = partsOf(value);
        int axis = axes(parts, slot, 0.02f, "");
        if (axis < 0) return null;
        return old -> {
            float[] own = old == Tweak.Missing.VALUE ? parts.clone() : partsOf(old);
            own[axis] = parts[axis];
            return own.length == 2 ? new Vector2f(own) : own.length == 3 ? new Vector3f(own) : new Vector4f(own);
        };
    }

    private static float[] partsOf(Object vector) {
        if (vector instanceof Vector2fc v) return new float[] {v.x(), v.y()};
        if (vector instanceof Vector3fc v) return new float[] {v.x(), v.y(), v.z()};
        Vector4fc v = (Vector4fc) vector;
        return new float[] {v.x(), v.y(), v.z(), v.w()};
    }

    /** Shows degrees about X, Y and Z, which are pitch, yaw and roll. */
    @Nullable
    Tweak rotation(Quaternionfc value) {
        float[] angles = value.equals(typedRotation) ? typedAngles.clone() : anglesOf(value);
        int axis = axes(angles, Slot.of(float.class), 0.5f, "\u00b0");
        if (axis < 0) return null;
        typedAngles = angles;
        typedRotation = rotationOf(angles);
        return old -> {
            float[] own = old instanceof Quaternionfc other && !other.equals(value) ? anglesOf(other) : angles.clone();
            own[axis] = angles[axis];
            return rotationOf(own);
        };
    }

    private static float[] anglesOf(Quaternionfc rotation) {
        float[] angles = {Rotations.pitch(rotation), Rotations.yaw(rotation), Rotations.roll(rotation)};
        for (int i = 0; i < 3; i++) angles[i] = Math.round(Math.toDegrees(angles[i]) * 1000) / 1000f;
        return angles;
    }

    private static Quaternionf rotationOf(float[] degrees) {
        return Rotations.yawPitchRoll(
                Maths.radians(degrees[1]), Maths.radians(degrees[0]), Maths.radians(degrees[2]), new Quaternionf());
    }

    /** Returns which of the numbers the user changed, or -1. */
    private static int axes(float[] parts, Slot slot, float speed, String unit) {
        float gap = 3;
        float width = (ImGui.getContentRegionAvailX() - gap * (parts.length - 1)) / parts.length;
        int changed = -1;
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) ImGui.sameLine(0, gap);
            ImGui.setNextItemWidth(width);
            float[] one = {parts[i]};
            // What physics leaves of a zero would fill the field with an exponent. Only what is shown is rounded.
            if (Math.abs(one[0]) < 5e-4f) one[0] = 0;
            if (drag("##" + i, one, slot, speed, formatOf(one[0]) + unit)) {
                parts[i] = one[0];
                changed = i;
            }
            float x = ImGui.getItemRectMinX();
            ImGui.getWindowDrawList()
                    .addRectFilled(x, ImGui.getItemRectMinY() + 3, x + 2, ImGui.getItemRectMaxY() - 3, AXES[i]);
        }
        return changed;
    }

    /** Gives at most three decimals and no exponent, to fit a third of a row. */
    private static String formatOf(float value) {
        float size = Math.abs(value);
        if (size >= 1000) return size < 1e7f ? "%.0f" : "%.2g";
        if (size >= 1 || size == 0) return "%.4g";
        return size >= 0.1f ? "%.3g" : size >= 0.01f ? "%.2g" : "%.3f";
    }

    /** Shows sRGB. A colour brighter than white keeps its brightness. */
    @Nullable
    Tweak color(Color value) {
        float scale = Math.max(1, Math.max(value.r(), Math.max(value.g(), value.b())));
        int packed = value.times(1 / scale).toSrgb();
        float[] parts = {(packed >> 16) / 255f, (packed >> 8 & 255) / 255f, (packed & 255) / 255f, value.a()};
        int flags =
                ImGuiColorEditFlags.DisplayHex | ImGuiColorEditFlags.AlphaBar | ImGuiColorEditFlags.AlphaPreviewHalf;
        if (!ImGui.colorEdit4("##v", parts, flags)) return null;
        return Tweak.to(Color.srgb(parts[0], parts[1], parts[2]).times(scale).alpha(parts[3]));
    }
}

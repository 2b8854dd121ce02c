package dev.basalt.editor.internal.gui;

import dev.basalt.input.Key;
import imgui.flag.ImGuiKey;

/** The engine's keys as ImGui's. */
final class KeyMap {
    private KeyMap() {}

    /** Returns {@code ImGuiKey.None} for a key that no widget uses. */
    static int of(Key key) {
        if (within(key, Key.A, Key.Z)) return ImGuiKey.A + key.ordinal() - Key.A.ordinal();
        if (within(key, Key.DIGIT_0, Key.DIGIT_9)) return ImGuiKey._0 + key.ordinal() - Key.DIGIT_0.ordinal();
        if (within(key, Key.F1, Key.F12)) return ImGuiKey.F1 + key.ordinal() - Key.F1.ordinal();
        return switch (key) {
            case TAB -> ImGuiKey.Tab;
            case LEFT -> ImGuiKey.LeftArrow;
            case RIGHT -> ImGuiKey.RightArrow;
            case UP -> ImGuiKey.UpArrow;
            case DOWN -> ImGuiKey.DownArrow;
            case PAGE_UP -> ImGuiKey.PageUp;
            case PAGE_DOWN -> ImGuiKey.PageDown;
            case HOME -> ImGuiKey.Home;
            case END -> ImGuiKey.End;
            case INSERT -> ImGuiKey.Insert;
            case DELETE -> ImGuiKey.Delete;
            case BACKSPACE -> ImGuiKey.Backspace;
            case SPACE -> ImGuiKey.Space;
            case ENTER -> ImGuiKey.Enter;
            case KEYPAD_ENTER -> ImGuiKey.KeypadEnter;
            case ESCAPE -> ImGuiKey.Escape;
            default -> ImGuiKey.None;
        };
    }

    static boolean isModifier(Key key) {
        return within(key, Key.LEFT_SHIFT, Key.RIGHT_SUPER);
    }

    private static boolean within(Key key, Key first, Key last) {
        return key.compareTo(first) >= 0 && key.compareTo(last) <= 0;
    }
}

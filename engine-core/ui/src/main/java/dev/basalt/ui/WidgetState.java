package dev.basalt.ui;

/** What a widget is doing, which chooses among the paints and text colours of its {@link Style}. */
public enum WidgetState {
    NORMAL,
    /** A row or a column is hovered while a control directly in it is hovered or focused. */
    HOVERED,
    /** It has the focus, and the keyboard or a gamepad is in use. Without a look of its own it looks hovered. */
    FOCUSED,
    /** Without a look of its own it looks hovered. */
    PRESSED,
    DISABLED
}

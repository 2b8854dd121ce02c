package dev.basalt.ui;

/** A row or a column of widgets, with or without a background. */
public final class Panel extends Container<Panel> {
    Panel(Role role, boolean row) {
        super(role);
        if (row) asRow();
    }
}

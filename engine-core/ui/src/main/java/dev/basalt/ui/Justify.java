package dev.basalt.ui;

/** How the spare room along a container's direction is shared out. */
public enum Justify {
    START,
    CENTER,
    END,
    SPACE_BETWEEN,
    SPACE_AROUND,
    SPACE_EVENLY
}

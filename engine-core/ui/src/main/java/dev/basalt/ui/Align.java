package dev.basalt.ui;

/** Where children lie across their container's direction. Start and end swap sides in a right-to-left language. */
public enum Align {
    START,
    CENTER,
    END,
    STRETCH
}

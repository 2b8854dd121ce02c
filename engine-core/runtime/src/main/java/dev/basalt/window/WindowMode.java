package dev.basalt.window;

/** How the window occupies the screen. */
public enum WindowMode {
    /** An ordinary window with a title bar. */
    WINDOWED,
    /** An undecorated window that covers its monitor, so switching to another program is instant. */
    BORDERLESS,
    /** Exclusive full screen, in the monitor's current video mode. */
    FULLSCREEN
}

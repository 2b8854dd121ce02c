package dev.basalt.window;

/** The desktop's clipboard. Without a window it is private to the app. Use it on the main thread only. */
public interface Clipboard {
    /** Returns its text, which is empty if it holds none. */
    String read();

    /** Replaces its content. */
    void write(String text);
}

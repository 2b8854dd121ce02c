package dev.basalt.window;

import java.util.List;

/** Takes what a real window does into its {@link Window}. */
public interface WindowSink {
    /** Supplies the desktop's clipboard. */
    void clipboard(Clipboard desktop);

    /** Records the connected monitors. */
    void monitors(List<String> names);

    /** Records the size that the desktop granted, in screen coordinates. */
    void size(int width, int height);

    /** Records the size that the picture really has. */
    void framebuffer(int pixelsWide, int pixelsHigh, float contentScale);

    /** Records the focus, and whether the close button was pressed since the last frame. */
    void state(boolean focused, boolean closeRequested);
}

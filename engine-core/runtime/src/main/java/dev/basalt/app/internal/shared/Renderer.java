package dev.basalt.app.internal.shared;

import dev.basalt.app.Plugin;
import dev.basalt.asset.TextureData;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;

/** A back end that draws. Unless the game is headless, the engine starts the first that {@link ServiceLoader} finds. */
public interface Renderer extends Plugin {
    /** Returns whether there is a display. It is asked before {@link #start}. */
    boolean canOpenWindow();

    /** Takes in the window's events. It is called at the start of each frame, before that frame's ticks. */
    void pollEvents();

    /** Writes the last frame as a PNG file. */
    void saveScreenshot(Path file);

    /** Returns the last frame, shrunk until neither side is longer than so many pixels, if one has been drawn. */
    Optional<TextureData> thumbnail(int maxSide);

    /** Returns how many messages validation has given. It is asked after {@link #stop}, so that leaks count. */
    int validationMessages();
}

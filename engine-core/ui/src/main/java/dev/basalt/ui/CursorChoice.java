package dev.basalt.ui;

import dev.basalt.window.Cursor;
import dev.basalt.window.Window;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lends the window's cursor to the UI, and gives the game's own back afterwards. */
final class CursorChoice {
    private Cursor games = Cursor.Shape.ARROW;
    private Cursor shown = Cursor.Shape.ARROW;
    private final Map<Cursor.Picture, Cursor.Picture> enlarged = new HashMap<>();
    private int factor = 1;

    void apply(Window window, @Nullable Cursor wanted, Theme theme, float scale) {
        if (!window.cursor().equals(shown)) games = window.cursor();
        shown = wanted != null ? wanted : games;
        Cursor.Picture themed = theme.picture(shown);
        if (themed != null) {
            // Where the desktop's coordinates are larger than pixels, it scales cursors itself.
            int times = Math.round(scale * window.width() / window.framebufferWidth());
            if (times != factor) enlarged.clear();
            factor = times;
            shown = enlarged.computeIfAbsent(themed, picture -> picture.enlarged(times));
        }
        window.cursor(shown);
    }
}

package dev.basalt.camera;

import dev.basalt.ecs.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every view of this frame: the main camera's, and one for each camera with a {@link Viewport} or a {@link
 * RenderTarget}. It is a local resource, filled in the interpolation stage. The objects that it returns are reused.
 */
@Resource(local = true)
public final class ActiveCameras {
    private final List<ActiveCamera> onScreen = new ArrayList<>();
    private final List<ActiveCamera> toTextures = new ArrayList<>();
    private final List<ActiveCamera> onScreenView = Collections.unmodifiableList(onScreen);
    private final List<ActiveCamera> toTexturesView = Collections.unmodifiableList(toTextures);
    private int width = 1280;
    private int height = 720;

    /** Returns the views in the picture, from the bottom one to the top. */
    public List<ActiveCamera> onScreen() {
        return onScreenView;
    }

    /** Returns the views of render targets, in the order in which they are drawn. */
    public List<ActiveCamera> toTextures() {
        return toTexturesView;
    }

    /** Returns the view that shows at a screen position, or null if none does. */
    public @Nullable ActiveCamera at(float screenX, float screenY) {
        for (int i = onScreen.size() - 1; i >= 0; i--) {
            ActiveCamera view = onScreen.get(i);
            float x = screenX - view.left();
            float y = screenY - view.top();
            if (x >= 0 && y >= 0 && x < view.width() && y < view.height()) return view;
        }
        return null;
    }

    /** Returns the whole picture's width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the whole picture's height in pixels. */
    public int height() {
        return height;
    }

    /** For the engine: starts a frame with no views. An empty picture keeps the previous size. */
    public void begin(int pictureWidth, int pictureHeight) {
        onScreen.clear();
        toTextures.clear();
        if (pictureWidth > 0 && pictureHeight > 0) {
            width = pictureWidth;
            height = pictureHeight;
        }
    }

    /** For the engine: adds a view, after the others of its kind. */
    public void add(ActiveCamera view, boolean toTexture) {
        (toTexture ? toTextures : onScreen).add(view);
    }
}

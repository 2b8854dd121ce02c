package dev.basalt.editor.internal;

/**
 * One tab of the workspace. The shell opens and closes its ImGui window. All calls come on the main thread between
 * frames, outside the schedule, so a panel may read the whole world and apply edits at once.
 */
public interface Panel {
    /** Where the default layout docks a panel. Panels in one place are tabs, and the first is in front. */
    enum Home {
        LEFT,
        CENTRE,
        RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT,
        /** A low strip under the scene, for one row of controls. */
        UNDER_CENTRE
    }

    /** Returns the name on its tab, which also identifies it in the layout file. */
    String title();

    Home home();

    /** Submits its widgets. It is called only while the panel shows. */
    void draw();

    /** Called in every frame, before any panel is drawn, also while this one is closed or behind another. */
    default void update() {}

    /** Returns {@code ImGuiWindowFlags} for its window. */
    default int windowFlags() {
        return 0;
    }

    /** Returns whether its content keeps a margin from the window's edges. */
    default boolean padded() {
        return true;
    }

    /** Frees what it holds, when the editor stops. */
    default void close() {}
}

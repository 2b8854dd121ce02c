package dev.basalt.editor.internal.shell;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * What the editor remembers between runs.
 *
 * @param window the main window's x, y, width and height, or nothing
 * @param closed the titles of the panels that are not shown
 * @param detached those that keep a window of their own even over the main one
 * @param hotkeys by operation, those that were rebound; an empty text is none
 * @param options the panels' own choices
 * @param docking Dear ImGui's description of its windows, by line
 * @param dockingChecksum guards that description, since ImGui ends the process on a damaged one
 */
record Layout(
        int version,
        List<Integer> window,
        float zoom,
        List<String> closed,
        List<String> detached,
        Map<String, String> hotkeys,
        Map<String, Float> options,
        List<String> docking,
        long dockingChecksum) {
    static final int VERSION = 1;

    Layout {
        window = List.copyOf(window);
        closed = List.copyOf(closed);
        detached = List.copyOf(detached);
        hotkeys = new TreeMap<>(Map.copyOf(hotkeys));
        options = new TreeMap<>(Map.copyOf(options));
        docking = List.copyOf(docking);
    }

    static long checksum(List<String> lines) {
        CRC32 sum = new CRC32();
        sum.update(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
        return sum.getValue();
    }
}

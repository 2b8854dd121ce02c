package dev.basalt.editor.internal.panels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The passes of a frame, read from the renderer's diagram, in which a resource has a node for each version. */
final class PassGraph {
    private static final Pattern NODE =
            Pattern.compile(" *(n\\d+) \\[label=\"(.*)\", (shape=box)?.*fillcolor=\"#(\\w{6})\"];");
    private static final Pattern EDGE = Pattern.compile(" *(n\\d+) -> (n\\d+);");

    /**
     * An image or a buffer.
     *
     * @param rgb tells how long it lives
     */
    record Item(String name, String size, int rgb) {}

    record Pass(String name, List<Item> reads, List<Item> writes) {}

    private PassGraph() {}

    static List<Pass> parse(String diagram) {
        Map<String, Pass> passes = new LinkedHashMap<>();
        Map<String, Item> items = new HashMap<>();
        diagram.lines().forEach(line -> {
            Matcher node = NODE.matcher(line), edge = EDGE.matcher(line);
            if (node.matches()) {
                String[] label = node.group(2).replace("\\\"", "\"").split("\\\\n", -1);
                if (node.group(3) != null) {
                    passes.put(node.group(1), new Pass(label[0], new ArrayList<>(), new ArrayList<>()));
                } else {
                    items.put(
                            node.group(1),
                            new Item(label[0], label[label.length - 1], Integer.parseInt(node.group(4), 16)));
                }
            } else if (edge.matches()) {
                Pass reader = passes.get(edge.group(2)), writer = passes.get(edge.group(1));
                Item item = items.get(edge.group(reader != null ? 1 : 2));
                if (item != null && reader != null) reader.reads.add(item);
                if (item != null && writer != null) writer.writes.add(item);
            }
        });
        return List.copyOf(passes.values());
    }
}

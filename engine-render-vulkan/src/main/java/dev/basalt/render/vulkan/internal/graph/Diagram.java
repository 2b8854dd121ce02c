package dev.basalt.render.vulkan.internal.graph;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Writes compiled graphs in Graphviz's DOT language. Passes are boxes, numbered in the order in which they run. A
 * resource is an ellipse for each pass that writes it, so the arrows never form a loop.
 */
public final class Diagram {
    private final StringBuilder dot = new StringBuilder();
    private final Map<String, Long> nanos;
    private final Set<String> timed = new HashSet<>();
    private int nodes;
    private int passes;

    private Diagram(Map<String, Long> nanos) {
        this.nanos = nanos;
    }

    /** One diagram of the graphs, which ran in this order. The first pass of each name shows that name's time, if any. */
    public static String of(List<? extends CompiledGraph<?>> graphs, Map<String, Long> nanos) {
        Diagram diagram = new Diagram(nanos);
        diagram.dot.append("digraph frame {\n  node [fontname=\"sans-serif\", fontsize=11, style=filled];\n");
        graphs.forEach(diagram::add);
        return diagram.dot.append("}\n").toString();
    }

    private void add(CompiledGraph<?> graph) {
        Map<GraphResource, String> latest = new HashMap<>();
        for (CompiledGraph.Step<?> step : graph.steps()) {
            String name = step.pass().name;
            Long time = timed.add(name) ? nanos.get(name) : null;
            String cost = time == null ? "" : String.format(Locale.ROOT, "\n%.2f ms", time / 1e6);
            String pass = node(++passes + ". " + name + cost, "shape=box, fillcolor=\"#ffd28a\"");
            Set<String> edges = new LinkedHashSet<>();
            Set<GraphResource> written = new LinkedHashSet<>();
            for (Pass.Use use : step.pass().uses) {
                if (use.needsContents()) {
                    edges.add(latest.computeIfAbsent(use.resource(), this::resource) + " -> " + pass);
                }
                if (use.access().writes()) written.add(use.resource());
            }
            for (GraphResource resource : written) {
                latest.put(resource, resource(resource));
                edges.add(pass + " -> " + latest.get(resource));
            }
            edges.forEach(edge -> dot.append("  ").append(edge).append(";\n"));
        }
    }

    private String resource(GraphResource resource) {
        String fill = switch (resource.lifetime) {
            case TRANSIENT -> "#d6e8ff";
            case CURRENT, PREVIOUS -> "#e4d6ff";
            case IMPORTED -> "#d4f2d4";
        };
        return node(resource.name + "\n" + size(resource), "fillcolor=\"" + fill + '"');
    }

    private static String size(GraphResource resource) {
        if (!(resource instanceof GraphImage image)) return resource.weight() + " bytes";
        ImageSpec spec = image.spec;
        return spec.width() + "x" + spec.height()
                + (spec.slices() > 1 ? "x" + spec.slices() : "")
                + (spec.mips() > 1 ? ", " + spec.mips() + " mips" : "")
                + (spec.samples() > 1 ? ", " + spec.samples() + " samples" : "");
    }

    private String node(String label, String attributes) {
        String id = "n" + nodes++;
        String quoted = label.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        dot.append("  ")
                .append(id)
                .append(" [label=\"")
                .append(quoted)
                .append("\", ")
                .append(attributes)
                .append("];\n");
        return id;
    }
}

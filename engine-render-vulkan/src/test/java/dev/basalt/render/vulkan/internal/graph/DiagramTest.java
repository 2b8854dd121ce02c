package dev.basalt.render.vulkan.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DiagramTest {
    @Test
    void showsLivePassesInOrderWithAnArrowForEachReadAndWrite() {
        FrameGraph<Object> graph = new FrameGraph<>();
        ImageSpec spec = ImageSpec.of(8, 4, VK_FORMAT_R8G8B8A8_UNORM);
        GraphImage light = graph.image("the \"light\"", spec);
        GraphImage picture = graph.importImage("picture", spec, Access.NONE, Access.TRANSFER_READ);
        graph.pass("draw").target(light, Load.DISCARD);
        graph.pass("dead").target(graph.image("unread", spec), Load.DISCARD);
        graph.pass("blend").target(light, Load.KEEP);
        graph.pass("show").read(light, Access.FRAGMENT_SAMPLED).target(picture, Load.DISCARD);
        String dot = Diagram.of(List.of(graph.compile()), Map.of("blend", 1_250_000L));

        Map<String, String> labels = Pattern.compile("(n\\d+) \\[label=\"(.*?)\", ")
                .matcher(dot)
                .results()
                .collect(Collectors.toMap(node -> node.group(1), node -> node.group(2)));
        String lit = "the \\\"light\\\"\\n8x4";
        assertThat(Pattern.compile("(n\\d+) -> (n\\d+)")
                        .matcher(dot)
                        .results()
                        .map(edge -> labels.get(edge.group(1)) + " > " + labels.get(edge.group(2))))
                .containsExactly(
                        "1. draw > " + lit,
                        lit + " > 2. blend\\n1.25 ms",
                        "2. blend\\n1.25 ms > " + lit,
                        lit + " > 3. show",
                        "3. show > picture\\n8x4");
    }
}

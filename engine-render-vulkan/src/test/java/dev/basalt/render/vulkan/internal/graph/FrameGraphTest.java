package dev.basalt.render.vulkan.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameGraphTest {
    private static final ImageSpec COLOR = ImageSpec.of(64, 64, VK_FORMAT_R8G8B8A8_UNORM);

    private final FrameGraph<Void> graph = new FrameGraph<>();
    private final GraphImage screen = graph.importImage("screen", COLOR, Access.ACQUIRED, Access.PRESENT);

    @Test
    void cullsPassesWhoseResultsReachNothing() {
        GraphImage used = graph.image("used", COLOR);
        GraphImage feedsOrphan = graph.image("feeds orphan", COLOR);
        graph.pass("a").target(used, Load.DISCARD);
        graph.pass("b").target(feedsOrphan, Load.DISCARD);
        graph.pass("orphan").read(feedsOrphan, Access.FRAGMENT_SAMPLED).target(graph.image("x", COLOR), Load.DISCARD);
        graph.pass("query").sideEffect();
        graph.pass("final").read(used, Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);

        CompiledGraph<Void> compiled = graph.compile();

        assertThat(names(compiled)).containsExactly("a", "query", "final");
        assertThat(compiled.usage()[feedsOrphan.index]).isZero();
        assertThat(compiled.usage()[used.index])
                .isEqualTo(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT);
    }

    @Test
    void cullsAWriteThatIsOverwrittenButNotOneThatIsDrawnOver() {
        graph.pass("overwritten").target(screen, Load.DISCARD);
        graph.pass("base").target(screen, Load.DISCARD);
        graph.pass("overlay").target(screen, Load.KEEP);

        assertThat(names(graph.compile())).containsExactly("base", "overlay");
    }

    @Test
    void derivesLayoutsFromDrawingThroughSamplingToPresenting() {
        GraphImage light = graph.image("light", COLOR);
        graph.pass("draw").target(light, Load.DISCARD);
        graph.pass("post").read(light, Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);

        CompiledGraph<Void> compiled = graph.compile();

        Transition first = only(compiled, 0, light).transition();
        assertThat(first.oldLayout()).isEqualTo(VK_IMAGE_LAYOUT_UNDEFINED);
        assertThat(first.sourceStages()).as("the last frame's read").isEqualTo(VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT);
        assertThat(only(compiled, 1, light).transition())
                .isEqualTo(Transition.between(Access.COLOR_ATTACHMENT, Access.FRAGMENT_SAMPLED));
        assertThat(only(compiled, 1, screen).transition())
                .isEqualTo(Transition.between(Access.ACQUIRED, Access.COLOR_ATTACHMENT));
        assertThat(compiled.closing())
                .extracting(Barrier::transition)
                .containsExactly(Transition.between(Access.COLOR_ATTACHMENT, Access.PRESENT));
    }

    @Test
    void aSecondReadOfTheSameKindNeedsNoBarrier() {
        GraphImage light = graph.image("light", COLOR);
        graph.pass("draw").target(light, Load.DISCARD);
        graph.pass("first").read(light, Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);
        graph.pass("second").read(light, Access.FRAGMENT_SAMPLED).target(screen, Load.KEEP);

        assertThat(graph.compile().steps().get(2).barriers())
                .extracting(Barrier::resource)
                .containsExactly(screen);
    }

    @Test
    void storesOnlyAttachmentsThatAreNeededLater() {
        GraphImage depth =
                graph.image("depth", COLOR.withFormat(VK_FORMAT_D32_SFLOAT).withSamples(4));
        GraphImage samples = graph.image("samples", COLOR.withSamples(4));
        graph.pass("depth only").target(depth, Load.clearDepth(0));
        graph.pass("draw").target(depth, Load.KEEP).target(samples, Load.DISCARD, screen);

        List<CompiledGraph.Step<Void>> steps = graph.compile().steps();

        assertThat(steps.get(0).targets())
                .extracting(CompiledGraph.Target::stored)
                .containsExactly(true);
        assertThat(steps.get(1).targets())
                .extracting(CompiledGraph.Target::stored)
                .containsExactly(false, false);
    }

    @Test
    void aChainOfImagesNeedsOnlyTwoBlocksOfMemory() {
        GraphImage last = graph.image("0", COLOR);
        graph.pass("0").target(last, Load.DISCARD);
        for (int i = 1; i < 6; i++) {
            GraphImage next = graph.image("" + i, COLOR);
            graph.pass("" + i).read(last, Access.FRAGMENT_SAMPLED).target(next, Load.DISCARD);
            last = next;
        }
        graph.pass("end").read(last, Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);

        CompiledGraph<Void> compiled = graph.compile();

        assertThat(compiled.slots()).hasToString("[[0, 2, 4], [1, 3, 5]]");
        Barrier takeover = only(compiled, 2, compiled.slots().get(0).get(1));
        assertThat(takeover.handover()).isTrue();
        assertThat(takeover.transition().sourceStages()).isEqualTo(VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT);
    }

    @Test
    void ordersBuffersWithoutLayouts() {
        GraphBuffer draws = graph.buffer("draws", 1024);
        graph.pass("cull").write(draws, Access.COMPUTE_STORAGE_WRITE);
        graph.pass("draw")
                .read(draws, Access.INDIRECT)
                .read(draws, Access.VERTEX_INPUT)
                .target(screen, Load.DISCARD);

        Transition barrier = only(graph.compile(), 1, draws).transition();

        assertThat(barrier.sourceAccess()).isEqualTo(VK_ACCESS_2_SHADER_WRITE_BIT);
        assertThat(barrier.targetStages())
                .isEqualTo(VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT);
        assertThat(barrier.newLayout()).isEqualTo(VK_IMAGE_LAYOUT_UNDEFINED);
    }

    @Test
    void tracksEachMipAndCullsThoseThatNothingReads() {
        GraphImage pyramid = graph.image("pyramid", COLOR.withMips(4));
        graph.pass("0").targetMip(pyramid, 0, Load.DISCARD);
        for (int mip = 1; mip < 4; mip++) {
            graph.pass("" + mip)
                    .readMip(pyramid, mip - 1, Access.COMPUTE_SAMPLED)
                    .writeMip(pyramid, mip, Access.COMPUTE_STORAGE_WRITE);
        }
        graph.pass("end").readMip(pyramid, 2, Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);

        CompiledGraph<Void> compiled = graph.compile();

        assertThat(names(compiled)).containsExactly("0", "1", "2", "end");
        assertThat(compiled.steps().get(2).barriers())
                .extracting(barrier ->
                        barrier.firstMip() + ":" + barrier.transition().newLayout())
                .containsExactly("1:" + VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, "2:" + VK_IMAGE_LAYOUT_GENERAL);
    }

    @Test
    void keepsAHistoryWriterThatOnlyTheNextFrameReads() {
        FrameGraph.History history = graph.history("light", COLOR);
        FrameGraph.History unread = graph.history("unread", COLOR);
        graph.pass("show").read(history.previous(), Access.FRAGMENT_SAMPLED).target(screen, Load.DISCARD);
        graph.pass("remember").target(history.current(), Load.DISCARD);
        graph.pass("in vain").target(unread.current(), Load.DISCARD);

        CompiledGraph<Void> compiled = graph.compile();

        assertThat(names(compiled)).containsExactly("show", "remember");
        assertThat(only(compiled, 0, history.previous()).transition())
                .isEqualTo(Transition.between(Access.COLOR_ATTACHMENT, Access.FRAGMENT_SAMPLED));
        assertThat(compiled.slots()).isEmpty();
    }

    @Test
    void namesThePassAndResourceOfEachMistake() {
        GraphImage light = graph.image("light", COLOR);
        assertThatThrownBy(() ->
                        graph.pass("loop").read(light, Access.FRAGMENT_SAMPLED).target(light, Load.KEEP))
                .hasMessage("Pass 'loop' uses 'light' as both FRAGMENT_SAMPLED and COLOR_ATTACHMENT");
        assertThatThrownBy(() -> graph.pass("deep").readMip(light, 1, Access.FRAGMENT_SAMPLED))
                .hasMessage("Pass 'deep' uses mip 1 of 'light', which has 1");
        assertThatThrownBy(() -> graph.pass("odd").read(light, Access.INDIRECT))
                .hasMessage("Pass 'odd' cannot use 'light' as INDIRECT");
        assertThatThrownBy(() ->
                        graph.pass("late").target(graph.history("h", COLOR).previous(), Load.DISCARD))
                .hasMessageContaining("belongs to the last frame");

        FrameGraph<Void> other = new FrameGraph<>();
        other.pass("early")
                .read(other.image("shadow", COLOR), Access.FRAGMENT_SAMPLED)
                .sideEffect();
        assertThatThrownBy(other::compile).hasMessage("Pass 'early' reads 'shadow', which no earlier pass writes");
    }

    @Test
    void randomGraphsHaveNoHazardOverThreeFrames() {
        for (int seed = 0; seed < 400; seed++) {
            CompiledGraph<Void> compiled = randomGraph(new Random(seed)).compile();
            HazardModel model = new HazardModel(compiled, "seed " + seed);
            for (int frame = 0; frame < 3; frame++) model.playFrame();
        }
    }

    private static FrameGraph<Void> randomGraph(Random random) {
        List<Access> imageReads = List.of(
                Access.FRAGMENT_SAMPLED, Access.COMPUTE_SAMPLED, Access.COMPUTE_STORAGE_READ, Access.TRANSFER_READ);
        List<Access> bufferReads =
                List.of(Access.INDIRECT, Access.VERTEX_INPUT, Access.GRAPHICS_STORAGE_READ, Access.TRANSFER_READ);
        List<Access> writes = List.of(Access.COMPUTE_STORAGE_WRITE, Access.TRANSFER_WRITE);
        FrameGraph<Void> graph = new FrameGraph<>();
        FrameGraph.History history = graph.history("history", COLOR.withMips(2));
        List<GraphResource> filled = new ArrayList<>(List.of(history.previous()));
        int passes = 3 + random.nextInt(12);
        int writesHistory = random.nextInt(passes);
        for (int i = 0; i < passes; i++) {
            Pass<Void> pass = graph.pass("pass " + i);
            Collections.shuffle(filled, random);
            for (GraphResource input : filled.subList(0, Math.min(filled.size(), random.nextInt(4)))) {
                if (input != history.previous() && random.nextInt(4) == 0) {
                    pass.modify(input, writes.get(random.nextInt(2)));
                } else if (input instanceof GraphImage image) {
                    pass.readMip(image, random.nextInt(image.parts()), imageReads.get(random.nextInt(4)));
                } else {
                    pass.read(input, bufferReads.get(random.nextInt(4)));
                }
            }
            GraphResource output = i == writesHistory
                    ? history.current()
                    : random.nextBoolean()
                            ? graph.buffer("b" + i, 1 + random.nextInt(999))
                            : graph.image("i" + i, COLOR.withMips(1 + random.nextInt(3)));
            pass.write(output, writes.get(random.nextInt(2)));
            filled.add(output);
            if (random.nextInt(3) == 0) pass.sideEffect();
        }
        return graph;
    }

    private static List<String> names(CompiledGraph<Void> compiled) {
        return compiled.steps().stream().map(step -> step.pass().name).toList();
    }

    private static Barrier only(CompiledGraph<Void> compiled, int step, GraphResource resource) {
        List<Barrier> found = compiled.steps().get(step).barriers().stream()
                .filter(barrier -> barrier.resource() == resource)
                .toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }
}

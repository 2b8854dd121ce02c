package dev.basalt.render.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memGetByte;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.basalt.render.vulkan.internal.Needs;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GraphRunnerTest {
    private static final ImageSpec SPEC = ImageSpec.of(64, 64, VK_FORMAT_R8G8B8A8_UNORM);

    private final ValidationLog log = new ValidationLog();
    private final Closer owned = new Closer();
    private final FrameGraph<PassContext> graph = new FrameGraph<>();
    private final GraphBuffer result = graph.importBuffer("result", 4 * 64 * 64, Access.HOST_READ, Access.HOST_READ);
    private Gpu gpu;
    private Frames frames;
    private GpuBuffer readback;

    @BeforeEach
    void open() {
        Needs.vulkan();
        gpu = owned.add(new Gpu(owned.add(new VulkanInstance("test", List.of(), true, log)), 0));
        frames = owned.add(new Frames(gpu));
        readback = owned.add(GpuBuffer.allocate(
                gpu, "result", result.bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.READBACK));
    }

    @AfterEach
    void close() {
        owned.close();
    }

    @Test
    void aColourSurvivesSharedMemoryMipsAndAFrameOfHistory() {
        Vector4f color = new Vector4f();
        FrameGraph.History history = graph.history("history", SPEC);
        GraphImage last = graph.image("start", SPEC);
        graph.pass("clear").target(last, Load.clear(color));
        for (int i = 0; i < 5; i++) last = blit(last, 0, graph.image("link " + i, SPEC), 0);
        GraphImage pyramid = blit(last, 0, graph.image("pyramid", SPEC.withMips(3)), 0);
        blit(pyramid, 0, pyramid, 1);
        blit(pyramid, 1, pyramid, 2);
        blit(pyramid, 2, history.current(), 0);
        graph.pass("read back")
                .read(history.previous(), Access.TRANSFER_READ)
                .write(result, Access.TRANSFER_WRITE)
                .records(c -> Transfers.copy(c.commands(), c.image(history.previous()), 0, c.buffer(result)));
        GraphRunner runner = owned.add(new GraphRunner(gpu, graph)).bind(result, readback);

        List<Integer> reds = new ArrayList<>();
        for (int frame = 1; frame <= 4; frame++) {
            color.set(frame * 10 / 255f, 0, 0, 1);
            runner.run(frames.begin());
            frames.submit();
            frames.finishAll();
            reds.add(memGetByte(readback.address + 4 * 100) & 0xff);
        }

        assertThat(reds).containsExactly(0, 10, 20, 30);
        assertThat(runner.transientBytes())
                .as("seven images in the space of under four")
                .isLessThan(4 * result.bytes);
        owned.close();
        assertThat(log.count()).isZero();
    }

    @Test
    void eachFaceOfACubeKeepsWhatItsOwnPassDrew() {
        GraphImage cube = graph.image("cube", ImageSpec.of(4, 4, SPEC.format()).cube());
        for (int face = 0; face < 6; face++) {
            graph.pass("face " + face).targetLayer(cube, 0, face, Load.clear(new Vector4f(face / 255f)));
        }
        graph.pass("read back")
                .read(cube, Access.TRANSFER_READ)
                .write(result, Access.TRANSFER_WRITE)
                .records(c -> Transfers.copy(c.commands(), c.image(cube), 0, c.buffer(result)));

        owned.add(new GraphRunner(gpu, graph)).bind(result, readback).run(frames.begin());
        frames.submit();
        frames.finishAll();

        for (int face = 0; face < 6; face++) {
            assertThat(memGetByte(readback.address + 64L * face)).isEqualTo((byte) face);
        }
        owned.close();
        assertThat(log.count()).isZero();
    }

    @Test
    void validationCountsAMissingBarrier() {
        GpuImage image = owned.add(GpuImage.allocate(gpu, "image", SPEC, VK_IMAGE_USAGE_TRANSFER_SRC_BIT));
        Frame frame = frames.begin();
        Transfers.transition(frame.commands, image, 0, 1, Access.NONE, Access.TRANSFER_READ);
        Transfers.copy(frame.commands, image, 0, readback);
        assertThat(log.count()).isZero();

        Transfers.copy(frame.commands, image, 0, readback);

        assertThat(log.count()).isOne();
    }

    @Test
    void validationCountsALeak() {
        GpuBuffer.allocate(gpu, "leaked on purpose", 16, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.DEVICE);

        owned.close();

        assertThat(log.count())
                .as("the allocation, and the layer's report of the buffer")
                .isGreaterThanOrEqualTo(2);
    }

    private GraphImage blit(GraphImage from, int fromMip, GraphImage to, int toMip) {
        graph.pass("to " + to)
                .readMip(from, fromMip, Access.TRANSFER_READ)
                .writeMip(to, toMip, Access.TRANSFER_WRITE)
                .records(c -> Transfers.blit(c.commands(), c.image(from), fromMip, c.image(to), toMip));
        return to;
    }
}

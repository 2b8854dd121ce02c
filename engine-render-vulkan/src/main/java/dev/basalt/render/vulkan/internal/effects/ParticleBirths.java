package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;

import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A small frame graph, run before the views', that grows rings and writes new particles into them. */
final class ParticleBirths implements Owned {
    private static final int LEAST_CAPACITY = 64;
    private static final int GROUP_SIZE = 64;
    private static final int USAGE =
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    private final Services services;
    private final long setLayout;
    private final long layout;
    private final Std140 block = new Std140();
    private final Matrix4x3f place = new Matrix4x3f();
    private List<Cloud> clouds = List.of();
    private @Nullable GraphRunner runner;

    ParticleBirths(Services services) {
        this.services = services;
        setLayout =
                services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
        layout = services.pipelines().layout(0, setLayout);
    }

    /** Leaves every ring ready for the views to read. */
    void record(Frame frame, List<Cloud> all) {
        if (runner == null) runner = build();
        clouds = all;
        boolean born = false;
        for (int i = 0; i < clouds.size(); i++) {
            Cloud cloud = clouds.get(i);
            if (cloud.emitter.alive() == 0) cloud.pending = 0;
            born |= cloud.pending > 0;
            if (cloud.emitter.alive() <= cloud.capacity()) continue;
            int capacity = Math.max(LEAST_CAPACITY, HashCommon.nextPowerOfTwo(cloud.emitter.alive()));
            GpuBuffer larger = GpuBuffer.allocate(
                    services.gpu(),
                    "particles of " + cloud.asset,
                    (long) capacity * Cloud.PARTICLE_BYTES,
                    USAGE,
                    GpuBuffer.Memory.DEVICE);
            if (cloud.ring != null) services.frames().retire(cloud.ring);
            cloud.outgrown = cloud.ring;
            cloud.ring = larger;
        }
        if (born) runner.run(frame);
    }

    long pipeline() {
        return services.pipelines().compute("effects/particle_birth.comp", List.of(), layout);
    }

    private GraphRunner build() {
        FrameGraph<PassContext> graph = new FrameGraph<>();
        // Barriers on buffers are global, so these two stand for the rings of all emitters.
        GraphBuffer old = graph.importBuffer(
                "outgrown particles", Cloud.PARTICLE_BYTES, Access.COMPUTE_STORAGE_WRITE, Access.NONE);
        GraphBuffer rings = graph.importBuffer(
                "particles", Cloud.PARTICLE_BYTES, Access.COMPUTE_STORAGE_READ, Access.COMPUTE_STORAGE_READ);
        graph.pass("grow particles")
                .read(old, Access.TRANSFER_READ)
                .modify(rings, Access.TRANSFER_WRITE)
                .records(context -> {
                    for (int i = 0; i < clouds.size(); i++) copyOutgrown(context.commands(), clouds.get(i));
                });
        long pipeline = pipeline();
        graph.pass("emit particles").modify(rings, Access.COMPUTE_STORAGE_WRITE).records(context -> {
            vkCmdBindPipeline(context.commands(), VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            for (int i = 0; i < clouds.size(); i++) {
                Cloud cloud = clouds.get(i);
                for (int run = 0; run < cloud.pending; run++) emit(context.frame(), cloud, cloud.runs.get(run));
                cloud.pending = 0;
            }
        });
        return new GraphRunner(services.gpu(), graph);
    }

    /** Moves the survivors, which are at most a whole old ring, so that they wrap in either ring at most once. */
    private static void copyOutgrown(VkCommandBuffer commands, Cloud cloud) {
        GpuBuffer old = cloud.outgrown;
        if (old == null) return;
        cloud.outgrown = null;
        long oldCapacity = old.bytes / Cloud.PARTICLE_BYTES;
        long end = cloud.runs.get(0).first;
        for (long next = cloud.emitter.tail(); next < end; ) {
            long count = Math.min(end - next, oldCapacity - next % oldCapacity);
            try (MemoryStack stack = stackPush()) {
                VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack)
                        .srcOffset(next % oldCapacity * Cloud.PARTICLE_BYTES)
                        .dstOffset(next % cloud.capacity() * Cloud.PARTICLE_BYTES)
                        .size(count * Cloud.PARTICLE_BYTES);
                vkCmdCopyBuffer(commands, old.handle, Objects.requireNonNull(cloud.ring).handle, region);
            }
            next += count;
        }
    }

    private void emit(Frame frame, Cloud cloud, Cloud.Run run) {
        // What later runs have pushed out of the ring is not written, so no two runs of a frame share a slot.
        int skipped = (int) Math.min(run.count, Math.max(0, cloud.emitter.tail() - run.first));
        int count = run.count - skipped;
        if (count == 0) return;
        double firstTime = run.firstTime + (run.lastTime - run.firstTime) * skipped / run.count;
        ParticleEffect.Birth birth = cloud.effect.birth();
        EmitterShape shape = birth.shape();
        long set = frame.descriptors.allocate(setLayout);
        block.begin(frame, set, 4 * 10)
                .putRows(placeAt(cloud, firstTime))
                .putRows(placeAt(cloud, run.lastTime))
                .put(shape.x(), shape.y(), shape.z(), kindInShader(shape.kind()))
                .put(birth.minSpeed(), birth.maxSpeed(), Maths.cos(birth.spread()), birth.outwardSpeed())
                .putInts(
                        (int) (run.first + skipped),
                        count,
                        Cloud.clock(firstTime),
                        Cloud.clock(run.lastTime - firstTime))
                .putInts(cloud.capacity() - 1, (int) HashCommon.mix(cloud.entity), 0, 0);
        // The whole ring: the validation layer does not track which slots a dispatch writes.
        GpuBuffer ring = Objects.requireNonNull(cloud.ring);
        frame.descriptors.setBuffer(set, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ring.handle, 0, ring.bytes);
        try (MemoryStack stack = stackPush()) {
            vkCmdBindDescriptorSets(frame.commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(set), null);
        }
        vkCmdDispatch(frame.commands, (count + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
    }

    private static int kindInShader(EmitterShape.Kind kind) {
        return switch (kind) {
            case BOX -> 0;
            case SPHERE -> 1;
            case SHELL -> 2;
            case DISC -> 3;
            case RING -> 4;
        };
    }

    private Matrix4x3fc placeAt(Cloud cloud, double time) {
        if (cloud.effect.motion().anchor() != ParticleEffect.Anchor.WORLD) return place.identity();
        double span = cloud.emitter.time() - cloud.lastTime;
        return cloud.lastPlace.lerp(cloud.place, span > 0 ? (float) ((time - cloud.lastTime) / span) : 1, place);
    }

    @Override
    public void close() {
        if (runner != null) runner.close();
    }
}

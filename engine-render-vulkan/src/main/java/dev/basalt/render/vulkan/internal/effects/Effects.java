package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.system.MemoryUtil.memShortBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;

import dev.basalt.app.Time;
import dev.basalt.ecs.Query;
import dev.basalt.effects.DecalView;
import dev.basalt.effects.WaterView;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ShortBuffer;

/** The particles, decals and water that all views share. */
public final class Effects implements Owned {
    final ParticleStore particles;
    private final Services services;
    private final Closer owned = new Closer();
    private final Query<DecalView> decals;
    private final Query<WaterView> water;
    private final Int2ObjectOpenHashMap<GpuBuffer> grids = new Int2ObjectOpenHashMap<>();
    private boolean hadDecals;
    private boolean hadWater;

    public Effects(Services services) {
        this.services = services;
        // Idle passes cost a GPU little, and adding them in play would compile pipelines.
        boolean fromTheStart = !services.gpu().software;
        hadDecals = fromTheStart;
        hadWater = fromTheStart;
        particles = owned.add(new ParticleStore(services, fromTheStart));
        decals = services.scene().world().query(DecalView.class).includeDisabled();
        water = services.scene().world().query(WaterView.class).includeDisabled();
    }

    /** The simulated time that this frame shows: {@link Time#seconds()} of the latest tick, less what is not shown yet. */
    static double shownSeconds(Scene scene) {
        return (scene.world().tick() - 2 + (double) scene.time().alpha())
                / scene.world().resource(Time.class).ticksPerSecond();
    }

    /** Whether decals have their pass. Once they do it stays so, since each change rebuilds the views' graphs. */
    boolean usesDecals() {
        hadDecals |= decals.count() > 0;
        return hadDecals;
    }

    boolean usesWater() {
        hadWater |= water.count() > 0;
        return hadWater;
    }

    /** The indices of a square grid whose corners are numbered row by row. */
    GpuBuffer grid(int cells) {
        return grids.computeIfAbsent(cells, this::createGrid);
    }

    private GpuBuffer createGrid(int cells) {
        int count = 6 * cells * cells;
        GpuBuffer buffer = owned.add(GpuBuffer.allocate(
                services.gpu(),
                "water grid",
                (long) count * Short.BYTES,
                VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                GpuBuffer.Memory.UPLOAD));
        ShortBuffer out = memShortBuffer(buffer.address, count);
        int[] corners = {0, cells + 1, 1, 1, cells + 1, cells + 2};
        for (int cell = 0; cell < cells * cells; cell++) {
            for (int corner : corners) out.put((short) (cell + cell / cells + corner));
        }
        return buffer;
    }

    @Override
    public void close() {
        owned.close();
    }
}

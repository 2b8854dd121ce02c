package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.List;
import org.joml.Vector3fc;

/** An array of cubes with a mip for each roughness: the sky's first, and then the reflection probes'. */
final class EnvironmentMaps implements Owned {
    /** The side of the roughest mip, which holds the irradiance. */
    private static final int SMALLEST = 8;

    final int size;
    final int cubes;
    final GpuImage maps;

    private final Services services;
    private final Chores chores;
    private final Closer owned = new Closer();
    /** Unfiltered, with plain mips. A probe has its own, since its faces arrive over several frames. */
    private final GpuImage skySource;

    private final GpuImage probeSource;

    EnvironmentMaps(Services services, Chores chores, Frame frame, int size, int cubes) {
        this.services = services;
        this.chores = chores;
        this.size = size;
        this.cubes = cubes;
        ImageSpec face = ImageSpec.of(size, size, ViewGraph.LIGHT_FORMAT);
        int levels = ImageSpec.fullMipCount(size / SMALLEST, 1);
        maps = owned.add(Chores.image(
                services, frame, "environment maps", face.withMips(levels).cubes(cubes)));
        ImageSpec source = face.withMips(levels + 1).cube();
        skySource = owned.add(Chores.image(services, frame, "sky cube", source));
        probeSource = cubes == 1 ? skySource : owned.add(Chores.image(services, frame, "probe cube", source));
    }

    static long facePipeline(Chores chores) {
        return chores.pipeline("probe_face.comp", List.of());
    }

    static long filterPipeline(Chores chores) {
        return chores.pipeline("environment_filter.comp", List.of());
    }

    void updateSky(Frame frame, SkyPainter painter) {
        Chores.Chore chore = chores.begin();
        GraphImage source = chore.use("sky cube", skySource);
        painter.paint(chore, source);
        filter(chore, source, 0);
        chore.run(frame);
    }

    /** Takes a face of a probe from a camera's picture. The last face sends all six to their cube. */
    void storeFace(Frame frame, GpuImage picture, ActiveCamera camera, int face, int cube) {
        Chores.Chore chore = chores.begin();
        GraphImage source = chore.use("probe cube", probeSource);
        long pipeline = facePipeline(chores);
        Vector3fc right = camera.right();
        Vector3fc up = camera.up();
        float[] job = {right.x(), right.y(), right.z(), face, up.x(), up.y(), up.z()};
        chore.pass("probe face")
                .read(chore.use("probe picture", picture, Access.TRANSFER_READ), Access.COMPUTE_SAMPLED)
                .modify(source, Access.COMPUTE_STORAGE_WRITE)
                .records(context ->
                        chores.dispatch(frame, pipeline, chores.set(frame, picture), probeSource, 0, 1, job));
        if (face == 5) filter(chore, source, cube);
        chore.run(frame);
    }

    private void filter(Chores.Chore chore, GraphImage source, int cube) {
        for (int level = 1; level < source.spec.mips(); level++) {
            int mip = level;
            chore.pass("cube mip " + mip)
                    .readMip(source, mip - 1, Access.TRANSFER_READ)
                    .writeMip(source, mip, Access.TRANSFER_WRITE)
                    .records(context -> Transfers.blit(
                            context.commands(), context.image(source), mip - 1, context.image(source), mip));
        }
        long pipeline = filterPipeline(chores);
        chore.pass("filter environment")
                .read(source, Access.COMPUTE_SAMPLED)
                .modify(chore.use("environment maps", maps), Access.COMPUTE_STORAGE_WRITE)
                .records(context -> {
                    int last = maps.spec.mips() - 1;
                    for (int mip = 0; mip <= last; mip++) {
                        long set = chores.set(context.frame(), context.image(source));
                        chores.dispatch(
                                context.frame(), pipeline, set, maps, mip, 6, cube, (float) mip / last, samples(mip));
                    }
                });
    }

    /** Small mips have wide lobes and few texels, so they both need and can afford more samples. */
    private int samples(int mip) {
        if (mip == 0) return 1;
        int budget = services.gpu().software ? 1024 : 4096;
        return Math.min(512, 2 * budget / maps.spec.mipWidth(mip)) * (mip == maps.spec.mips() - 1 ? 2 : 1) / 2;
    }

    @Override
    public void close() {
        owned.close();
    }
}

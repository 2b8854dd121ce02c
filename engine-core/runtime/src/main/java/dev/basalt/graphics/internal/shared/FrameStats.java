package dev.basalt.graphics.internal.shared;

import dev.basalt.graphics.Quality;
import dev.basalt.graphics.RenderStats;
import java.util.Map;
import java.util.function.Supplier;

/** The world's {@link RenderStats}, for the back end to fill in. Each field is what the method of its name returns. */
@SuppressWarnings("checkstyle:JavadocVariable")
public final class FrameStats implements RenderStats {
    public Quality quality = Quality.MINIMAL;
    public float renderScale = 1;
    public String device = "none";
    public int meshes;
    public int drawn;
    public int drawCalls;
    public long triangles;
    public long cpuNanos;
    public long waitNanos;
    public long residentBytes;
    public long uploadedBytes;
    public int shadowCasters;
    public long shadowTriangles;
    public long textureBytes;
    public long instanceBytes;
    public long deviceBytes;
    public Map<String, Long> passNanos = Map.of();
    public Supplier<String> frameGraph = () -> "digraph frame {\n}\n";

    private boolean timesPasses;

    /** The statistics of no frame. */
    public FrameStats() {}

    @Override
    public String device() {
        return device;
    }

    @Override
    public int meshes() {
        return meshes;
    }

    @Override
    public int drawn() {
        return drawn;
    }

    @Override
    public int drawCalls() {
        return drawCalls;
    }

    @Override
    public long triangles() {
        return triangles;
    }

    @Override
    public int shadowCasters() {
        return shadowCasters;
    }

    @Override
    public long shadowTriangles() {
        return shadowTriangles;
    }

    @Override
    public long cpuNanos() {
        return cpuNanos;
    }

    @Override
    public long waitNanos() {
        return waitNanos;
    }

    @Override
    public long residentBytes() {
        return residentBytes;
    }

    @Override
    public long textureBytes() {
        return textureBytes;
    }

    @Override
    public long deviceBytes() {
        return deviceBytes;
    }

    @Override
    public long instanceBytes() {
        return instanceBytes;
    }

    @Override
    public long uploadedBytes() {
        return uploadedBytes;
    }

    @Override
    public boolean timesPasses() {
        return timesPasses;
    }

    @Override
    public RenderStats timesPasses(boolean on) {
        timesPasses = on;
        return this;
    }

    @Override
    public Map<String, Long> passNanos() {
        return passNanos;
    }

    @Override
    public String frameGraph() {
        return frameGraph.get();
    }

    @Override
    public Quality quality() {
        return quality;
    }

    @Override
    public float renderScale() {
        return renderScale;
    }
}

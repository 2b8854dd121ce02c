package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.Map;
import java.util.function.Supplier;

/** What the last frame drew and what it cost: a local resource. Everything is 0 when headless. */
@Resource(local = true)
public final class RenderStats {
    private Quality quality = Quality.MINIMAL;
    private float renderScale = 1;
    private String device = "none";
    private int meshes;
    private int drawn;
    private int drawCalls;
    private long triangles;
    private long cullNanos;
    private long recordNanos;
    private long waitNanos;
    private long residentBytes;
    private long uploadedBytes;
    private int shadowCasters;
    private long shadowTriangles;
    private long textureBytes;
    private long instanceBytes;
    private long deviceBytes;
    private boolean timesPasses;
    private Map<String, Long> passNanos = Map.of();
    private Supplier<String> frameGraph = () -> "digraph frame {\n}\n";

    /** The name of the graphics device. */
    public String device() {
        return device;
    }

    /** The number of entities with a {@link Mesh}. */
    public int meshes() {
        return meshes;
    }

    /**
     * The number of them that were drawn, summed over all cameras. Of those that the device culls, this and the next
     * four count the latest frame that it has finished, usually two frames ago.
     */
    public int drawn() {
        return drawn;
    }

    /** The number of draw calls that they took. */
    public int drawCalls() {
        return drawCalls;
    }

    /** The number of triangles in them. */
    public long triangles() {
        return triangles;
    }

    /** The number of meshes drawn into shadow maps, each once for every map. */
    public int shadowCasters() {
        return shadowCasters;
    }

    /** The number of triangles in those. */
    public long shadowTriangles() {
        return shadowTriangles;
    }

    /** The time taken to cull, batch and record the frame, in nanoseconds. It leaves out {@link #waitNanos()}. */
    public long cpuNanos() {
        return cullNanos + recordNanos;
    }

    /** The time spent waiting for the device and the display, in nanoseconds. If it is large, drawing is the limit. */
    public long waitNanos() {
        return waitNanos;
    }

    /** The bytes of meshes and textures on the device. */
    public long residentBytes() {
        return residentBytes;
    }

    /** The part of {@link #residentBytes()} that is textures. */
    public long textureBytes() {
        return textureBytes;
    }

    /** The bytes of all buffers and images on the device, render targets included. */
    public long deviceBytes() {
        return deviceBytes;
    }

    /** The bytes of instances that the frame sent to the device: 0 where nothing moves. */
    public long instanceBytes() {
        return instanceBytes;
    }

    /** The bytes of meshes and textures that the frame sent to the device. */
    public long uploadedBytes() {
        return uploadedBytes;
    }

    /** Whether {@link #passNanos()} is measured; at first it is not. */
    public boolean timesPasses() {
        return timesPasses;
    }

    /** Starts or stops measuring {@link #passNanos()}, which costs the device a little. */
    public RenderStats timesPasses(boolean on) {
        timesPasses = on;
        return this;
    }

    /**
     * The device's nanoseconds for each pass of the latest frame that it has finished, usually two frames ago, in the
     * order in which they ran. Passes of one name add up. It is empty unless {@link #timesPasses(boolean)} is on.
     */
    public Map<String, Long> passNanos() {
        return passNanos;
    }

    /** The last frame's passes, with what each read and wrote, as a diagram in Graphviz's DOT language. */
    public String frameGraph() {
        return frameGraph.get();
    }

    /** For render back ends: records the passes' times, and how to make the diagram. */
    public void reportPasses(Map<String, Long> nanos, Supplier<String> diagram) {
        passNanos = nanos;
        frameGraph = diagram;
    }

    /** For render back ends: records the device's name. */
    public void reportDevice(String name) {
        device = name;
    }

    /** For render back ends: records what was drawn. */
    public void reportDraws(int meshes, int drawn, int drawCalls, long triangles) {
        this.meshes = meshes;
        this.drawn = drawn;
        this.drawCalls = drawCalls;
        this.triangles = triangles;
    }

    /** For render back ends: records what was drawn into shadow maps. */
    public void reportShadows(int casters, long triangles) {
        shadowCasters = casters;
        shadowTriangles = triangles;
    }

    /** For render back ends: records more of the use of device memory. */
    public void reportMemoryUse(long textureBytes, long instanceBytes, long deviceBytes) {
        this.textureBytes = textureBytes;
        this.instanceBytes = instanceBytes;
        this.deviceBytes = deviceBytes;
    }

    /** For render back ends: records where the time went. */
    public void reportTimes(long cullNanos, long recordNanos, long waitNanos) {
        this.cullNanos = cullNanos;
        this.recordNanos = recordNanos;
        this.waitNanos = waitNanos;
    }

    /** For render back ends: records the use of device memory. */
    public void reportMemory(long residentBytes, long uploadedBytes) {
        this.residentBytes = residentBytes;
        this.uploadedBytes = uploadedBytes;
    }

    /** The preset of the last frame, which is never {@link Quality#AUTO}. */
    public Quality quality() {
        return quality;
    }

    /** The render scale of the last frame, which {@link Quality#AUTO} may have lowered. */
    public float renderScale() {
        return renderScale;
    }

    /** For render back ends. */
    public void reportQuality(Quality preset, float scale) {
        quality = preset;
        renderScale = scale;
    }
}

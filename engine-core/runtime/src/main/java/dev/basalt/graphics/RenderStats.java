package dev.basalt.graphics;

import dev.basalt.ecs.Resource;

/** What the last frame drew and what it cost: a local resource. Everything is 0 when headless. */
@Resource(local = true)
public final class RenderStats {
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

    /** The name of the graphics device. */
    public String device() {
        return device;
    }

    /** The number of entities with a {@link Mesh}. */
    public int meshes() {
        return meshes;
    }

    /** The number of them that were in view and drawn. */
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

    /** The bytes of meshes and textures that the frame sent to the device. */
    public long uploadedBytes() {
        return uploadedBytes;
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
}

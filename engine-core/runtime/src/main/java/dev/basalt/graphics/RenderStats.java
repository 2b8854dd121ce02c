package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.Map;

/** What the last frame drew and what it cost: a local resource. Everything is 0 when headless. */
@Resource(local = true)
public interface RenderStats {
    /** The name of the graphics device. */
    String device();

    /** The number of entities with a {@link Mesh}. */
    int meshes();

    /**
     * The number of them that were drawn, summed over all cameras. Of those that the device culls, this and the next
     * four count the latest frame that it has finished, usually two frames ago.
     */
    int drawn();

    /** The number of draw calls that they took. */
    int drawCalls();

    /** The number of triangles in them. */
    long triangles();

    /** The number of meshes drawn into shadow maps, each once for every map. */
    int shadowCasters();

    /** The number of triangles in those. */
    long shadowTriangles();

    /** The time taken to cull, batch and record the frame, in nanoseconds. It leaves out {@link #waitNanos()}. */
    long cpuNanos();

    /** The time spent waiting for the device and the display, in nanoseconds. If it is large, drawing is the limit. */
    long waitNanos();

    /** The bytes of meshes and textures on the device. */
    long residentBytes();

    /** The part of {@link #residentBytes()} that is textures. */
    long textureBytes();

    /** The bytes of all buffers and images on the device, render targets included. */
    long deviceBytes();

    /** The bytes of instances that the frame sent to the device: 0 where nothing moves. */
    long instanceBytes();

    /** The bytes of meshes and textures that the frame sent to the device. */
    long uploadedBytes();

    /** Whether {@link #passNanos()} is measured; at first it is not. */
    boolean timesPasses();

    /** Starts or stops measuring {@link #passNanos()}, which costs the device a little. */
    RenderStats timesPasses(boolean on);

    /**
     * The device's nanoseconds for each pass of the latest frame that it has finished, usually two frames ago, in the
     * order in which they ran. Passes of one name add up. It is empty unless {@link #timesPasses(boolean)} is on.
     */
    Map<String, Long> passNanos();

    /** The last frame's passes, with what each read and wrote, as a diagram in Graphviz's DOT language. */
    String frameGraph();

    /** The preset of the last frame, which is never {@link Quality#AUTO}. */
    Quality quality();

    /** The render scale of the last frame, which {@link Quality#AUTO} may have lowered. */
    float renderScale();
}

package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.ArrayDeque;
import java.util.Deque;

/** What the device's culling let through in the latest frame that it has finished. */
final class Totals implements Owned {
    static final int BYTES = 16;

    int instances;
    int commands;
    long triangles;

    private final Services services;
    private final Closer buffers = new Closer();
    private final Deque<Slip> spare = new ArrayDeque<>();
    private long current;
    private long issued;
    private long read;

    Totals(Services services) {
        this.services = services;
    }

    /** Starts this frame's counts. */
    void begin() {
        Slip slip = spare.isEmpty() ? new Slip() : spare.pop();
        slip.number = ++issued;
        memSet(slip.buffer.address, 0, BYTES);
        current = slip.buffer.handle;
        services.frames().retire(slip);
    }

    void bind(Frame frame, long set, int binding) {
        frame.descriptors.setBuffer(set, binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, current, 0, BYTES);
    }

    /** Notes a frame in which the device had nothing to cull. */
    void none() {
        read = ++issued;
        instances = 0;
        commands = 0;
        triangles = 0;
    }

    @Override
    public void close() {
        read = Long.MAX_VALUE;
        buffers.close();
    }

    /** One frame's counts, which are read when that frame closes it. */
    private final class Slip implements Owned {
        final GpuBuffer buffer = buffers.add(GpuBuffer.allocate(
                services.gpu(), "cull totals", BYTES, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.READBACK));
        long number;

        @Override
        public void close() {
            spare.push(this);
            if (number < read) return;
            read = number;
            instances = memGetInt(buffer.address);
            commands = memGetInt(buffer.address + 4);
            triangles = memGetLong(buffer.address + 8);
        }
    }
}

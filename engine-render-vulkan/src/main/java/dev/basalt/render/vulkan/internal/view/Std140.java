package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.basalt.asset.Color;
import dev.basalt.render.vulkan.internal.device.Frame;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes a uniform block from front to back. The caller keeps each vector at a multiple of four floats. */
public final class Std140 {
    private long address;

    /** Reserves a block in the frame's memory, makes it binding 0 of a descriptor set, and starts writing it. */
    public Std140 begin(Frame frame, long set, int floats) {
        int bytes = floats * Float.BYTES;
        address = frame.uploads.allocate(bytes);
        frame.descriptors.setBuffer(
                set, 0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, frame.uploads.buffer(), frame.uploads.offset(), bytes);
        return this;
    }

    public Std140 put(float x, float y, float z, float w) {
        memPutFloat(address, x);
        memPutFloat(address + 4, y);
        memPutFloat(address + 8, z);
        memPutFloat(address + 12, w);
        address += 16;
        return this;
    }

    public Std140 put(Vector3fc vector, float scale, float w) {
        return put(vector.x() * scale, vector.y() * scale, vector.z() * scale, w);
    }

    /** Goes on at an address that the caller has reserved. */
    public Std140 at(long start) {
        address = start;
        return this;
    }

    public Std140 putInts(int x, int y, int z, int w) {
        memPutInt(address, x);
        memPutInt(address + 4, y);
        memPutInt(address + 8, z);
        memPutInt(address + 12, w);
        address += 16;
        return this;
    }

    /** A {@code mat3x4} that a point is multiplied by from the left. */
    public Std140 putRows(Matrix4x3fc m) {
        return put(m.m00(), m.m10(), m.m20(), m.m30())
                .put(m.m01(), m.m11(), m.m21(), m.m31())
                .put(m.m02(), m.m12(), m.m22(), m.m32());
    }

    public Std140 put(Color color) {
        return put(color.r(), color.g(), color.b(), color.a());
    }

    public Std140 skip(int vectors) {
        address += 16L * vectors;
        return this;
    }

    public Std140 put(Vector4fc vector) {
        return put(vector.x(), vector.y(), vector.z(), vector.w());
    }

    /** A colour with something else in place of its alpha. */
    public Std140 put(Color color, float w) {
        return put(color.r(), color.g(), color.b(), w);
    }

    public Std140 put(Matrix4fc m) {
        return put(m.m00(), m.m01(), m.m02(), m.m03())
                .put(m.m10(), m.m11(), m.m12(), m.m13())
                .put(m.m20(), m.m21(), m.m22(), m.m23())
                .put(m.m30(), m.m31(), m.m32(), m.m33());
    }
}

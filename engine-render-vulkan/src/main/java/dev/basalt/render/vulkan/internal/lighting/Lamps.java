package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * The point and spot lights that one view sees, as lamps.glsl reads them. Each is four vectors: its position and 1 over
 * its range squared; its light and the cone's offset; its axis times the cone's scale, and its radius squared; and for
 * one with shadows its first tile, near plane, tangent and radius.
 */
final class Lamps {
    private static final int FLOATS = 16;

    final LightClusters clusters = new LightClusters();
    /** How many have shadows. They come first. */
    int shadowed;

    private final LampShadows shadows = new LampShadows();
    private final List<LightList.Lamp> casting = new ArrayList<>();
    private final List<LightList.Lamp> plain = new ArrayList<>();
    private final FloatArrayList data = new FloatArrayList();
    private final Vector3f centre = new Vector3f();
    private final Range lampRange = new Range();
    private final Range clusterRange = new Range();

    /** A part of the frame's memory. */
    private static final class Range {
        long buffer;
        long offset;
        long bytes;

        long allocate(Frame frame, long size) {
            long address = frame.uploads.allocate(size);
            buffer = frame.uploads.buffer();
            offset = frame.uploads.offset();
            bytes = size;
            return address;
        }

        void bind(Frame frame, long set, int binding) {
            frame.descriptors.setBuffer(set, binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer, offset, bytes);
        }
    }

    /** Culls and clusters the lamps, and appends the viewpoints of at most {@code tiles} shadow maps. */
    void prepare(Frame frame, LightList list, ActiveCamera camera, int tiles, List<Matrix4fc> viewpoints) {
        casting.clear();
        plain.clear();
        for (int i = 0; i < list.lampCount(); i++) {
            LightList.Lamp lamp = list.lamp(i);
            if (!(lamp.range > 1e-4f && lamp.light.lengthSquared() > 0)) continue;
            float radius = bound(lamp);
            if (camera.sees(centre.x, centre.y, centre.z, radius)) {
                (lamp.shadows && tiles > 0 ? casting : plain).add(lamp);
            }
        }
        // Those that fill most of the picture first.
        casting.sort(Comparator.comparingDouble(lamp -> lamp.position.distance(camera.position()) / lamp.range));

        data.clear();
        clusters.clear();
        shadowed = 0;
        int tile = 0;
        for (int i = 0; i < casting.size(); i++) {
            LightList.Lamp lamp = casting.get(i);
            if (tile + LampShadows.faces(lamp) > tiles) {
                plain.add(lamp);
                continue;
            }
            add(lamp, camera, tile);
            shadows.add(lamp, viewpoints);
            tile += LampShadows.faces(lamp);
            shadowed++;
        }
        for (int i = 0; i < plain.size(); i++) add(plain.get(i), camera, -1);

        int floats = Math.max(FLOATS, data.size());
        memFloatBuffer(lampRange.allocate(frame, (long) floats * Float.BYTES), floats)
                .put(data.elements(), 0, data.size());
        int ints = clusters.build(camera);
        memIntBuffer(clusterRange.allocate(frame, (long) ints * Integer.BYTES), ints)
                .put(clusters.data, 0, ints);
    }

    void bind(Frame frame, long set, int lampBinding, int clusterBinding) {
        lampRange.bind(frame, set, lampBinding);
        clusterRange.bind(frame, set, clusterBinding);
    }

    /** Puts the centre of the least sphere around a lamp's light in {@link #centre}, and returns its radius. */
    private float bound(LightList.Lamp lamp) {
        centre.set(lamp.position);
        if (!lamp.spot) return lamp.range;
        float cosine = Maths.cos(lamp.outerAngle);
        boolean narrow = lamp.outerAngle < Maths.PI / 4;
        float along = narrow ? lamp.range / (2 * cosine) : lamp.range * cosine;
        centre.fma(along, lamp.axis);
        return narrow ? along : lamp.range * Maths.sin(lamp.outerAngle);
    }

    private void add(LightList.Lamp lamp, ActiveCamera camera, int tile) {
        float radius = bound(lamp);
        clusters.add(camera, centre, radius);
        float outer = lamp.spot ? Maths.cos(lamp.outerAngle) : 0;
        float scale = lamp.spot ? 1 / Math.max(1e-3f, Maths.cos(lamp.innerAngle) - outer) : 0;
        put(lamp.position.x, lamp.position.y, lamp.position.z, 1 / (lamp.range * lamp.range));
        put(lamp.light.x, lamp.light.y, lamp.light.z, lamp.spot ? -outer * scale : 1);
        put(lamp.axis.x * scale, lamp.axis.y * scale, lamp.axis.z * scale, Math.max(1e-6f, lamp.radius * lamp.radius));
        if (tile < 0) {
            put(0, 0, 0, 0);
        } else {
            float tangent = LampShadows.tangent(lamp);
            put(tile, LampShadows.near(lamp), LampShadows.faces(lamp) == 1 ? tangent : -tangent, lamp.radius);
        }
    }

    private void put(float x, float y, float z, float w) {
        data.add(x);
        data.add(y);
        data.add(z);
        data.add(w);
    }
}

package dev.basalt.graphics.internal.shared;

import dev.basalt.ecs.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** The lamps and reflection probes of this frame, in view or not: a local resource. It reuses its objects. */
@Resource(local = true)
public final class LightList {
    /** A point or spot light in the world. */
    public static final class Lamp {
        public final Vector3f position = new Vector3f();
        /** Of unit length. */
        public final Vector3f axis = new Vector3f();
        /** The colour times the intensity. */
        public final Vector3f light = new Vector3f();

        public float range;
        public float radius;
        public boolean spot;
        public float innerAngle;
        public float outerAngle;
        public boolean shadows;
    }

    /** A reflection probe in the world. */
    public static final class Probe {
        /** Maps the cube from -1 to 1 onto the probe's box. */
        public final Matrix4x3f box = new Matrix4x3f();

        public long entity;
        public float blend;
        public boolean live;
    }

    private final List<Lamp> lamps = new ArrayList<>();
    private final List<Probe> probes = new ArrayList<>();
    private final Vector3f skySun = new Vector3f(0, 1, 0);
    private int lampCount;
    private int probeCount;

    /** The unit direction of the sun in the sky, also at night, when the scene's light comes from the moon. */
    public Vector3f skySun() {
        return skySun;
    }

    /** Forgets the lamps and probes. */
    public void clear() {
        lampCount = 0;
        probeCount = 0;
    }

    /** Appends a lamp for the caller to fill. */
    public Lamp addLamp() {
        if (lampCount == lamps.size()) lamps.add(new Lamp());
        return lamps.get(lampCount++);
    }

    /** Appends a probe for the caller to fill. */
    public Probe addProbe() {
        if (probeCount == probes.size()) probes.add(new Probe());
        return probes.get(probeCount++);
    }

    /** The number of lamps. */
    public int lampCount() {
        return lampCount;
    }

    /** A lamp. */
    public Lamp lamp(int index) {
        return lamps.get(Objects.checkIndex(index, lampCount));
    }

    /** The number of probes. */
    public int probeCount() {
        return probeCount;
    }

    /** A probe. */
    public Probe probe(int index) {
        return probes.get(Objects.checkIndex(index, probeCount));
    }
}

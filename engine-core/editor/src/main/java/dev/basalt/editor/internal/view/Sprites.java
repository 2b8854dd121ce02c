package dev.basalt.editor.internal.view;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.math.Ray;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Watches the quads of sprites, tiles and text go by, which the renderer's picking and outlines do not see. */
final class Sprites {
    /** Beyond this many, as of a tile map, no more quads get an outline. */
    private static final int MOST_OUTLINED = 64;

    /** The four corners of each outlined quad of the last frame. */
    final List<Vector3f> corners = new ArrayList<>();

    private final Quads quads;
    private final Vector3f hitPoint = new Vector3f();
    private LongSet outlined = LongSets.emptySet();
    private @Nullable Ray ray;
    private long hit;
    private int hitLayer;
    private float hitDepth;
    private int hitOrder;

    Sprites(World world) {
        quads = world.resource(Quads.class);
    }

    /** Begins to look for the topmost quad along a ray, or with null stops. */
    void aim(@Nullable Ray along) {
        ray = along;
        hit = Entities.NONE;
    }

    long hit() {
        return hit;
    }

    Vector3fc hitPoint() {
        return hitPoint;
    }

    /** Precedes the frame's systems. */
    void watch(LongSet selected) {
        outlined = selected;
        corners.clear();
        quads.watch(ray == null && selected.isEmpty() ? null : this::see);
    }

    private void see(Quad quad) {
        boolean outlines = corners.size() < 4 * MOST_OUTLINED && outlined.contains(quad.entity);
        if (!outlines && ray == null) return;
        Vector3f corner = new Vector3f(quad.x, quad.y, quad.z);
        Vector3f across = new Vector3f(quad.acrossX, quad.acrossY, quad.acrossZ);
        Vector3f down = new Vector3f(quad.downX, quad.downY, quad.downZ);
        if (outlines) {
            corners.add(corner);
            corners.add(new Vector3f(corner).add(across));
            corners.add(new Vector3f(corner).add(across).add(down));
            corners.add(new Vector3f(corner).add(down));
        }
        if (ray == null || quad.entity == Entities.NONE || !isAboveHit(quad)) return;
        // Solves origin + t * direction = corner + u * across + v * down.
        Vector3f solved = new Matrix3f(across, down, ray.direction().negate(new Vector3f()))
                .invert()
                .transform(ray.origin().sub(corner, new Vector3f()));
        if (!(solved.x >= 0 && solved.x <= 1 && solved.y >= 0 && solved.y <= 1 && solved.z >= 0)) return;
        hit = quad.entity;
        hitLayer = quad.layer;
        hitDepth = quad.depth;
        hitOrder = quad.order;
        ray.at(solved.z, hitPoint);
    }

    private boolean isAboveHit(Quad quad) {
        if (hit == Entities.NONE) return true;
        if (quad.layer != hitLayer) return quad.layer > hitLayer;
        return quad.depth != hitDepth ? quad.depth < hitDepth : quad.order >= hitOrder;
    }
}

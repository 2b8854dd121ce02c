package dev.basalt.physics.internal.query;

import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.ecs.Entities;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds what stands between a sound and the listener. A clear line costs two rays. A blocked one is tried again bent to
 * each side, so that a post dulls less than a wall, and a corner less than the middle.
 *
 * <p>Each path is cast from both ends to its middle. A ray passes out of a solid that it starts in, so neither a
 * sound's housing nor the listener's own body counts.
 */
public final class SoundOcclusion extends Searcher implements Occlusion {
    /** How far the bent paths pass from the middle of the straight one, in metres. */
    private static final float DETOUR = 1.5f;

    /** An impact is heard from a point on a surface, which must not hide it. In metres. */
    private static final float SURFACE = 0.05f;

    private static final int DETOURS = 4;

    private final Vector3f middle = new Vector3f();
    private final Vector3f side = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f bend = new Vector3f();
    private final Vector3f origin = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private long source;

    public SoundOcclusion(Colliders colliders) {
        super(colliders);
    }

    @Override
    public float between(Vector3fc ears, long listener, Vector3fc sound, long soundEntity, int layers) {
        filter(layers, 0, listener);
        source = soundEntity;
        if (!sound.sub(ears, along).normalize().isFinite() || !blocked(ears, ears.lerp(sound, 0.5f, middle), sound)) {
            return 0;
        }
        if (Math.abs(along.y) < 0.9f) {
            along.cross(0, 1, 0, side);
        } else {
            along.cross(1, 0, 0, side);
        }
        side.normalize(DETOUR);
        int count = 1;
        for (int i = 0; i < DETOURS; i++) {
            if (blocked(ears, middle.add(side, bend), sound)) count++;
            side.cross(along);
        }
        return count / (DETOURS + 1f);
    }

    private boolean blocked(Vector3fc ears, Vector3fc via, Vector3fc sound) {
        return meetsAnything(ears, via) || meetsAnything(sound, via);
    }

    private boolean meetsAnything(Vector3fc from, Vector3fc to) {
        float length = to.sub(from, direction).length();
        if (length <= SURFACE) return false;
        direction.div(length).mul(SURFACE, origin).add(from);
        return ray(origin, direction, length - SURFACE);
    }

    @Override
    protected boolean sees(int candidate) {
        return super.sees(candidate) && (source == Entities.NONE || !colliders.belongsTo(candidate, source));
    }
}

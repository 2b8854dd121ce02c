package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.asset.Asset;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * One emitter's particles on the device: a ring in which particle n has the slot {@code n % capacity}. It outlives its
 * entity until the last of them has died.
 */
final class Cloud implements Emitter.Births {
    static final int PARTICLE_BYTES = 32;
    /** Steps of particle.glsl's clock in a second. */
    private static final double CLOCK_RATE = 65_536;

    /** A run of particles that the device has yet to write. */
    static final class Run {
        long first;
        int count;
        double firstTime;
        double lastTime;
    }

    final long entity;
    final Asset<ParticleEffect> asset;
    final Emitter emitter;
    final Matrix4x3f place = new Matrix4x3f();
    final Matrix4x3f lastPlace = new Matrix4x3f();
    final Vector4f tint = new Vector4f();
    /** What to add to a stored position, for the moves of the world's origin since this cloud began. */
    final Vector3d shift = new Vector3d();
    /** Reused; the first {@link #pending} count. */
    final List<Run> runs = new ArrayList<>();

    ParticleEffect effect;
    int pending;
    /** The emitter's time when it was at {@link #lastPlace}. */
    double lastTime;

    int burstTotal;
    /** The last frame in which its entity emitted. */
    long seenIn;

    @Nullable
    GpuBuffer ring;

    /** The ring that this frame replaced with a larger one, whose particles have yet to be copied. */
    @Nullable
    GpuBuffer outgrown;

    Cloud(long entity, Asset<ParticleEffect> asset, ParticleEffect effect, double start) {
        this.entity = entity;
        this.asset = asset;
        this.effect = effect;
        this.emitter = new Emitter(start);
    }

    /** A time on the shaders' clock, whose differences are right although it wraps. */
    static int clock(double seconds) {
        return (int) Math.round(seconds * CLOCK_RATE);
    }

    @Override
    public void add(long first, int count, double firstTime, double lastTime) {
        if (pending == runs.size()) runs.add(new Run());
        Run run = runs.get(pending++);
        run.first = first;
        run.count = count;
        run.firstTime = firstTime;
        run.lastTime = lastTime;
    }

    /** Follows a move of the world's origin. */
    void originMoved(double x, double y, double z) {
        shift.sub(x, y, z);
        place.translateLocal((float) -x, (float) -y, (float) -z);
    }

    /** Whether new particles would be stored far from zero, where floats are coarse. */
    boolean isLeftBehind() {
        return effect.motion().anchor() == ParticleEffect.Anchor.WORLD && shift.lengthSquared() > 0;
    }

    /** Stores the matrix from the particles' space to the world in {@code dest}. */
    Matrix4x3f toWorld(Matrix4x3f dest) {
        EmitterShape box = effect.birth().shape();
        return switch (effect.motion().anchor()) {
            case EMITTER -> dest.set(place);
            case WORLD -> dest.translation((float) shift.x, (float) shift.y, (float) shift.z);
            case CAMERA ->
                dest.translation((float) (shift.x % (2 * box.x())), (float) (shift.y % (2 * box.y())), (float)
                        (shift.z % (2 * box.z())));
        };
    }

    int capacity() {
        return ring == null ? 0 : (int) (ring.bytes / PARTICLE_BYTES);
    }

    /** The largest of the transform's scales. */
    float scale() {
        float x = Maths.length(place.m00(), place.m01(), place.m02());
        float y = Maths.length(place.m10(), place.m11(), place.m12());
        return Math.max(Math.max(x, y), Maths.length(place.m20(), place.m21(), place.m22()));
    }

    boolean mayBeSeenBy(ActiveCamera camera) {
        ParticleEffect.Motion motion = effect.motion();
        if (motion.anchor() == ParticleEffect.Anchor.CAMERA) return true;
        ParticleEffect.Birth birth = effect.birth();
        float life = birth.maxLifetime() + effect.look().stretch();
        float speed = Math.max(-birth.minSpeed(), birth.maxSpeed())
                + Math.abs(birth.outwardSpeed())
                + motion.wind().length();
        float reach =
                Maths.length(birth.shape().x(), birth.shape().y(), birth.shape().z())
                        + life * (speed + Math.abs(motion.gravity()) * life / 2)
                        + 4 * motion.swirl();
        List<Curve.Key<Float>> sizes = effect.look().size().keys();
        float size = 0;
        for (int i = 0; i < sizes.size(); i++) {
            size = Math.max(size, sizes.get(i).value());
        }
        return camera.sees(
                place.m30(), place.m31(), place.m32(), (reach + size) * Math.max(1, scale()) + emitter.trail());
    }
}

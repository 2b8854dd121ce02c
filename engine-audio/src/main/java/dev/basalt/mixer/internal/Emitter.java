package dev.basalt.mixer.internal;

import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundView;
import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.transform.WorldTransformView;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A track's place in the world, and what that does to it on the way to the ears. Distance, cones and Doppler are worked
 * out here and not left to OpenAL, because tracks with no voice need them too, to be ranked and to keep time.
 */
final class Emitter {
    /** In air, in m/s. */
    static final float SPEED_OF_SOUND = 343.3f;

    /** The share of the amplitude that is lost behind a wall. High tones lose much more. */
    private static final float MUFFLED_LOSS = 0.65f;

    private static final float MUFFLE_SECONDS = 0.08f;
    /** The share of the way from near to far over which a sound fades out. */
    private static final float EDGE = 0.1f;
    /** Keeps the Doppler formula away from its pole. */
    private static final float FASTEST = 0.75f * SPEED_OF_SOUND;

    final Motion motion = new Motion();
    /** Where it is as the listener sees it: right, up and back. */
    final Vector3f relative = new Vector3f();
    /** The gain into each reverb. */
    final float[] sends = new float[Zones.SLOTS];

    boolean placed;
    /** The gain of the direct path. */
    float dry = 1;
    /** From 0 to 1, how dull it is. */
    float muffled;

    float shift = 1;

    private final Vector3f back = new Vector3f(0, 0, 1);
    private final Vector3f offset = new Vector3f();
    private Falloff.Model model = Falloff.Model.INVERSE;
    private boolean flat;
    private float near;
    private float far;
    private float rolloff;
    private float coneInner;
    private float coneOuter;
    private float coneVolume;
    private float doppler;
    private float muffling;
    private float reverb;

    private float carried = 1;
    private float aimed = 1;
    private float blocked;
    private long probedIn = -1;

    void copy(SoundView sound) {
        flat = sound.spaceFlat();
        model = sound.spaceFalloffModel();
        near = sound.spaceFalloffNear();
        far = sound.spaceFalloffFar();
        rolloff = sound.spaceFalloffRolloff();
        coneInner = sound.spaceConeInner();
        coneOuter = sound.spaceConeOuter();
        coneVolume = sound.spaceConeVolume();
        doppler = sound.spaceDoppler();
        muffling = sound.spaceMuffling();
        reverb = sound.spaceReverb();
    }

    /** A sound with no entity faces nowhere, so it has no cone. */
    void copy(Sound.Space space) {
        flat = space.flat();
        model = space.falloff().model();
        near = space.falloff().near();
        far = space.falloff().far();
        rolloff = space.falloff().rolloff();
        coneVolume = 1;
        doppler = space.doppler();
        muffling = space.muffling();
        reverb = space.reverb();
    }

    void follow(@Nullable WorldTransformView place, Moment moment) {
        placed = place != null && !flat;
        if (place == null || flat) return;
        motion.follow(place, moment);
        if (coneVolume < 1) place.getInterpolatedZAxis(moment.alpha, back);
    }

    void standAt(@Nullable Vector3fc position) {
        placed = position != null && !flat;
        if (position != null) motion.position.set(position);
    }

    /** Works out the direct path, and returns its gain or, if that is greater, the most that a reverb could get. */
    float hear(Ears ears, float dt, boolean reverbs) {
        if (!placed) {
            dry = shift = 1;
            muffled = 0;
            return 1;
        }
        float distance = motion.position.sub(ears.motion.position, offset).length();
        carried = carried(distance);
        aimed = carried > 0 && distance > 0 && coneVolume < 1 ? aimed(distance) : 1;
        shift = 1;
        if (distance > 0 && Float.isFinite(distance)) {
            float approach = Maths.clamp(doppler * ears.velocity.dot(offset) / distance, -FASTEST, FASTEST);
            float retreat = Maths.clamp(doppler * motion.velocity.dot(offset) / distance, -FASTEST, FASTEST);
            shift = (SPEED_OF_SOUND + approach) / (SPEED_OF_SOUND + retreat);
        }
        muffled += (blocked * muffling - muffled) * Math.min(1, dt / MUFFLE_SECONDS);
        dry = carried * aimed * passed();
        return reverbs ? Math.max(dry, Zones.MOST_RETURNED * wet()) : dry;
    }

    /** Works out what only a track with a voice needs. */
    void aim(Ears ears, Zones zones) {
        if (!placed) return;
        relative.set(offset.dot(ears.right), offset.dot(ears.up), offset.dot(ears.back));
        zones.shares(motion.position, sends);
        for (int i = 0; i < sends.length; i++) sends[i] *= wet();
    }

    /** Reverb fills a space, so it falls off more slowly than the direct sound, and cares less for aim and walls. */
    private float wet() {
        return reverb * Maths.sqrt(carried * aimed) * passed();
    }

    /** Looks for colliders in the way, if it is in earshot and has not for so many frames. */
    void probe(Occlusion occlusion, Ears ears, long entity, long frame, int period) {
        if (!placed || muffling == 0 || carried == 0) {
            skipProbes();
        } else if (probedIn < 0 || frame - probedIn >= period) {
            blocked = occlusion.between(ears.motion.position, ears.entity, motion.position, entity, ears.muffledBy);
            if (probedIn < 0) {
                muffled = blocked * muffling;
                dry = carried * aimed * passed();
            }
            // Sounds that start together spread their later rays over the frames.
            probedIn = probedIn < 0 ? Math.max(0, frame - Entities.index(entity & Integer.MAX_VALUE) % period) : frame;
        }
    }

    /** Lets what it knows of colliders go stale, until it next probes. */
    void skipProbes() {
        probedIn = -1;
    }

    /** Returns the share of the amplitude that gets past the colliders in the way. */
    float passed() {
        return 1 - MUFFLED_LOSS * muffled;
    }

    private float carried(float distance) {
        if (!(distance < far)) return 0;
        if (distance <= near) return 1;
        float gain = switch (model) {
            case INVERSE -> near / (near + rolloff * (distance - near));
            case LINEAR -> Math.max(0, 1 - rolloff * (distance - near) / (far - near));
            case EXPONENTIAL -> (float) Math.pow(distance / near, -rolloff);
        };
        boolean endsSilent = Float.isInfinite(far) || (model == Falloff.Model.LINEAR && rolloff >= 1);
        return endsSilent ? gain : gain * Math.min(1, (far - distance) / (EDGE * (far - near)));
    }

    private float aimed(float distance) {
        float width = 2 * Maths.acos(Maths.clamp(back.dot(offset) / (back.length() * distance), -1, 1));
        if (!(width > coneInner)) return 1;
        return width >= coneOuter
                ? coneVolume
                : Maths.lerp(1, coneVolume, (width - coneInner) / (coneOuter - coneInner));
    }
}

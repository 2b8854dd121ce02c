package dev.basalt.mixer.internal;

import dev.basalt.audio.Reverb;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTEfx;

/** OpenAL's reverbs, one for each of the zones' slots. One that has no zone and has rung out costs nothing. */
final class Reverbs implements AutoCloseable {
    private final int[] slots;
    private final @Nullable Reverb[] loaded;
    private final float[] idleSeconds;
    private final int effect = EXTEfx.alGenEffects();

    Reverbs(int count) {
        slots = new int[count];
        loaded = new Reverb[count];
        idleSeconds = new float[count];
        EXTEfx.alGenAuxiliaryEffectSlots(slots);
        EXTEfx.alEffecti(effect, EXTEfx.AL_EFFECT_TYPE, EXTEfx.AL_EFFECT_REVERB);
    }

    int count() {
        return slots.length;
    }

    int slot(int index) {
        return slots[index];
    }

    void follow(Zones zones, float dt) {
        for (int i = 0; i < slots.length; i++) {
            Zones.Slot zone = zones.slots[i];
            idleSeconds[i] = zone.active ? 0 : idleSeconds[i] + dt;
            if (zone.active && !zone.reverb.equals(loaded[i])) {
                load(i, zone.reverb);
            } else if (loaded[i] != null && idleSeconds[i] > 2 * zone.reverb.decay()) {
                EXTEfx.alAuxiliaryEffectSloti(slots[i], EXTEfx.AL_EFFECTSLOT_EFFECT, EXTEfx.AL_EFFECT_NULL);
                loaded[i] = null;
            }
        }
    }

    private void load(int index, Reverb reverb) {
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_DECAY_TIME, reverb.decay());
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_GAIN, reverb.volume());
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_GAINHF, 1 - 0.6f * reverb.damping());
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_DECAY_HFRATIO, Math.max(0.1f, 1 - 0.9f * reverb.damping()));
        EXTEfx.alEffecti(effect, EXTEfx.AL_REVERB_DECAY_HFLIMIT, AL10.AL_FALSE);
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_REFLECTIONS_GAIN, 0.3f);
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_REFLECTIONS_DELAY, reverb.delay());
        EXTEfx.alEffectf(effect, EXTEfx.AL_REVERB_LATE_REVERB_DELAY, Math.min(0.1f, 0.005f + reverb.delay() / 2));
        EXTEfx.alAuxiliaryEffectSloti(slots[index], EXTEfx.AL_EFFECTSLOT_EFFECT, effect);
        loaded[index] = reverb;
    }

    @Override
    public void close() {
        EXTEfx.alDeleteAuxiliaryEffectSlots(slots);
        EXTEfx.alDeleteEffects(effect);
    }
}

package dev.basalt.mixer.internal;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.basalt.app.BasaltException;
import dev.basalt.audio.AudioSettings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTDeviceClock;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTOutputMode;
import org.slf4j.LoggerFactory;

/** An OpenAL device and its context. The context is only ever current for a thread, so that two games can share a JVM. */
class Output implements AutoCloseable {
    static final int LOOPBACK_RATE = 48_000;

    private static final int SOURCES_ASKED = 400;

    final String name;
    final AudioSettings.Hrtf asked;

    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final @Nullable String defaultName;

    /** Takes over an open device. */
    Output(long device, boolean loopback, AudioSettings.Hrtf hrtf) {
        this.device = device;
        asked = hrtf;
        context = ALC10.alcCreateContext(device, attributes(loopback, hrtf));
        if (context == NULL) {
            ALC10.alcCloseDevice(device);
            throw new BasaltException("OpenAL cannot start the sound device");
        }
        EXTThreadLocalContext.alcSetThreadContext(context);
        capabilities = AL.createCapabilities(ALC.createCapabilities(device));
        defaultName = loopback ? null : defaultName();
        name = loopback ? "loopback" : String.valueOf(ALC10.alcGetString(device, ALC11.ALC_ALL_DEVICES_SPECIFIER));
    }

    /** Opens the system's default output, or returns null if there is none. */
    static @Nullable Output openDefault(AudioSettings.Hrtf hrtf) {
        try {
            long device = SoundSystem.mayHaveOutput() ? ALC10.alcOpenDevice((ByteBuffer) null) : NULL;
            return device == NULL ? null : new Output(device, false, hrtf);
        } catch (LinkageError | IllegalStateException | BasaltException e) {
            LoggerFactory.getLogger(Output.class).debug("OpenAL did not start", e);
            return null;
        }
    }

    /** Opens a device that mixes only when asked to. */
    static Output openLoopback(AudioSettings.Hrtf hrtf) {
        return new Output(loopbackDevice(), true, hrtf);
    }

    static long loopbackDevice() {
        try {
            long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
            if (device == NULL) {
                throw new BasaltException("OpenAL cannot open its loopback device, so there is no mix to write.");
            }
            return device;
        } catch (LinkageError e) {
            throw new BasaltException(
                    "OpenAL's library did not load, so there is no mix to write: " + e.getMessage(), e);
        }
    }

    private static int[] attributes(boolean loopback, AudioSettings.Hrtf hrtf) {
        var list = IntArrayList.of(
                ALC11.ALC_MONO_SOURCES, SOURCES_ASKED,
                EXTEfx.ALC_MAX_AUXILIARY_SENDS, Zones.SLOTS,
                SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT, ALC10.ALC_TRUE);
        if (loopback) {
            boolean binaural = hrtf == AudioSettings.Hrtf.ON;
            list.addAll(IntArrayList.of(
                    ALC10.ALC_FREQUENCY,
                    LOOPBACK_RATE,
                    SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                    SOFTLoopback.ALC_STEREO_SOFT,
                    SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                    SOFTLoopback.ALC_FLOAT_SOFT,
                    SOFTOutputMode.ALC_OUTPUT_MODE_SOFT,
                    binaural ? SOFTOutputMode.ALC_STEREO_HRTF_SOFT : SOFTOutputMode.ALC_STEREO_BASIC_SOFT));
        } else if (hrtf != AudioSettings.Hrtf.AUTO) {
            list.addAll(IntArrayList.of(
                    SOFTHRTF.ALC_HRTF_SOFT, hrtf == AudioSettings.Hrtf.ON ? ALC10.ALC_TRUE : ALC10.ALC_FALSE));
        }
        list.add(0);
        return list.toIntArray();
    }

    private static String defaultName() {
        // Listing the devices is what makes OpenAL look at them again.
        ALC10.nalcGetString(NULL, ALC11.ALC_ALL_DEVICES_SPECIFIER);
        return String.valueOf(ALC10.alcGetString(NULL, ALC11.ALC_DEFAULT_ALL_DEVICES_SPECIFIER));
    }

    /** Directs this thread's OpenAL calls here, until {@link #leave}. */
    final void enter() {
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.setCurrentThread(capabilities);
    }

    final void leave() {
        EXTThreadLocalContext.alcSetThreadContext(NULL);
    }

    boolean connected() {
        return integer(EXTDisconnect.ALC_CONNECTED) != 0;
    }

    /** Returns whether the system has chosen another default since this was opened. It may take milliseconds. */
    boolean superseded() {
        return defaultName != null && !defaultName.equals(defaultName());
    }

    final boolean hrtf() {
        return integer(SOFTHRTF.ALC_HRTF_SOFT) != 0;
    }

    final int rate() {
        return integer(ALC10.ALC_FREQUENCY);
    }

    final int sources() {
        return integer(ALC11.ALC_MONO_SOURCES) + integer(ALC11.ALC_STEREO_SOURCES);
    }

    final int sends() {
        return Math.min(Zones.SLOTS, integer(EXTEfx.ALC_MAX_AUXILIARY_SENDS));
    }

    final double latency() {
        return SOFTDeviceClock.alcGetInteger64vSOFT(device, SOFTDeviceClock.ALC_DEVICE_LATENCY_SOFT) / 1e9;
    }

    /** Mixes the next frames of a loopback device. */
    void render(float[] samples, int frames) {
        SOFTLoopback.alcRenderSamplesSOFT(device, samples, frames);
    }

    private int integer(int parameter) {
        return ALC10.alcGetInteger(device, parameter);
    }

    @Override
    public final void close() {
        leave();
        AL.setCurrentThread(null);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}

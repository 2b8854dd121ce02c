package dev.basalt.mixer.internal;

import dev.basalt.audio.AudioSettings;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps an output open and its voices matched to the desk. When the output is lost, tracks go on keeping time, and come
 * back on the next one that opens. One thread at a time uses it.
 */
final class Playback implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Playback.class);
    private static final double RETRY_SECONDS = 1;
    private static final double CHECK_SECONDS = 2;

    private final Desk desk;
    private final Function<AudioSettings.Hrtf, @Nullable Output> outputs;
    private @Nullable Voices voices;
    private double untilCheck;
    private boolean warned;
    /** Whether the voices are fading out so that the output can close without a click. */
    private boolean leaving;

    private boolean stopping;

    Playback(Desk desk, Function<AudioSettings.Hrtf, @Nullable Output> outputs) {
        this.desk = desk;
        this.outputs = outputs;
    }

    /** Closes the output, if any, and tries to open another. */
    void connect() {
        AudioSettings.Hrtf hrtf;
        synchronized (desk) {
            hrtf = desk.settings.hrtf();
        }
        closeOutput();
        Output output = outputs.apply(hrtf);
        leaving = false;
        untilCheck = output == null ? RETRY_SECONDS : CHECK_SECONDS;
        if (output == null) {
            if (!warned) LOG.warn("There is no sound device, so the game is silent until one is connected.");
            warned = true;
            describe(null);
            return;
        }
        if (warned) LOG.info("Sound now goes to {}.", output.name);
        warned = false;
        voices = new Voices(output, desk);
        describe(voices);
        output.leave();
    }

    private void describe(@Nullable Voices open) {
        synchronized (desk) {
            desk.device = open == null ? null : open.output.name;
            desk.hrtf = open != null && open.output.hrtf();
            desk.capacity = open == null ? 0 : open.capacity();
            desk.latency = open == null ? 0 : open.output.latency();
        }
    }

    /** Sets every voice for the next few milliseconds. */
    void steer(float dt) {
        untilCheck -= dt;
        Voices open = voices;
        if (open != null) {
            synchronized (desk) {
                leaving |= desk.settings.hrtf() != open.output.asked;
            }
            if (untilCheck <= 0) {
                untilCheck = CHECK_SECONDS;
                leaving |= open.output.superseded();
                describe(open);
            }
        }
        if (stopping && open != null && !open.output.connected()) {
            closeOutput();
        } else if (!stopping
                && (open == null ? untilCheck <= 0 : !open.output.connected() || (leaving && open.idle()))) {
            connect();
        }
        synchronized (desk) {
            desk.buses.advance(dt);
        }
        open = voices;
        if (open != null) open.steer(dt, leaving || stopping);
    }

    void elapse(double seconds) {
        synchronized (desk) {
            desk.clock += seconds;
        }
    }

    /** Mixes the next frames of a loopback output. */
    void render(float[] samples, int frames) {
        if (voices == null) {
            Arrays.fill(samples, 0);
        } else {
            voices.output.render(samples, frames);
        }
    }

    /** Has the voices fade out for good, and returns whether any still sounds. */
    boolean windDown() {
        stopping = true;
        return voices != null && !voices.idle();
    }

    private void closeOutput() {
        if (voices != null) voices.close();
        voices = null;
    }

    @Override
    public void close() {
        closeOutput();
        describe(null);
    }
}

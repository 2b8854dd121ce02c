package dev.basalt.mixer.internal;

import dev.basalt.app.BasaltException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Renders as much sound as each frame lasts, in steps as short as a device's, and writes it to a file. */
final class FileDriver implements Driver {
    private static final int STEP_FRAMES = 200;

    private final Playback playback;
    private final @Nullable WavWriter file;
    private final float[] samples = new float[2 * STEP_FRAMES];
    private double seconds;
    private long rendered;

    /** With no path, voices are steered and next to nothing is rendered. */
    FileDriver(Playback playback, @Nullable Path path) {
        this.playback = playback;
        playback.connect();
        try {
            file = path == null ? null : new WavWriter(path, Output.LOOPBACK_RATE);
        } catch (BasaltException e) {
            playback.close();
            throw e;
        }
    }

    @Override
    public void afterFrame(float dt) {
        seconds += dt;
        for (long due = Math.round(seconds * Output.LOOPBACK_RATE); rendered < due; ) {
            int frames = (int) Math.min(STEP_FRAMES, due - rendered);
            playback.steer((float) frames / Output.LOOPBACK_RATE);
            if (file != null) {
                playback.render(samples, frames);
                file.write(samples, frames);
            }
            playback.elapse((double) frames / Output.LOOPBACK_RATE);
            rendered += frames;
        }
        // OpenAL takes in changes, and frees stopped voices, only as it mixes.
        if (file == null) playback.render(samples, 1);
    }

    @Override
    public void close() {
        try (playback) {
            if (file != null) file.close();
        }
    }
}

package dev.basalt.audio.internal;

import dev.basalt.audio.Mixer;
import java.util.Optional;

/** The mixer of a game that has no back end. */
final class Silence implements Mixer {
    @Override
    public State state(long sound) {
        return State.STOPPED;
    }

    @Override
    public double seconds(long sound) {
        return Double.NaN;
    }

    @Override
    public int count(State state) {
        return 0;
    }

    @Override
    public Optional<String> device() {
        return Optional.empty();
    }

    @Override
    public boolean hrtf() {
        return false;
    }
}

package dev.basalt.audio;

import dev.basalt.audio.internal.Require;
import dev.basalt.ecs.Resource;
import dev.basalt.settings.Section;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What the player has chosen about sound. It is saved with the settings, and a change is heard at once.
 *
 * <pre>{@code
 * commands.setResource(settings.volume(Bus.MUSIC, 0.5f));
 * }</pre>
 *
 * @param volumes each bus's volume from 0 to 1, by its path; 1 for those left out
 * @param hrtf whether sounds are placed for headphones
 * @param voices how many sounds are mixed at once, from 1 to 256
 */
@Section("audio")
@Resource(local = true)
public record AudioSettings(Map<String, Float> volumes, Hrtf hrtf, int voices) {
    /** Filtering by the shape of a head, with which headphones tell front from back and above from below. */
    public enum Hrtf {
        /** On if the system says that the output is headphones. */
        AUTO,
        ON,
        OFF
    }

    /** Checks the values, and copies the volumes. */
    public AudioSettings {
        var checked = new TreeMap<String, Float>();
        volumes.forEach((path, volume) ->
                checked.put(Bus.of(path).path(), Require.within("The volume of " + path, volume, 0, 1)));
        volumes = Collections.unmodifiableMap(checked);
        Objects.requireNonNull(hrtf, "hrtf");
        if (voices < 1 || voices > 256) {
            throw new IllegalArgumentException("The number of voices must be from 1 to 256, not " + voices);
        }
    }

    /** Creates the defaults: full volume, and 64 voices. */
    public AudioSettings() {
        this(Map.of("master", 1f, "effects", 1f, "music", 1f), Hrtf.AUTO, 64);
    }

    /** Returns a bus's volume. */
    public float volume(Bus bus) {
        return volumes.getOrDefault(bus.path(), 1f);
    }

    /** Returns a copy with another volume for a bus. */
    public AudioSettings volume(Bus bus, float volume) {
        var changed = new TreeMap<>(volumes);
        changed.put(bus.path(), volume);
        return new AudioSettings(changed, hrtf, voices);
    }

    /** Returns a copy with HRTF on, off or automatic. */
    public AudioSettings hrtf(Hrtf value) {
        return new AudioSettings(volumes, value, voices);
    }

    /** Returns a copy with another number of voices. */
    public AudioSettings voices(int count) {
        return new AudioSettings(volumes, hrtf, count);
    }
}

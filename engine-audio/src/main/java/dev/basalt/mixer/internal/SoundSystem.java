package dev.basalt.mixer.internal;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** Spares a machine with no sound the screenful of errors that ALSA prints on every attempt to open a device. */
final class SoundSystem {
    private static final List<String> VARIABLES = List.of(
            "ALSOFT_DRIVERS",
            "ALSOFT_CONF",
            "ALSA_CONFIG_PATH",
            "PULSE_SERVER",
            "PULSE_RUNTIME_PATH",
            "PIPEWIRE_REMOTE",
            "PIPEWIRE_RUNTIME_DIR");

    private SoundSystem() {}

    /** Returns false only on a Linux with no sign of a card, a sound server or a set-up that might lead to one. */
    static boolean mayHaveOutput() {
        if (Platform.get() != Platform.LINUX || VARIABLES.stream().anyMatch(name -> System.getenv(name) != null)) {
            return true;
        }
        String runtime = System.getenv().getOrDefault("XDG_RUNTIME_DIR", "/run"),
                home = System.getProperty("user.home");
        String[] cards = new File("/dev/snd").list((folder, name) -> name.matches("pcm.*p"));
        return (cards != null && cards.length > 0)
                || Stream.of(
                                runtime + "/pulse/native",
                                runtime + "/pipewire-0",
                                "/run/pulse/native",
                                "/dev/dsp",
                                "/etc/asound.conf",
                                home + "/.asoundrc",
                                home + "/.alsoftrc",
                                home + "/.config/alsoft.conf",
                                home + "/.config/pulse/client.conf")
                        .anyMatch(path -> new File(path).exists());
    }
}

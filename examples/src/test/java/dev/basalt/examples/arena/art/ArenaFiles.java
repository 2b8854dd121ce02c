package dev.basalt.examples.arena.art;

import dev.basalt.examples.soundscape.OpusFile;
import dev.basalt.examples.soundscape.Tape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** Generates {@code assets/arena}. Run it with that folder as its argument to write the files again. */
final class ArenaFiles {
    static final Map<String, Supplier<byte[]>> MODELS =
            Map.of("hero.glb", Cast::hero, "sentinel.glb", Cast::sentinel, "brute.glb", Cast::brute);

    private ArenaFiles() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (var model : MODELS.entrySet()) {
            Files.write(folder.resolve(model.getKey()), model.getValue().get());
        }
        for (var sound : Foley.ALL.entrySet()) {
            Tape tape = sound.getValue().get();
            Files.write(
                    folder.resolve(sound.getKey()),
                    sound.getKey().endsWith(".wav") ? tape.wav() : OpusFile.encode(tape));
        }
    }
}

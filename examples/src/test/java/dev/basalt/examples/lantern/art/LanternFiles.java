package dev.basalt.examples.lantern.art;

import dev.basalt.examples.soundscape.OpusFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Makes the game's sprites, levels and sounds. Run it with the folder {@code assets/lantern} as its argument. */
final class LanternFiles {
    private LanternFiles() {}

    /** All but the sounds. */
    static Map<String, byte[]> pictures() {
        Map<String, byte[]> files = new TreeMap<>();
        Map.ofEntries(
                        Map.entry("font", MenuArt.font()),
                        Map.entry("menu", MenuArt.menu()),
                        Map.entry("hero", Cast.hero()),
                        Map.entry("keeper", Cast.keeper()),
                        Map.entry("beetle", Cast.beetle()),
                        Map.entry("moth", Cast.moth()),
                        Map.entry("thorns", Cast.thorns()),
                        Map.entry("ember", Cast.ember()),
                        Map.entry("sparks", Cast.sparks()),
                        Map.entry("brazier", Cast.brazier()),
                        Map.entry("beacon", Cast.beacon()),
                        Map.entry("door", Cast.door()),
                        Map.entry("tiles", Scenery.tiles()),
                        Map.entry("sky", Scenery.sky()),
                        Map.entry("cliffs", Scenery.cliffs()),
                        Map.entry("far-pines", Scenery.pines(2, 0x1f1d45, 0x35336a, 34)),
                        Map.entry("near-pines", Scenery.pines(7, 0x151532, 0x26284f, 66)))
                .forEach((name, sheet) -> files.put(name + ".aseprite", sheet.bytes()));
        files.put("tiles.tsx", Level.TILESET.getBytes(StandardCharsets.UTF_8));
        files.put("steps.tmx", Level.steps().tmx());
        files.put("tower.tmx", Level.tower().tmx());
        return files;
    }

    public static void main(String[] args) throws IOException {
        Map<String, byte[]> files = pictures();
        Path folder = Files.createDirectories(Path.of(args[0]));
        Score.CLICKS.forEach((name, tape) -> files.put(name, tape.get().wav()));
        Score.ALL.forEach((name, tape) ->
                files.put(name, name.endsWith(".wav") ? tape.get().wav() : OpusFile.encode(tape.get())));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }
}

package dev.basalt.save;

import dev.basalt.app.GameInfo;
import dev.basalt.asset.TextureData;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of a save apart from its world.
 *
 * @param file where it is
 * @param game the game that wrote it, with its version at the time
 * @param engineVersion the engine that wrote it
 * @param savedAt when it was written
 * @param tick how many ticks had run
 * @param playTime the simulated time of those ticks
 * @param seed the seed that the game was started with
 * @param metadata what the game gave
 * @param thumbnail the last frame, at most 256 pixels a side; none if the game ran headless
 * @param warnings what a load had to drop or replace, and whether it fell back on the previous save
 */
public record SaveInfo(
        Path file,
        GameInfo game,
        String engineVersion,
        Instant savedAt,
        long tick,
        Duration playTime,
        long seed,
        Map<String, String> metadata,
        Optional<TextureData> thumbnail,
        List<String> warnings) {}

package dev.basalt.app.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.ecs.SystemStats;
import dev.basalt.replay.Divergence;
import dev.basalt.replay.Playback;
import dev.basalt.spi.TickDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The JSON that {@code --report} writes. Scripts read it, so keys may be added but never changed. */
public final class RunReport {
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final ArrayNode systems = JsonNodeFactory.instance.arrayNode();

    private RunReport() {}

    public static RunReport of(App app, long allocatedBytesPerTick, Optional<Playback> replay) {
        RunReport report = new RunReport();
        report.json
                .put("version", 1)
                .put("game", app.info().name())
                .put("tick", app.world().tick())
                .put("hash", String.format(Locale.ROOT, "%016x", app.world().hash()))
                .put("entities", app.world().entityCount())
                .put("seed", app.options().seed())
                .put("threads", app.options().threads())
                .put("allocatedBytesPerTick", allocatedBytesPerTick);
        replay.ifPresent(played -> report.json.put(
                "divergedAt", played.divergence().map(Divergence::tick).orElse(null)));
        for (SystemStats system : app.schedule().stats()) {
            report.systems
                    .addObject()
                    .put("name", system.name())
                    .put("stage", system.stage().name())
                    .put("runs", system.runs())
                    .put("totalNanos", system.totalNanos())
                    .put("meanNanos", system.totalNanos() / Math.max(1, system.runs()))
                    .put("droppedCommands", system.droppedCommands());
        }
        return report;
    }

    public void add(TickDriver driver) {
        Map<String, Object> facts = driver.report();
        if (!facts.isEmpty()) json.set("network", new ObjectMapper().valueToTree(facts));
    }

    public void write(Path file, int validationMessages) {
        json.put("validationMessages", validationMessages).set("systems", systems);
        try {
            Files.writeString(
                    file, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(json) + "\n");
        } catch (IOException e) {
            throw new BasaltException("Cannot write the report " + file + ": " + e.getMessage(), e);
        }
    }
}

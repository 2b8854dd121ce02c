package dev.basalt.save.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Time;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The first section of a save or a replay. It is stored as a tree, so that later versions can add to it.
 *
 * @param versions the version of each component, resource and event that the game had
 */
public record FileHeader(
        String organisation,
        String game,
        String gameVersion,
        String engineVersion,
        long savedAtMillis,
        long tick,
        int ticksPerSecond,
        long seed,
        SortedMap<String, String> metadata,
        SortedMap<String, Integer> versions) {
    public static final char TAG = 'H';

    /** Describes an app as it stands. The versions are added as it is written, since finding them takes a moment. */
    public static FileHeader of(App app, Map<String, String> metadata) {
        return of(app, app.world().tick(), app.world().resource(Time.class).ticksPerSecond(), metadata);
    }

    public static FileHeader of(App app, long tick, int ticksPerSecond, Map<String, String> metadata) {
        return new FileHeader(
                app.info().organization(),
                app.info().name(),
                app.info().version(),
                Engine.VERSION,
                System.currentTimeMillis(),
                tick,
                ticksPerSecond,
                app.options().seed(),
                new TreeMap<>(metadata),
                new TreeMap<>());
    }

    /** Reads only the header of a file. */
    public static FileHeader of(Path file, FileKind kind) {
        return SectionReader.naming(file, () -> {
            try (SectionReader sections = new SectionReader(file, kind)) {
                return read(sections);
            }
        });
    }

    public static FileHeader read(SectionReader sections) {
        return new TreeReader().lenient(newer -> {}).read(sections.open(TAG).tree(), FileHeader.class);
    }

    public void write(SectionWriter sections, SchemaCatalog catalog) throws IOException {
        for (Schema<?> schema : catalog.all()) {
            if (!schema.local()) versions.put(schema.name(), schema.version());
        }
        sections.section(TAG, out -> out.tree(TreeWriter.exact().write(this, FileHeader.class)));
    }

    public GameInfo info() {
        return new GameInfo(organisation, game, gameVersion);
    }

    public void requireGame(GameInfo running) {
        if (!game.equals(running.name())) {
            throw new BasaltException("belongs to the game " + game + ", and this is " + running.name());
        }
    }

    /** Returns the game and engine that wrote the file, for a message. */
    public String writer() {
        return game + " " + gameVersion + " on Basalt " + engineVersion;
    }
}

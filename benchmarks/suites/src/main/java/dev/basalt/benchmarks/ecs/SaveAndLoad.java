package dev.basalt.benchmarks.ecs;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.benchmarks.ecs.Components.Health;
import dev.basalt.benchmarks.ecs.Components.Position;
import dev.basalt.benchmarks.ecs.Components.Velocity;
import dev.basalt.math.Rng;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.Saves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A save to a synced file and a load from it, against only compressing and decompressing the same bytes in memory, in
 * the same blocks and into reused buffers.
 */
@State(Scope.Thread)
public class SaveAndLoad {
    static final int ENTITIES = 1_000_000;
    // The container's layout, from docs/saves.md.
    private static final int PREAMBLE_BYTES = 16;
    private static final int BLOCK_BYTES = 1 << 20;

    private final List<byte[]> blocks = new ArrayList<>();
    private final byte[] stored = new byte[2 * BLOCK_BYTES];
    private final byte[] raw = new byte[BLOCK_BYTES + 1];
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final Inflater inflater = new Inflater();
    private App app;
    private Saves saves;
    private Path folder;
    private Path file;
    private long hash;

    @Setup
    public void setUp() throws IOException, DataFormatException {
        app = App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
        Rng rng = new Rng(1);
        for (int i = 0; i < ENTITIES; i++) {
            app.world()
                    .spawn(
                            new Position(1000 * rng.nextFloat(), 0, 1000 * rng.nextFloat()),
                            new Velocity(rng.nextFloat(), 0, rng.nextFloat()),
                            new Health(i % 100));
        }
        hash = app.world().hash();
        saves = app.world().resource(Saves.class);
        folder = Files.createTempDirectory("basalt-bench");
        file = saves.write(folder.resolve("million.save")).file();
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        for (bytes.position(PREAMBLE_BYTES); bytes.hasRemaining(); ) {
            bytes.getShort();
            int storedLength = bytes.getInt();
            bytes.getLong();
            bytes.get(stored, 0, storedLength);
            blocks.add(Arrays.copyOf(raw, inflate(storedLength)));
        }
    }

    @TearDown
    public void tearDown() throws IOException {
        Components.check(app.world().hash() == hash, "load what it saved");
        app.close();
        deflater.end();
        inflater.end();
        Files.deleteIfExists(folder.resolve("million.save.previous"));
        Files.delete(file);
        Files.delete(folder);
    }

    @Benchmark
    public SaveInfo basalt() {
        saves.write(file);
        return saves.read(file);
    }

    @Benchmark
    public void compress() throws DataFormatException {
        for (byte[] block : blocks) {
            deflater.reset();
            deflater.setInput(block);
            deflater.finish();
            Components.check(inflate(deflater.deflate(stored)) == block.length, "get its bytes back");
        }
    }

    private int inflate(int storedLength) throws DataFormatException {
        inflater.reset();
        inflater.setInput(stored, 0, storedLength);
        return inflater.inflate(raw);
    }
}

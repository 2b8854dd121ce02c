package dev.basalt.replay.internal;

import dev.basalt.ecs.Snapshot;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.DamagedFile;
import dev.basalt.save.internal.FileHeader;
import dev.basalt.save.internal.FileKind;
import dev.basalt.save.internal.SectionReader;
import dev.basalt.save.internal.SectionWriter;
import dev.basalt.save.internal.WorldWriter;
import dev.basalt.save.internal.tree.ByteReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** An open replay: where its inputs and snapshots lie, as far as the file is whole. */
final class ReplayFile implements AutoCloseable {
    static final char INPUTS = 'I';
    /** A snapshot of the state that the inputs lead to. */
    static final char CHECKPOINT = 'S';
    /** A snapshot of a state that the game was put into: the first, or one after a load or a restore. */
    static final char JUMP = 'J';

    final Path path;
    final FileHeader header;
    final Set<String> warnings = new LinkedHashSet<>();
    /** Each of these is by the number of ticks that had run. */
    final NavigableMap<Long, SectionReader.Span> checkpoints = new TreeMap<>();

    final NavigableMap<Long, SectionReader.Span> jumps = new TreeMap<>();
    long lastTick;

    private final NavigableMap<Long, SectionReader.Span> inputs = new TreeMap<>();
    private final Archive archive;
    private final SectionReader sections;
    private InputLog current = new InputLog();

    private ReplayFile(Path path, Archive archive, SectionReader sections) throws IOException {
        this.path = path;
        this.archive = archive;
        this.sections = sections;
        header = FileHeader.read(sections);
        header.requireGame(archive.app.info());
        lastTick = header.tick();
        DamagedFile fault = sections.fault();
        try {
            for (SectionReader.Span span : sections.spans()) index(span);
        } catch (DamagedFile e) {
            fault = e;
        }
        if (!jumps.containsKey(header.tick())) {
            throw fault != null ? fault : ByteReader.malformed("it has no first state");
        }
        if (fault != null) warnings.add(fault.getMessage() + "; it plays up to tick " + lastTick);
    }

    static ReplayFile open(Path path, Archive archive) {
        return SectionReader.naming(path, () -> {
            SectionReader sections = new SectionReader(path, FileKind.REPLAY);
            try {
                return new ReplayFile(path, archive, sections);
            } catch (IOException | RuntimeException e) {
                sections.close();
                throw e;
            }
        });
    }

    static void writeSnapshot(SectionWriter sections, char tag, long tick, Snapshot snapshot) throws IOException {
        sections.section(tag, out -> {
            out.signed(tick);
            WorldWriter.write(snapshot, out);
        });
    }

    private void index(SectionReader.Span span) throws IOException {
        sections.verify(span);
        if (span.tag() != INPUTS && span.tag() != CHECKPOINT && span.tag() != JUMP) return;
        ByteReader in = sections.open(span);
        if (in.signed() != lastTick) throw ByteReader.malformed("its ticks are out of order");
        (span.tag() == INPUTS ? inputs : span.tag() == JUMP ? jumps : checkpoints).put(lastTick, span);
        if (span.tag() == INPUTS) lastTick += in.count();
    }

    /** Returns the inputs among which a tick's is. */
    InputLog inputsAt(long tick) {
        if (tick < current.firstTick() || tick >= current.endTick()) {
            SectionReader.Span span =
                    Objects.requireNonNull(inputs.floorEntry(tick)).getValue();
            current = SectionReader.naming(path, () -> InputLog.read(sections.open(span)));
        }
        return current;
    }

    Snapshot snapshot(SectionReader.Span span) {
        return SectionReader.naming(path, () -> {
            ByteReader in = sections.open(span);
            in.signed();
            return archive.read(in, header, warnings);
        });
    }

    @Override
    public void close() {
        try {
            sections.close();
        } catch (IOException e) {
            // Nothing was written, so nothing is lost.
        }
    }
}
